//! Timing, reference data, and the program under test.

use std::{
    collections::HashMap,
    env,
    fs::{self, File},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    time::Instant,
};

use cpu_time::ProcessTime;
use nix::sys::resource::{UsageWho, getrusage};
use serde_json::Value;
use tempfile::TempDir;

/// The CPU seconds that `work` takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn compare(what: &str, ours: f64, peer: f64) {
    println!("  {what:46} {ours:9.4} s  peer {peer:9.4} s  {:7.1} times", peer / ours);
}

pub fn data(name: &str) -> Option<String> {
    let path = PathBuf::from(env::var_os("BINKAN_TEST_DATA")?).join(name);
    Some(fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}

pub fn table(name: &str) -> Option<Vec<HashMap<String, String>>> {
    let text = data(name)?;
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let headings: Vec<&str> = lines.next()?.split('\t').collect();
    Some(
        lines
            .map(|line| {
                headings
                    .iter()
                    .zip(line.split('\t'))
                    .map(|(&heading, value)| (heading.into(), value.into()))
                    .collect()
            })
            .collect(),
    )
}

/// The ordinary release build.
pub static BINKAN: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet", "--target-dir", "target"])
        .current_dir(&root)
        .status();
    assert!(built.unwrap().success());
    root.join("target/release/binkan")
});

/// A program's standard output, and the CPU seconds of its whole process.
pub fn timed_process(command: &mut Command, input: &str) -> (String, f64) {
    let children = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
        [usage.user_time(), usage.system_time()]
            .iter()
            .map(|time| time.tv_sec() as f64 + time.tv_usec() as f64 / 1e6)
            .sum::<f64>()
    };
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let before = children();
    let output = command.stdin(stdin).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?}");
    (String::from_utf8(output.stdout).unwrap(), children() - before)
}

/// A home folder, empty at first, and the program that runs in it.
pub struct Home(pub TempDir, PathBuf);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), BINKAN.clone())
    }

    pub fn of_baseline() -> Option<Self> {
        Some(Self(TempDir::new().unwrap(), env::var_os("BINKAN_BASELINE")?.into()))
    }

    /// A batch command, on one thread.
    pub fn run(&self, call: &str, input: &str) -> (Vec<Value>, f64) {
        self.call(&format!("{call} --json --threads 1"), input)
    }

    pub fn call(&self, call: &str, input: &str) -> (Vec<Value>, f64) {
        let (output, seconds) = timed_process(&mut self.command(call), input);
        (output.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), seconds)
    }

    /// The output, and the seconds that a user would wait for it.
    pub fn by_the_clock(&self, call: &str, input: &str) -> (Vec<u8>, f64) {
        let [from, to] = ["input", "output"].map(|name| self.0.path().join(name));
        fs::write(&from, input).unwrap();
        let mut command = self.command(call);
        command.stdin(File::open(from).unwrap()).stdout(File::create(&to).unwrap());
        let start = Instant::now();
        assert!(command.status().unwrap().success());
        let seconds = start.elapsed().as_secs_f64();
        (fs::read(to).unwrap(), seconds)
    }

    fn command(&self, call: &str) -> Command {
        let mut command = Command::new(&self.1);
        command.args(call.split(' ')).env("BINKAN_HOME", self.0.path());
        command
    }
}
