//! Running a program that may crash, hang or never stop printing.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{self, Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::answer::quote;
use crate::{
    text::{number, printable},
    tr,
};

/// The longest answer is a few thousand bytes.
const MOST_OUTPUT: usize = 1 << 20;
/// How much of the end of standard error is kept, in bytes, and how many lines of that are shown.
const MOST_ERRORS: usize = 1 << 14;
const ERROR_LINES: usize = 12;
/// How long the output may stay open after the program has ended.
const CLOSING_TIME: Duration = Duration::from_secs(2);
const POLLING_TIME: Duration = Duration::from_millis(2);

/// The process that is running now, which an interrupt has to stop.
static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

pub struct Run {
    /// What it printed, or a sentence on why that is no answer.
    pub output: Result<String, String>,
    /// The last lines of its standard error.
    pub errors: Vec<String>,
}

impl Program {
    pub fn name(&self) -> String {
        printable(&self.path.to_string_lossy()).into_owned()
    }

    /// Runs it once, and then stops it and whatever it has started. Fails with a sentence if it cannot be started.
    /// Only one program can run at a time.
    pub fn run(&self, input: &str) -> Result<Run, String> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, it can be stopped together with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut running = locked(&RUNNING);
        let child = running.insert(command.spawn().map_err(|error| self.cannot_start(&error))?);
        let output = Tail::of(child.stdout.take(), MOST_OUTPUT);
        let errors = Tail::of(child.stderr.take(), MOST_ERRORS);
        if let Some(mut stdin) = child.stdin.take() {
            let input = format!("{input}\n");
            // A program that does not read is judged by what it prints.
            thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
        }
        drop(running);

        let ending = self.wait(&output);
        stop(&mut locked(&RUNNING));
        errors.closes_within(CLOSING_TIME);
        Ok(Run { output: ending.map(|()| output.text()), errors: errors.last_lines() })
    }

    fn wait(&self, output: &Tail) -> Result<(), String> {
        let started = Instant::now();
        let status = loop {
            if output.has_overflowed() {
                return Err(tr!("verify-endless"));
            } else if let Some(status) = exit_status() {
                break status;
            } else if started.elapsed() > self.time_limit {
                return Err(tr!("verify-hung", seconds = number::exact(self.time_limit.as_secs_f64())));
            }
            thread::sleep(POLLING_TIME);
        };
        if !status.success() {
            return Err(tr!("verify-crashed", status = status.to_string()));
        } else if !output.closes_within(CLOSING_TIME) {
            return Err(tr!("verify-left-child"));
        } else if output.has_overflowed() {
            return Err(tr!("verify-endless"));
        }
        Ok(())
    }

    fn cannot_start(&self, error: &io::Error) -> String {
        let is_file_here = std::path::Path::new(&self.path).is_file();
        if is_file_here {
            tr!("verify-cannot-run-file", program = self.name(), cause = error.to_string())
        } else if error.kind() == io::ErrorKind::NotFound {
            tr!("verify-not-found", program = self.name())
        } else {
            tr!("verify-cannot-start", program = self.name(), cause = error.to_string())
        }
    }
}

fn exit_status() -> Option<ExitStatus> {
    locked(&RUNNING).as_mut()?.try_wait().ok()?
}

/// For an interrupt. The lock is held to the end, so that no further program can start.
pub fn stop_program_and_exit(status: i32) -> ! {
    let mut running = locked(&RUNNING);
    stop(&mut running);
    process::exit(status)
}

fn stop(running: &mut Option<Child>) {
    let Some(mut child) = running.take() else { return };
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    if child.kill().is_ok() {
        _ = child.wait();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The end of what has come through a pipe. A thread keeps reading, so that the program never waits on a full pipe.
struct Tail {
    kept: Arc<Mutex<Kept>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    has_overflowed: bool,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = [0; 1 << 13];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut kept = locked(&shared);
                kept.bytes.extend(&chunk[..length]);
                let excess = kept.bytes.len().saturating_sub(most);
                kept.bytes.drain(..excess);
                kept.has_overflowed |= excess > 0;
            }
        });
        Self { kept, reader }
    }

    fn closes_within(&self, time: Duration) -> bool {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < time {
            thread::sleep(POLLING_TIME);
        }
        self.reader.is_finished()
    }

    fn has_overflowed(&self) -> bool {
        locked(&self.kept).has_overflowed
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&locked(&self.kept).bytes).into_owned()
    }

    fn last_lines(&self) -> Vec<String> {
        let text = self.text().replace('\t', "    ");
        let mut lines: Vec<String> = text.trim_end().lines().rev().take(ERROR_LINES).map(quote).collect();
        lines.reverse();
        lines
    }
}
