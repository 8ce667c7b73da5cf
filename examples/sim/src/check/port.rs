//! The program under test, kept at arm's length: nothing that it does can block or outlive us.

use super::case::{Case, Mismatch, compare};
use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// The longest reply, in bytes.
pub const MAX_LINE: usize = 65_536;

/// How long a program has to exit, once its input or output is closed.
const GRACE: Duration = Duration::from_secs(1);

/// How to start the program.
pub struct Program<'a> {
    pub command: &'a [OsString],
    /// The longest wait for one reply.
    pub timeout: Duration,
}

pub enum Fault {
    /// It gave this line.
    Reply(String, Mismatch),
    Silence,
    /// Its output ended; it may not have exited.
    End(Option<ExitStatus>),
    Flood,
}

/// The first step of a case that went wrong.
pub struct Finding {
    pub step: usize,
    pub fault: Fault,
}

pub struct Port {
    child: Child,
    requests: Option<Sender<String>>,
    replies: Receiver<Result<String, Fault>>,
    timeout: Duration,
    /// The replies to the last case that have not been read.
    unread: usize,
}

impl Program<'_> {
    pub fn start(&self, stderr: Stdio) -> io::Result<Port> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child = group::spawn(
            Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr),
        )?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (requests, pending) = mpsc::channel::<String>();
        thread::spawn(move || pending.iter().try_for_each(|lines| input.write_all(lines.as_bytes())));
        // Bounded, so that a flood fills the pipe and not our memory.
        let (sender, replies) = mpsc::sync_channel(256);
        let mut output = BufReader::new(output);
        thread::spawn(move || std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| sender.send(line)));
        Ok(Port { child, requests: Some(requests), replies, timeout: self.timeout, unread: 0 })
    }
}

fn read_line(output: &mut impl BufRead) -> Option<Result<String, Fault>> {
    let mut line = Vec::new();
    output.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok().filter(|&size| size > 0)?;
    if line.len() > MAX_LINE {
        return Some(Err(Fault::Flood));
    }
    Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim_ascii().into()))
}

impl Port {
    /// Plays a case, and gives the last reply. Its requests go all at once, which spares a round trip for each.
    pub fn play(&mut self, case: &Case) -> Result<String, Finding> {
        if let Some(requests) = &self.requests {
            // If it has stopped reading, its replies will show that.
            let _ = requests.send(case.requests().flat_map(|request| [request, "\n"]).collect());
        }
        self.unread = case.steps.len();
        case.steps.iter().enumerate().try_fold(String::new(), |_, (step, ours)| {
            let compared = |line: String| match compare(ours, &line) {
                Ok(()) => Ok(line),
                Err(mismatch) => Err(Fault::Reply(line, mismatch)),
            };
            self.reply().and_then(compared).map_err(|fault| Finding { step, fault })
        })
    }

    /// Skips what is left of a case that failed, and says whether the program can play another.
    pub fn recover(&mut self) -> bool {
        (0..self.unread).all(|_| self.reply().is_ok())
    }

    /// Closes its input, and lets it exit by itself if it will.
    pub fn finish(mut self) {
        self.requests = None;
        self.exit_status();
    }

    fn reply(&mut self) -> Result<String, Fault> {
        match self.replies.recv_timeout(self.timeout) {
            Ok(line) => line.inspect(|_| self.unread -= 1),
            // A child of its own may be holding the pipe open.
            Err(RecvTimeoutError::Timeout) => match self.child.try_wait() {
                Ok(Some(status)) => Err(Fault::End(Some(status))),
                _ => Err(Fault::Silence),
            },
            Err(RecvTimeoutError::Disconnected) => Err(Fault::End(self.exit_status())),
        }
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        group::kill(&self.child);
        // These fail only if it is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A command such as `sh -c` or `dotnet run` has children, so it gets a process group of its own.
/// That puts it beyond the terminal's Ctrl-C, so a signal that ends us kills the group first.
#[cfg(unix)]
mod group {
    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{consts::signal::*, iterator::Signals, low_level::emulate_default_handler};
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command},
        sync::{Mutex, MutexGuard, Once, PoisonError},
        thread,
    };

    fn running() -> MutexGuard<'static, Vec<Pid>> {
        static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(|| {
            let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]) else { return };
            thread::spawn(move || {
                for signal in &mut signals {
                    let mut running = running();
                    running.drain(..).for_each(end);
                    let _ = emulate_default_handler(signal);
                }
            });
        });
        let mut running = running();
        command.process_group(0).spawn().inspect(|child| running.push(Pid::from_child(child)))
    }

    pub fn kill(child: &Child) {
        running().extract_if(.., |&mut group| group == Pid::from_child(child)).for_each(end);
    }

    fn end(group: Pid) {
        // This fails only if the group is empty.
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
mod group {
    use std::{
        io,
        process::{Child, Command, Stdio},
    };

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(child: &Child) {
        let tree = ["/F", "/T", "/PID", &child.id().to_string()];
        let _ = Command::new("taskkill").args(tree).stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
