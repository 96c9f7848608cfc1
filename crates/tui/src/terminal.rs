//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{
        self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
        Event, KeyEvent, KeyEventKind,
    },
    execute,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};

use crate::burst;

pub(crate) enum News {
    Input(Event),
    /// Keys that type characters, and that all came at once.
    Burst(Vec<KeyEvent>),
    /// Background work has news.
    Wake,
    Suspend(Whom),
    End,
}

/// Whom to stop.
pub(crate) enum Whom {
    /// The whole process group, as a terminal's Ctrl-Z does. A shell waits for a script that started us.
    Job,
    /// This process alone, since whoever sent it the signal has chosen who else gets one.
    #[cfg(unix)]
    Program,
}

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal is given back when this is dropped.
pub(crate) struct Takeover;

impl Takeover {
    pub(crate) fn begin(messages: &Sender<News>) -> io::Result<Self> {
        let (report, main) = (panic::take_hook(), thread::current().id());
        let sender = messages.clone();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            if thread::current().id() != main {
                let _ = sender.send(News::End);
            }
        }));
        #[cfg(unix)]
        forward_signals(messages.clone())?;
        let takeover = Self;
        take()?;
        let sender = messages.clone();
        thread::Builder::new().spawn(move || {
            let _ = forward_input(&sender);
            let _ = sender.send(News::End);
        })?;
        Ok(takeover)
    }

    /// Stops the program until the shell brings it back.
    pub(crate) fn suspend(
        &self,
        #[cfg_attr(not(unix), expect(unused))] whom: Whom,
    ) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        stop(whom);
        take()
    }
}

/// Runs until the terminal or the program has gone.
fn forward_input(messages: &Sender<News>) -> Option<()> {
    let mut burst = Vec::new();
    loop {
        let other = match event::read().ok()? {
            // Windows reports these too, and Ctrl-C's release would count as a second Ctrl-C.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if burst::typed(&key).is_some() => {
                burst.push(key);
                None
            }
            other => Some(other),
        };
        if !burst.is_empty() && (other.is_some() || !event::poll(Duration::ZERO).ok()?) {
            messages.send(News::Burst(std::mem::take(&mut burst))).ok()?;
        }
        other.map_or(Ok(()), |event| messages.send(News::Input(event))).ok()?;
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

#[cfg(unix)]
fn forward_signals(messages: Sender<News>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
    let forward = move || {
        // A file that may not grow is only a failure to save.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let _ = messages.send(if signal == SIGTSTP {
                News::Suspend(Whom::Program)
            } else {
                News::End
            });
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// Sends a real SIGTSTP, with our handler set aside. Unlike SIGSTOP, the system discards it where no
/// shell could bring the program back, as under `xterm -e`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "signal-hook cannot restore a signal's default action")]
fn stop(whom: Whom) {
    // SAFETY: a `sigaction` is plain data that is valid when zeroed, the pointers are to locals
    // that outlive the calls, and the handler put back is the one that was there.
    unsafe {
        let (mut action, mut ours): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        // The group's signal could reach another thread after this one has gone on, so it is
        // ignored here. A raised one stops this thread before the call returns.
        action.sa_sigaction = libc::SIG_IGN;
        libc::sigaction(libc::SIGTSTP, &action, &mut ours);
        if matches!(whom, Whom::Job) {
            libc::killpg(libc::getpgrp(), libc::SIGTSTP);
        }
        action.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(libc::SIGTSTP, &action, std::ptr::null_mut());
        libc::raise(libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    // The old Windows console has no such mode, and plays without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide)
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying without the others.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        // Mouse reports already on their way are read by the input thread, and not by the shell.
        thread::sleep(Duration::from_millis(50));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = (io::stdout().flush(), terminal::disable_raw_mode());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, sync::mpsc};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    #[test]
    fn a_panic_gives_the_terminal_back() {
        if env::var_os("BINKAN_PANIC").is_some() {
            // Forgetting it leaves the panic hook as the only way back.
            std::mem::forget(Takeover::begin(&mpsc::channel().0).unwrap());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_gives", "--nocapture"]);
        command.env("BINKAN_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        pty.slave.spawn_command(command).unwrap().wait().unwrap();
        assert_eq!(pty.master.get_termios(), before);
        drop(pty.slave);
        let (mut output, mut terminal) = (Vec::new(), vt100::Parser::default());
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.contents().contains("on purpose")
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
