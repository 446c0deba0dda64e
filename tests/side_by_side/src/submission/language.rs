//! The languages, as the names of files tell them.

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

fn extension(file: &str) -> String {
    file.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase())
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
            _ => None,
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
