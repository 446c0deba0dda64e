//! The languages that the checker knows, and how the name of a file shows its language.

use std::path::Path;

/// The extensions of the files that C and C++ programs include.
const HEADER_EXTENSIONS: [&str; 4] = ["h", "hpp", "hh", "inc"];

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    /// Rust with a `Cargo.toml`, which counts as the program's main file.
    Cargo,
    Python,
    Java,
}

/// What follows the last dot in a file's name, in lower case. It is empty if there is no dot.
pub fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Language {
    /// The usual extensions, as a message lists them.
    pub const EXTENSIONS: &str = ".c, .cpp, .rs, .py, .java";

    /// The language of the file with this name. A header has none, since it is never a program.
    pub fn of(file: &str) -> Option<Self> {
        if Path::new(file).ends_with("Cargo.toml") {
            return Some(Self::Cargo);
        }
        match extension(file).as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Whether it is C or C++.
    pub fn is_c_like(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether the file could be a source or a header of a program in this language.
    pub fn uses(self, file: &str) -> bool {
        let language_of_sources = if self == Self::Cargo { Self::Rust } else { self };
        if Self::of(file) == Some(language_of_sources) {
            return true;
        }
        self.is_c_like() && HEADER_EXTENSIONS.contains(&extension(file).as_str())
    }
}
