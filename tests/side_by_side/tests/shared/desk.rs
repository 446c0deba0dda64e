//! Starts the checker as a user does.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;
use test_support::Run;

pub const CHECKER: &str = env!("CARGO_BIN_EXE_side_by_side");

/// A user's folder, away from the checkout.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(CHECKER);
        command.args(arguments).current_dir(&self.0).env("TMPDIR", self.path("tmp"));
        command
    }

    /// The same, with a compiler that makes one build and not three.
    pub fn plain(&self, arguments: &[&str]) -> Command {
        self.write(
            "plain_cc",
            "case \"$*\" in *-fsanitize*|*-ftrivial*) exit 1;; esac; exec cc \"$@\"",
        );
        let mut command = self.command(arguments);
        command.env("CC", "sh plain_cc");
        command
    }

    /// The checker's report, from a run that must end with `status` and leave nothing behind.
    #[track_caller]
    pub fn check(&self, arguments: &[&str], status: i32) -> String {
        let run = Run::of(&mut self.command(arguments), io::empty());
        assert_eq!(run.status, Some(status), "{arguments:?}\n{}{}", run.out, run.err);
        self.assert_tidy();
        run.out + &run.err
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0, "scratch files were left");
    }
}

/// Runs a command line in `folder`, with the checker and the four programs on the path.
pub fn shell(line: &str, folder: &Path) -> Run {
    let programs = Path::new(CHECKER).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());

    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(folder).env("PATH", path);
    Run::of(&mut command, io::empty())
}
