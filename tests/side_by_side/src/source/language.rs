//! The languages, as the names of files tell them.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    /// Rust with a `Cargo.toml`.
    Cargo,
    Python,
    Java,
}

/// What follows the last dot in a file's name, in lower case.
pub fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Language {
    pub const EXTENSIONS: &str = ".c, .cpp, .rs, .py, .java";

    pub fn of(file: &str) -> Option<Self> {
        match &*extension(file) {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => Path::new(file).ends_with("Cargo.toml").then_some(Self::Cargo),
        }
    }

    pub fn is_c_like(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether the file is a source or a header in this language.
    pub fn uses(self, file: &str) -> bool {
        Self::of(file) == Some(if self == Self::Cargo { Self::Rust } else { self })
            || (self.is_c_like() && ["h", "hpp", "hh", "inc"].contains(&&*extension(file)))
    }
}
