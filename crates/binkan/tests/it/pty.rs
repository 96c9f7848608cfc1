//! The real program in a pseudo-terminal, seen through a terminal emulator.

use std::{
    io::{Read, Write},
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::Sandbox;

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

pub(crate) struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    terminal: Arc<Mutex<vt100::Parser>>,
    modes_before: String,
}

#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(30) {
        if holds() {
            return true;
        }
        thread::sleep(Duration::from_millis(5));
    }
    false
}

/// What a terminal sends when buttons are pressed and released at a row and column, from 0.
pub(crate) fn click(buttons: &[u8], y: u16, x: u16) -> String {
    let report =
        |end| buttons.iter().map(move |button| format!("\x1b[<{button};{};{}{end}", x + 1, y + 1));
    report('M').chain(report('m')).collect()
}

impl Pty {
    pub(crate) fn start(sandbox: &Sandbox, call: &str) -> Self {
        Self::of(&sandbox.command(call))
    }

    /// It returns once the program has drawn something.
    pub(crate) fn of(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env("TERM", "xterm-256color");
        builder.env_remove("NO_COLOR");
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap()));
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let (child, terminal) = (
            pair.slave.spawn_command(builder).unwrap(),
            Arc::new(Mutex::new(vt100::Parser::default())),
        );
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), terminal.clone());
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..count]);
            }
        });
        let pty = Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            terminal,
            modes_before,
        };
        assert!(eventually(|| !pty.text().trim().is_empty()));
        pty
    }

    pub(crate) fn screen(&self) -> vt100::Screen {
        self.terminal.lock().unwrap().screen().clone()
    }

    pub(crate) fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn see(&mut self, words: &str) -> &mut Self {
        assert!(eventually(|| self.text().contains(words)), "{words} is not in\n{}", self.text());
        self
    }

    /// The screen once it has stopped changing.
    pub(crate) fn still(&self) -> String {
        let mut last = String::new();
        assert!(eventually(|| {
            thread::sleep(Duration::from_millis(80));
            std::mem::replace(&mut last, self.text()) == last
        }));
        last
    }

    /// Presses and releases buttons (0 left, 1 middle, 2 right) on a Minesweeper cell, counted from 1.
    pub(crate) fn click(&mut self, buttons: &[u8], row: u16, column: u16) -> &mut Self {
        self.click_at(buttons, row, column * 2)
    }

    /// The same, some rows and columns from the corner of the board's frame.
    pub(crate) fn click_at(&mut self, buttons: &[u8], down: u16, across: u16) -> &mut Self {
        let (y, x) = self.place_of("╭");
        self.send(&click(buttons, y + down, x + across))
    }

    /// The row and column, from 0, where a character first shows.
    pub(crate) fn place_of(&mut self, mark: &str) -> (u16, u16) {
        let screen = self.see(mark).screen();
        let mut places =
            (0..screen.size().0).flat_map(|y| (0..screen.size().1).map(move |x| (y, x)));
        places.find(|&(y, x)| screen.cell(y, x).unwrap().contents() == mark).unwrap()
    }

    /// Pastes as a terminal does, with brackets only if the program asked for them.
    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        if self.screen().bracketed_paste() {
            self.send(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.send(text)
        }
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator keeps its size, which is never smaller.
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let call = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &call]).status().unwrap().success());
        self
    }

    pub(crate) fn kill(&mut self) {
        let child: &mut dyn Child = &mut *self.child;
        child.downcast_mut::<std::process::Child>().unwrap().kill().unwrap();
        self.wait();
    }

    pub(crate) fn wait(&mut self) -> u32 {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "{}", self.text());
        self.child.wait().unwrap().exit_code()
    }

    pub(crate) fn is_given_back(&self) -> bool {
        eventually(|| {
            let screen = self.screen();
            format!("{:?}", self.master.get_termios()) == self.modes_before
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        })
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
