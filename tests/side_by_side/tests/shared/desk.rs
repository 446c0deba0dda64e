//! Starts the checker as a user does.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use test_support::Run;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const CHECKER: &str = env!("CARGO_BIN_EXE_side_by_side");

/// A script that is `cc` without the flags for finding memory faults. With it the checker makes
/// one build and not three, which saves time in tests that are not about memory.
const PLAIN_COMPILER: &str =
    "case \"$*\" in *-fsanitize*|*-ftrivial*) exit 1;; esac; exec cc \"$@\"";

/// A user's folder, away from the checkout. It is deleted when this is dropped.
pub struct Desk {
    folder: TempDir,
}

impl Desk {
    /// A folder that holds only `tmp`, where the checker will keep its scratch files.
    pub fn new() -> Self {
        let desk = Self { folder: TempDir::new().unwrap() };
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        super::source(self.path(name))
    }

    /// Writes a file, and makes any folders that its name needs.
    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path_for_new_file(name), text).unwrap();
    }

    /// Writes a zip of these files, each given as its name and its content.
    pub fn write_zip(&self, name: &str, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) {
        let mut writer = ZipWriter::new(File::create(self.path_for_new_file(name)).unwrap());
        for (file_name, content) in files {
            writer.start_file(file_name.as_ref(), SimpleFileOptions::default()).unwrap();
            writer.write_all(content.as_ref()).unwrap();
        }
        writer.finish().unwrap();
    }

    fn path_for_new_file(&self, name: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// A command that starts the checker in this folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(CHECKER);
        command.args(arguments).current_dir(self.folder()).env("TMPDIR", self.path("tmp"));
        command
    }

    /// The same as [`Desk::command`], with [`PLAIN_COMPILER`] as the C compiler.
    pub fn command_with_plain_compiler(&self, arguments: &[&str]) -> Command {
        self.write("plain_cc", PLAIN_COMPILER);
        let mut command = self.command(arguments);
        command.env("CC", "sh plain_cc");
        command
    }

    /// All that the checker prints, from a run that must end with `status` and leave no scratch
    /// files behind.
    #[track_caller]
    pub fn check(&self, arguments: &[&str], status: i32) -> String {
        let run = run_without_input(&mut self.command(arguments));
        assert_eq!(run.status, Some(status), "{arguments:?}\n{}{}", run.out, run.err);
        self.assert_tidy();
        run.out + &run.err
    }

    /// Runs a command line in this folder, as [`shell`] does.
    pub fn shell(&self, line: &str) -> Run {
        shell(line, self.folder())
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
    run_without_input(&mut command)
}

pub fn run_without_input(command: &mut Command) -> Run {
    Run::of(command, io::empty())
}
