//! Builds C or C++ as it was handed in, inside a problem's harness.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use itertools::{Itertools, iproduct};

pub use super::compiler::{C, Compiler, Dialects};
use super::{complaints, first_that_compiles, is_refusal, unless_refused};
use crate::run::Program;
use crate::run::process::{self, Ending, MOST_MEMORY};
use crate::source::Language;
use crate::source::Source;
use crate::source::code::Definition;
use crate::submission::{Signs, Submission};
use crate::verdict::{Obstacle, Warning};

const RUNTIME: &str = include_str!("runtime.c");
const WINDOWS: &str = include_str!("windows.h");
const WINDOWS_HEADERS: [&str; 3] = ["conio.h", "windows.h", "Windows.h"];
/// What Windows has without any header of its own.
const WINDOWS_WORDS: [&str; 7] =
    ["getch", "_getch", "Sleep", "scanf_s", "printf_s", "sprintf_s", "strcpy_s"];
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize=integer-divide-by-zero,signed-integer-overflow,shift,float-cast-overflow",
    "-fno-sanitize-recover=all",
];
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// What a problem builds around the student's code.
pub struct Harness {
    /// The function that is called in place of the student's `main`.
    pub function: Option<Function>,
    /// C that is linked in: a driver for that function, or stand-ins for library functions.
    pub support: &'static str,
}

pub struct Function {
    pub name: &'static str,
    pub prototype: &'static str,
    /// Defines `side_by_side_call`. It follows the student's code, to reach a static function.
    pub bridge: &'static str,
}

impl Function {
    pub fn parameters(&self) -> usize {
        self.prototype.split(',').count()
    }

    /// The prototype, and any function of the source that comes near it.
    fn missing_from(&self, source: &Source) -> Obstacle {
        let bare = |name: &str| name.replace('_', "").to_lowercase();
        let likeness = |it: &Definition| {
            (bare(it.name).starts_with(&bare(self.name)[..4]), it.parameters == self.parameters())
        };
        let near = source.functions().into_iter().rev().max_by_key(likeness);
        let remark = match near.filter(|it| likeness(it) != (false, false)).map(|it| it.name) {
            Some(name) if name == self.name => {
                format!("Its {name} has other parameters, or another result.")
            }
            Some(name) => format!("It has {name}. The name must be exactly {}.", self.name),
            None => return Obstacle::NoFunction(self.prototype.to_owned()),
        };
        Obstacle::Misnamed(format!("{}\n{remark}", self.prototype))
    }
}

/// Has the preprocessor find the headers beside a file that was given alone.
pub fn find_headers(submission: &mut Submission, dialects: &Dialects) -> Result<()> {
    let main = &submission.sources[0];
    let has_own = main.text.lines().any(|line| line.contains("include") && line.contains('"'));
    let Some(home) = submission.home().filter(|_| has_own) else { return Ok(()) };
    let mut command = Compiler::find(dialects)?.command();
    command.args(["-MM", "-MG", "-x", dialects.language, &main.name, "-iquote"]).arg(home);
    let rule = submission.build_with(&mut command).map(|ended| ended.output);
    let rule = rule.unwrap_or_default().replace("\\ ", "\0");
    let paths = rule.split_whitespace().map(|path| path.replace('\0', " ")).collect_vec();
    submission.adopt(paths.iter().map(String::as_str))
}

impl Harness {
    pub const NONE: Self = Self { function: None, support: "" };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Unset variables hold zeros.
    Zeros,
    /// Unset variables hold a pattern of bits.
    Pattern,
    /// That pattern, and the sanitizers.
    Sanitized,
    /// Zeros, and each call of a function is reported to the harness.
    Traced,
}

/// A submission, with the way of compiling it that works.
#[derive(Clone)]
pub struct Project<'a> {
    pub submission: &'a Submission,
    pub harness: &'a Harness,
    pub compiler: Compiler,
    dialects: &'a Dialects,
    standard: &'static [&'static str],
    /// The files that are compiled beside the main one.
    others: Vec<&'a Source>,
    /// What it uses of Windows.
    pub windows: Vec<&'static str>,
}

impl<'a> Project<'a> {
    /// Finds a way to compile it, and gives the [`Build::Zeros`] that proved that.
    pub fn open(
        submission: &'a Submission,
        dialects: &'a Dialects,
        harness: &'a Harness,
        signs: &Signs,
    ) -> Result<(Self, Program)> {
        let (compiler, windows) = (Compiler::find(dialects)?, windows_in(submission));
        let (standard, others) = (dialects.standards[0], Vec::new());
        let plain = Self { submission, harness, compiler, dialects, standard, others, windows };
        plain.write_harness().or_else(|error| plain.compiler.check(dialects).and(Err(error)))?;

        let sources = &submission.sources;
        let others = sources[1..].iter().filter(|other| {
            Language::of(&other.name).is_some() && !sources.iter().any(|it| it.names(other))
        });
        // A stray file beside the program may be no part of it, but one with the handout's name is.
        let (all, needed) =
            (others.clone().collect_vec(), others.filter(|it| signs.is_name(&it.name)).collect());
        let ways = iproduct!([all, needed].into_iter().dedup(), dialects.standards)
            .filter(|(others, standard)| standard.len() == 1 || !others.is_empty())
            .map(|(others, standard)| Self { standard, others, ..plain.clone() });
        let built = first_that_compiles(ways.clone(), |way| {
            way.build(Build::Zeros).map(|program| (way, program))
        });
        if built.as_ref().is_err_and(is_refusal) {
            plain.compiler.check(dialects)?;
            if let Some(function) = &harness.function {
                first_that_compiles(ways, |way| way.build_alone())?;
                bail!(function.missing_from(&submission.sources[0]));
            }
        }
        built
    }

    fn write_harness(&self) -> Result<()> {
        let save = |name: &str, text: &str| fs::write(self.submission.product(name), text);
        fs::create_dir(self.submission.product("include"))?;
        for header in WINDOWS_HEADERS {
            save(&format!("include/{header}"), WINDOWS)?;
        }
        save("side_by_side_main", "__attribute__((weak)) int main(void) { return 0; }\n")?;
        if let Some(function) = &self.harness.function {
            let head = "#undef main\n#ifdef __cplusplus\nextern \"C\"\n#endif\n";
            let file = self.main_file();
            save(
                "side_by_side_bridge",
                &format!("#include \"{file}\"\n{head}{}", function.bridge),
            )?;
        }
        Ok(fs::write(self.submission.product("support.o"), self.support()?)?)
    }

    /// The harness's own code, which is compiled once for a whole class.
    fn support(&self) -> Result<Vec<u8>> {
        static OBJECTS: Mutex<BTreeMap<(&str, String), Vec<u8>>> = Mutex::new(BTreeMap::new());
        let windows = if self.windows.is_empty() { "" } else { include_str!("windows.c") };
        let key = (self.dialects.language, [RUNTIME, self.harness.support, windows].concat());
        let mut objects = OBJECTS.lock().unwrap_or_else(PoisonError::into_inner);
        if !objects.contains_key(&key) {
            fs::write(self.submission.product("side_by_side_support"), &key.1)?;
            let mut command = self.compiler.command();
            command.args(["-w", "-fPIE", "-c", "-x", "c", "../side_by_side_support"]);
            self.submission.build_with(command.args(["-o", "../support.o"]))?;
            objects.insert(key.clone(), fs::read(self.submission.product("support.o"))?);
        }
        Ok(objects[&key].clone())
    }

    /// The files that go into it: those that are compiled, and those that one of them names.
    pub fn sources(&self) -> impl Iterator<Item = &'a Source> {
        let all = &self.submission.sources;
        let mut used = [&all[0]].into_iter().chain(self.others.iter().copied()).collect_vec();
        while let Some(next) =
            all.iter().find(|it| !used.contains(it) && used.iter().any(|user| user.names(it)))
        {
            used.push(next);
        }
        used.into_iter()
    }

    /// Their words and signs, without comments and strings.
    pub fn tokens(&self) -> Vec<&'a str> {
        self.sources().flat_map(Source::tokens).collect()
    }

    fn main_file(&self) -> &str {
        &self.submission.sources[0].name
    }

    /// The compiler, with the flags of every build.
    fn command(&self) -> Command {
        let mut command = self.compiler.command();
        command.args(self.standard).args(self.dialects.lenient);
        command.args(["-iquote", ".", "-idirafter", "../include"]);
        let sources = self.submission.sources.iter();
        for folder in sources.filter_map(|it| Some(it.name.rsplit_once('/')?.0)).unique() {
            command.args(["-iquote", folder]);
        }
        if let Some(home) = self.submission.home() {
            command.arg("-iquote").arg(home);
        }
        if self.windows.iter().any(|word| word.ends_with("_s") || self.dialects.language != "c") {
            command.args(["-include", "../include/windows.h"]);
        }
        command.args(["-x", self.dialects.language]);
        command
    }

    /// Compiles and links `files` with the student's other files and the harness's support.
    fn link(&self, name: &str, flags: &[&str], files: &[&str], support: bool) -> Result<Program> {
        let binary = self.submission.product(name).join("program");
        fs::create_dir_all(self.submission.product(name))?;
        let mut command = self.command();
        // Warnings would crowd out the errors of a first build, and the sanitized one comes later.
        command.arg(if flags.contains(&SANITIZERS[0]) { "-Wreturn-type" } else { "-w" });
        command.args(["-gdwarf-4", "-fPIE", "-pie", "-fno-stack-protector"]).args(flags);
        command.arg("-fno-omit-frame-pointer");
        command.args(files).args(self.others.iter().map(|it| &it.name));
        command.args(if support { &["-x", "none", "../support.o"][..] } else { &[] });
        let said =
            self.submission.build_with(command.args(["-lm", "-ldl", "-o"]).arg(&binary))?.errors;
        let (sources, lacks_a_return) =
            (self.sources().cloned().collect(), said.contains("non-void"));
        Ok(Program { sources, lacks_a_return, ..self.submission.native(binary)? })
    }

    pub fn build(&self, build: Build) -> Result<Program> {
        let pattern = if self.compiler.zeros.is_empty() { &[][..] } else { &[PATTERN] };
        let mut flags = match build {
            Build::Zeros => self.compiler.zeros.to_vec(),
            Build::Pattern => pattern.to_vec(),
            Build::Sanitized => [pattern, &SANITIZERS].concat(),
            Build::Traced => [self.compiler.zeros, &["-finstrument-functions"]].concat(),
        };
        let mut file = self.main_file();
        if self.harness.function.is_some() {
            flags.push("-Dmain=side_by_side_main");
            file = "../side_by_side_bridge";
        }
        let mut program = self.link(&format!("{build:?}"), &flags, &[file], true)?;
        program.environment = environment(build);
        Ok(program)
    }

    /// Builds it with its own `main`, if it has one, and no driver.
    fn build_alone(&self) -> Result<Program> {
        let files = [self.main_file(), "../side_by_side_main"];
        self.link("alone", &[], &files, !self.windows.is_empty())
    }

    /// Builds it with its own `main`, but with the handout's function replaced by `stand_in`.
    pub fn build_with_stand_in(&self, function: &str, stand_in: &str) -> Result<Option<Program>> {
        // Only a function that is not static can be replaced.
        let main = &self.submission.sources[0];
        let lines = main.text.lines().map(|line| match line.contains(function) {
            true => line.replacen("static ", "", 1),
            false => line.to_owned(),
        });
        let weak = format!("#pragma weak {function}\n{}\n", lines.format("\n"));
        fs::write(self.submission.product("side_by_side_weakened"), weak)?;
        fs::write(self.submission.product("side_by_side_stand_in"), stand_in)?;
        let files = ["../side_by_side_weakened", "../side_by_side_stand_in"];
        unless_refused(self.link("stand_in", self.compiler.zeros, &files, true))
    }

    /// Compiles each of the student's files to `object.o`, and hands the complaints to `read`.
    fn each_object<Item>(
        &self,
        flags: &[&str],
        read: impl Fn(&str) -> Result<Vec<Item>>,
    ) -> Result<Vec<Item>> {
        let files = [self.main_file()].into_iter().chain(self.others.iter().map(|it| &*it.name));
        let items = files.map(|file| {
            let mut command = self.command();
            command.args(flags).args(["-c", file, "-o", "../object.o"]);
            command
                .current_dir(self.submission.folder())
                .env("TMPDIR", self.submission.product(""));
            read(&process::run_tool(&mut command)?.errors)
        });
        items.flatten_ok().collect()
    }

    /// The compiler's warnings that point at bugs.
    pub fn warnings(&self) -> Result<Vec<Warning>> {
        self.warnings_with(&["-O1", "-Wall", "-Wextra"])
    }

    /// The function that a warning is about, if a caller uses its result.
    pub fn used_result(&self, Warning { place, .. }: &Warning) -> Option<&'a str> {
        let source = self.sources().find(|it| it.file_name() == place.file)?;
        let is_above = |name: &&str| source.place_of(name).is_some_and(|it| it.line <= place.line);
        let name = source.functions().into_iter().map(|it| it.name).rfind(is_above)?;
        let is_used = |it: &[&str]| {
            let is_a_value = it[0] == "return" || "=(,+-/%<>!?:&|[".contains(it[0]);
            is_a_value && it[1..] == [name, "("]
        };
        let is_driven = self.harness.function.as_ref().is_some_and(|it| it.name == name);
        (is_driven || self.tokens().windows(3).any(is_used)).then_some(name)
    }

    /// The variables that the compiler thinks may be read before they are set.
    pub fn unset_variables(&self) -> Result<Vec<String>> {
        // Only clang knows this flag, and without it clang suspects far less than gcc.
        let warnings =
            [self.warnings()?, self.warnings_with(&["-Wconditional-uninitialized"])?].concat();
        let unset = warnings.iter().filter(|it| it.message.contains("uninitialized"));
        Ok(unset
            .filter_map(|it| Some(it.message.split('\'').nth(1)?.to_owned()))
            .unique()
            .collect())
    }

    fn warnings_with(&self, flags: &[&str]) -> Result<Vec<Warning>> {
        let read = |errors: &str| Ok(complaints::warnings(errors, &self.submission.sources));
        self.each_object(flags, read)
    }

    /// The symbols of its objects, as `nm -P` lists them. An error if there is no `nm`.
    pub fn symbols(&self) -> Result<Vec<String>> {
        self.each_object(&["-w", "-fno-pic"], |_| {
            let mut nm = Command::new("nm");
            let listing =
                process::run_tool(nm.args(["-P", "-C"]).arg(self.submission.product("object.o")))?;
            anyhow::ensure!(listing.ending == Ending::Status(0), "nm failed");
            Ok(listing.output.lines().map(str::to_owned).collect())
        })
    }
}

fn environment(build: Build) -> Vec<(&'static str, String)> {
    let asan = format!(
        "color=never:detect_leaks=0:handle_sigfpe=0:detect_stack_use_after_return=1:\
         max_malloc_fill_size=1000000:max_allocation_size_mb={}",
        MOST_MEMORY >> 20
    );
    match build {
        Build::Zeros | Build::Traced => vec![("MALLOC_PERTURB_", "0".to_owned())],
        // This makes the GNU malloc fill its memory with a pattern too.
        Build::Pattern => vec![("MALLOC_PERTURB_", "1".to_owned())],
        Build::Sanitized => vec![
            ("SIDE_BY_SIDE_SANITIZED", "1".to_owned()),
            ("ASAN_OPTIONS", asan),
            ("UBSAN_OPTIONS", "color=never".to_owned()),
        ],
    }
}

fn windows_in(submission: &Submission) -> Vec<&'static str> {
    let sources = &submission.sources;
    let tokens = sources.iter().flat_map(Source::tokens).collect_vec();
    let lines = sources.iter().flat_map(|source| source.text.lines());
    let includes = lines.filter(|line| line.trim_start().starts_with('#')).join("\n");
    let headers = WINDOWS_HEADERS.into_iter().filter(|header| includes.contains(header));
    let words = WINDOWS_WORDS.into_iter().filter(|word| {
        let is_its_own = sources.iter().any(|source| source.function(word).is_some())
            || tokens.windows(2).any(|pair| pair == ["define", word]);
        tokens.windows(2).any(|pair| pair == [word, "("]) && !is_its_own
    });
    headers.chain(words).collect()
}
