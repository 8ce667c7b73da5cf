//! Runs the program that is being checked. Threads do all the talking to it, so nothing that it does can block us.

use super::case::{Case, Mismatch, compare, excerpt};
use qud_vitals_console::{failure::Failure, terminal};
use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// The longest request or reply, in bytes.
pub const MAX_LINE: usize = 65_536;

/// How long a program has to exit, once its input or output is closed.
const GRACE: Duration = Duration::from_secs(1);

/// How to start the program.
pub struct Program<'a> {
    pub command: &'a [OsString],
    /// The longest wait for one reply.
    pub timeout: Duration,
    /// Whether the program may answer `unknown`, and may leave out keys.
    pub is_partial: bool,
}

pub enum Fault {
    /// The program gave this wrong reply.
    Reply(String, Mismatch),
    Silence,
    /// The program's output ended. There is an exit status if the program exited too.
    End(Option<ExitStatus>),
    Flood,
}

pub struct Port {
    child: Child,
    requests: Option<Sender<String>>,
    replies: Receiver<Result<String, Fault>>,
    /// Signals when the program's standard error has ended and all of it has been copied to ours.
    errors_passed_on: Receiver<()>,
    timeout: Duration,
    is_partial: bool,
    /// The number of replies to the last case that have not been read.
    unread: usize,
}

impl Program<'_> {
    /// Starts the program. If its standard error is piped, we copy it to ours. If the program shared
    /// ours instead, a child that outlived it would keep the stream open, and whoever reads our errors
    /// would wait.
    pub fn start(&self, stderr: Stdio) -> Result<Port, Failure> {
        self.spawn(stderr).map_err(|error| {
            let name = self.command.first().map(|name| excerpt(&name.to_string_lossy())).unwrap_or_default();
            Failure::Input(format!("cannot start {name}: {error}"))
        })
    }

    fn spawn(&self, stderr: Stdio) -> io::Result<Port> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child = group::spawn(
            Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr),
        )?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (requests, pending) = mpsc::channel::<String>();
        thread::spawn(move || pending.iter().try_for_each(|lines| input.write_all(lines.as_bytes())));
        // The channel is bounded, so that a flood of output fills the pipe instead of our memory.
        let (sender, replies) = mpsc::sync_channel(256);
        let mut output = BufReader::new(output);
        let lines = std::iter::from_fn(move || read_line(&mut output).ok()?);
        thread::spawn(move || lines.map(|line| line.ok_or(Fault::Flood)).try_for_each(|line| sender.send(line)));
        let (done, errors_passed_on) = mpsc::channel();
        if let Some(mut errors) = child.stderr.take() {
            thread::spawn(move || {
                let _ =
                    io::copy(&mut errors, &mut terminal::errors()).or_else(|_| io::copy(&mut errors, &mut io::sink()));
                done.send(())
            });
        }
        let Self { timeout, is_partial, .. } = *self;
        Ok(Port { child, requests: Some(requests), replies, errors_passed_on, timeout, is_partial, unread: 0 })
    }
}

/// Reads a line. The outer `None` means that the input has ended. The inner one means that the line is
/// longer than [`MAX_LINE`].
pub fn read_line(from: &mut impl BufRead) -> io::Result<Option<Option<String>>> {
    let mut line = Vec::new();
    let size = from.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    let text = || String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim_ascii().into();
    Ok((size > 0).then(|| (size <= MAX_LINE).then(text)))
}

impl Port {
    /// Plays a case. It gives the replies that were right, and what was wrong with the next one, if anything.
    pub fn play(&mut self, case: &Case) -> (Vec<String>, Option<Fault>) {
        // Requests are sent all at once, which saves a round trip for each. A partial port gets them
        // one at a time, because it may end a case at any request and must not be sent the rest.
        let at_once = if self.is_partial { 1 } else { case.exchanges.len() };
        let mut replies = Vec::new();
        for exchanges in case.exchanges.chunks(at_once) {
            if let Some(requests) = &self.requests {
                // If the program has stopped reading, its missing replies will show that.
                let _ = requests.send(exchanges.iter().flat_map(|exchange| [&exchange.request, "\n"]).collect());
            }
            self.unread = exchanges.len();
            for exchange in exchanges {
                match self.reply().map(|line| (compare(exchange, &line, self.is_partial), line)) {
                    Ok((Ok(()), line)) => replies.push(line),
                    Ok((Err(Mismatch::Unknown), _)) if self.is_partial => return (replies, None),
                    Ok((Err(mismatch), line)) => return (replies, Some(Fault::Reply(line, mismatch))),
                    Err(fault) => return (replies, Some(fault)),
                }
            }
        }
        (replies, None)
    }

    /// Skips what is left of a case that failed, and says whether the program can play another.
    pub fn recover(&mut self) -> bool {
        (0..self.unread).all(|_| self.reply().is_ok())
    }

    /// Closes the program's input, and gives it a moment to exit by itself.
    pub fn finish(mut self) {
        self.requests = None;
        self.exit_status();
    }

    fn reply(&mut self) -> Result<String, Fault> {
        match self.replies.recv_timeout(self.timeout) {
            Ok(line) => line.inspect(|_| self.unread -= 1),
            // The program may have exited while a child of its own holds the pipe open.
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
        // These calls fail only if the program is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
        // Wait briefly for the program's last error output, which may explain a crash. A child that
        // left the process group may never close the pipe.
        let _ = self.errors_passed_on.recv_timeout(GRACE / 4);
    }
}

/// A command such as `sh -c` or `dotnet run` starts children, so the program gets its own process
/// group. The terminal's Ctrl-C does not reach that group, so we kill the group when a signal ends us.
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
