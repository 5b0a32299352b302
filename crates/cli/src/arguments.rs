//! The commands and their flags.

use cilvm::MethodSummary;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;
use std::time::Duration;

const AFTER_HELP: &str = "Examples:
  cilvm run program.il
  cilvm trace program.il --html trace.html
  cilvm disasm program.dll

Exit codes:
   1  `compare` found that the back ends disagree
   2  wrong usage
  65  the input was refused before running
  66  a file cannot be read
  70  unhandled exception
  71  stopped by the VM: stack overflow, fuel, timeout, Ctrl-C or memory fault
  73  a file cannot be written
Otherwise `run` and `trace` exit with the program's own code.";

/// Runs, traces, verifies, assembles and disassembles CIL, the instruction set of .NET.
#[derive(Parser)]
#[command(name = "cilvm", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Runs a .il, .dll or .exe file, or what `dotnet build` made of a project
    Run(RunCommand),
    /// Checks a program without running it
    Verify(VerifyCommand),
    /// Assembles and checks text, and writes a .dll or .exe that .NET runs
    Asm(AsmCommand),
    /// Prints an image as text that assembles back to it, or the code that a back end makes of it
    Disasm(DisasmCommand),
    /// Runs a program, and shows the stack, arguments and locals after each instruction
    Trace(TraceCommand),
    /// Runs programs on each back end, and compares instructions, code size and time
    Compare(CompareCommand),
    /// Copies a program with the assemblies that it needs, to run where there is no .NET
    Bundle(BundleCommand),
    /// Prints a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a program and what it needs are read.
#[derive(Args)]
pub struct Loading {
    /// An assembly that the program refers to, or a folder of them; those beside it are found without this
    #[arg(short, long = "reference", value_name = "FILE|DIR")]
    pub references: Vec<PathBuf>,
    /// The folder of .NET's assemblies [default: that of the .NET under DOTNET_ROOT, or on PATH]
    #[arg(long, value_name = "DIR")]
    pub framework: Option<PathBuf>,
    /// Accepts in text whatever .NET would run, as for an image
    #[arg(long)]
    pub lenient: bool,
    /// A folder to search for `#include` files
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    pub includes: Vec<PathBuf>,
    /// Defines a name for `#ifdef`
    #[arg(short = 'D', long = "define", value_name = "NAME[=TEXT]")]
    pub defines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BackendFlag {
    Stack,
    Register,
    Jit,
}

#[cfg(feature = "jit")]
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Compiled {
    /// Methods and loops that run often
    Hot,
    /// Each method before its first call, to test the VM
    All,
}

#[cfg(feature = "jit")]
#[derive(Args)]
#[command(next_help_heading = "Compiling")]
pub struct CompileFlags {
    /// What the jit back end compiles to machine code
    #[arg(long, value_name = "WHAT", default_value = "hot")]
    pub compile: Compiled,
    /// Compiles on the program's own thread, and starts no other for it
    #[arg(long)]
    pub no_compiler_thread: bool,
    /// Names compiled methods for Linux's perf, in /tmp/perf-PID.map
    #[arg(long)]
    pub perf_map: bool,
    /// Compiles almost at once, and leaves compiled code all the time, to test the VM
    #[arg(long, hide = true)]
    pub stress_compiler: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// A program, and how it starts.
#[derive(Args)]
pub struct Start {
    /// The program, its project's file or folder, or `-` for standard input
    pub file: PathBuf,
    /// The program's own arguments; put `--` before them if any starts with `-`
    #[arg(value_name = "ARGS", allow_negative_numbers = true)]
    pub arguments: Vec<String>,
    /// Starts in this method, not the one marked `.entrypoint`
    #[arg(long, value_name = "TYPE::METHOD")]
    pub entry: Option<String>,
    /// Skips waits, and fixes the date and the random seed, so that every run is the same
    #[arg(long)]
    pub virtual_time: bool,
    #[command(flatten)]
    pub grants: crate::grants::GrantFlags,
}

#[derive(Args)]
pub struct RunCommand {
    #[command(flatten)]
    pub start: Start,
    /// The back end to use [default: the fastest one built in]
    #[arg(long)]
    pub backend: Option<BackendFlag>,
    /// Prints figures about the run to standard error
    #[arg(long)]
    pub stats: bool,
    /// Turns the back end's optimisations off
    #[arg(long)]
    pub plain: bool,
    /// Collects garbage at every allocation, to test the VM
    #[arg(long, hide = true)]
    pub stress_collector: bool,
    /// Checks the heap after each collection, to test the VM
    #[arg(long, hide = true)]
    pub verify_collector: bool,
    #[cfg(feature = "jit")]
    #[command(flatten)]
    pub compiling: CompileFlags,
    #[command(flatten)]
    pub loading: Loading,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct TraceCommand {
    #[command(flatten)]
    pub start: Start,
    /// Writes a page that steps forward and back through the run, in place of the text
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub methods: Methods,
    /// Also follows calls into the class library
    #[arg(long)]
    pub library: bool,
    /// Shows an argument or local only when it changes
    #[arg(long, conflicts_with = "html")]
    pub changes: bool,
    /// Stops the program after this many traced instructions
    #[arg(long, value_name = "N", default_value = "100000", value_parser = clap::value_parser!(u64).range(1..))]
    pub max_steps: u64,
    #[command(flatten)]
    pub loading: Loading,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args, Clone)]
pub struct Methods {
    /// Shows only methods whose `Type::Name` contains this text, in either case; may be repeated
    #[arg(short = 'm', long = "method", value_name = "NAME")]
    pub names: Vec<String>,
}

impl Methods {
    pub fn accepts(&self, method: &MethodSummary) -> bool {
        // Backtraces write `Type.Name`, so that form is taken too.
        let plain = |name: &str| name.replace("::", ".").to_lowercase();
        self.names.is_empty() || self.names.iter().any(|wanted| plain(&method.name).contains(&plain(wanted)))
    }
}

#[derive(Args)]
pub struct CompareCommand {
    /// The programs, as text or images
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The programs' own arguments
    #[arg(last = true, value_name = "ARGS")]
    pub arguments: Vec<String>,
    /// Starts in this method, not the one marked `.entrypoint`
    #[arg(long, value_name = "TYPE::METHOD")]
    pub entry: Option<String>,
    /// How many times each back end is timed
    #[arg(long, value_name = "N", default_value = "5", value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: u32,
    /// With `json`, prints one object a line, for each program
    #[arg(long, default_value = "text")]
    pub format: Format,
    /// Also writes a page with charts
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub loading: Loading,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// Stops the program after this much work
    #[arg(long, value_name = "N")]
    pub fuel: Option<u64>,
    /// Stops the program after this much time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// The most memory that the program may use, such as 64M [default: 8G, or what ulimit leaves room for]
    #[arg(long, value_name = "SIZE", value_parser = size, hide_default_value = true)]
    #[arg(default_value_t = crate::address_space::default_memory_limit())]
    pub max_memory: u64,
    /// The size of the program's stack, such as 1M
    #[arg(long, value_name = "SIZE", value_parser = size, default_value = "128M")]
    pub max_stack: u64,
    /// The most memory that the program's types and translated code may take; by default it follows --max-memory
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub max_code: Option<u64>,
}

#[derive(Args)]
pub struct BundleCommand {
    /// The program, or its project's file or folder
    pub file: PathBuf,
    /// The folder to write, which is made if need be
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    #[command(flatten)]
    pub loading: Loading,
}

#[derive(Args)]
pub struct VerifyCommand {
    /// Text or an image, or `-` for standard input; several texts make one assembly
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Also refuses what ECMA-335 calls unverifiable
    #[arg(long, conflicts_with = "lenient")]
    pub strict: bool,
    /// With `json`, prints one object a line to standard output
    #[arg(long, default_value = "text")]
    pub format: Format,
    #[command(flatten)]
    pub loading: Loading,
}

#[derive(Args)]
pub struct AsmCommand {
    /// The texts that make the assembly, or `-` for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The file to write [default: the first FILE as .exe, or as .dll if it is a library]
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Makes a library [default: if there is no entry point]
    #[arg(long, conflicts_with = "exe")]
    pub dll: bool,
    /// Makes an executable, which needs an entry point
    #[arg(long)]
    pub exe: bool,
    /// Checks no types, and writes whatever ilasm would
    #[arg(long)]
    pub no_verify: bool,
    #[command(flatten)]
    pub loading: Loading,
}

#[derive(Args)]
#[command(mut_arg("names", |names| names.requires("backend")))]
pub struct DisasmCommand {
    /// An image or text, or `-` for standard input
    pub file: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Shows this back end's translated code beside the IL
    #[arg(long)]
    pub backend: Option<BackendFlag>,
    /// Turns the back end's optimisations off
    #[arg(long, requires = "backend")]
    pub plain: bool,
    #[command(flatten)]
    pub methods: Methods,
    #[command(flatten)]
    pub loading: Loading,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration =
        text.strip_suffix('s').unwrap_or(text).parse().ok().and_then(|n| Duration::try_from_secs_f64(n).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// Every unit is a power of 1024: `64M`, `64MB` and `64MiB` are the same.
fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let shift = match unit.to_ascii_lowercase().as_str() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let bytes = number.parse::<u64>().ok().zip(shift).and_then(|(number, shift)| number.checked_mul(1 << shift));
    bytes.ok_or("expected a whole number of bytes with an optional K, M or G, such as 64M")
}
