//! The loop: wait for input or for news, tell the controller, and draw.

use std::{
    io::{self, BufWriter},
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use binkan_controller::{Action, Command, Keys, Screen};
use binkan_play::words::Lang;
use binkan_store::{Folders, Journal, now};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, layout::Rect};

use crate::{
    context::Context,
    driver::{Driver, Importer},
    keys,
    pointer::Pointer,
    screens::{Intent, Screens},
    terminal::{Message, Takeover, Whom},
    theme::{ALARM, PLAIN},
    widgets::{footer::Footer, text},
};

const SMALLEST: (u16, u16) = (24, 9);

struct App {
    context: Context,
    driver: Driver,
    /// As of the last command.
    screen: Screen,
    screens: Screens,
    footer: Footer,
    pointer: Pointer,
    is_covered: bool,
    has_warned_of_loss: bool,
    is_over: bool,
}

/// Runs from the first command until the player quits, and gives the last code that they shared.
/// `lang` is the language that was asked for, which comes before the settings'.
pub fn run(
    first: Command,
    record: Option<Journal>,
    folders: Folders,
    import: Importer,
    lang: Option<Lang>,
    system_lang: Lang,
) -> io::Result<Option<String>> {
    let (sender, messages) = mpsc::channel();
    let takeover = Takeover::begin(&sender)?;
    let context = Context::new(&folders, lang, system_lang);
    let mut app = App {
        driver: Driver::new(folders, record, import, sender, &context)?,
        context,
        screen: Screen::default(),
        screens: Screens::default(),
        footer: Footer::default(),
        pointer: Pointer::default(),
        is_covered: false,
        has_warned_of_loss: false,
        is_over: false,
    };
    app.send(first);
    let fresh_terminal =
        || Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    let mut terminal = fresh_terminal()?;
    // A terminal that cannot be drawn on has been closed.
    while !app.is_over && terminal.draw(|frame| app.draw(frame.buffer_mut())).is_ok() {
        let mut next = match messages.recv_timeout(app.driver.next_tick().unwrap_or(Duration::MAX))
        {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => Some(Message::Wake),
            Err(RecvTimeoutError::Disconnected) => Some(Message::End),
        };
        // Whatever is waiting is handled before the next frame, unless news never stops coming.
        let frame_due = Instant::now() + Duration::from_millis(50);
        while let Some(message) = next.filter(|_| !app.is_over) {
            match message {
                // A raw terminal sends Ctrl-C and Ctrl-Z as keys, and not as signals.
                Message::Input(Event::Key(KeyEvent {
                    code,
                    modifiers: KeyModifiers::CONTROL,
                    ..
                })) => match code.as_char() {
                    Some('c') => app.quit(),
                    Some('z') if cfg!(unix) => {
                        next = Some(Message::Suspend(Whom::Job));
                        continue;
                    }
                    _ => {}
                },
                Message::Input(event) => app.handle(event),
                Message::Wake => app.send(Command::Tick),
                // A signal or a closed terminal leaves nobody to warn.
                Message::End => app.is_over = true,
                Message::Suspend(whom) => {
                    app.pause();
                    takeover.suspend(whom)?;
                    std::mem::forget(std::mem::replace(&mut terminal, fresh_terminal()?));
                }
            }
            next = (Instant::now() < frame_due).then(|| messages.try_recv().ok()).flatten();
        }
    }
    // The takeover restores the cursor, and does not mind a terminal that has gone.
    std::mem::forget(terminal);
    app.driver.leave(&mut app.context);
    Ok(app.driver.shared_code)
}

impl App {
    fn send(&mut self, command: Command) {
        self.driver.send(command, &mut self.context);
        self.refresh();
    }

    fn refresh(&mut self) {
        self.screen = self.driver.controller.screen(self.context.lang);
        self.screens.follow(&self.screen);
        let is_covered = self.screens.is_covering(&self.screen);
        self.context.is_sliding = self.screen.is_sliding;
        if std::mem::replace(&mut self.is_covered, is_covered) != is_covered {
            self.send(Command::Seen(!is_covered));
        }
    }

    fn is_paused(&self) -> bool {
        self.screen.switched_on.contains(&Action::Pause)
    }

    fn pause(&mut self) {
        if !self.is_paused() && self.screen.stage.is_some() {
            self.send(Command::Act(Action::Pause));
        }
    }

    /// The first time that quitting would lose a game, it only warns.
    fn quit(&mut self) {
        self.send(Command::Tick);
        self.is_over = !self.driver.keeper.is_behind()
            || std::mem::replace(&mut self.has_warned_of_loss, true);
        let warning = self.context.tr(
            "아직 저장하지 못한 게임이 있어 계속 시도하고 있습니다. 한 번 더 종료하면 그 게임은 사라집니다.",
            "A game is not saved yet, and Binkan keeps trying. If you quit again, it is lost.",
        );
        self.context.warning = Some(warning.into());
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key.code),
            Event::Mouse(mouse) => {
                for mouse in self.pointer.meant(mouse, now().clock) {
                    self.point(mouse);
                }
            }
            // Pasted text is for a field or is a board, and is never a run of keys.
            Event::Paste(text) if self.screen.form.is_some() => {
                for letter in text.trim().chars() {
                    self.screens.type_in(KeyCode::Char(letter), &self.screen);
                }
            }
            Event::Paste(text) => {
                self.context.warning = None;
                self.screens.uncover();
                self.send(Command::Paste(text));
            }
            _ => {}
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.context.warning = None;
        if self.screens.type_in(code, &self.screen) {
            return;
        }
        for name in keys::names(code) {
            if self.screens.capture(&name, &mut self.context) {
                return;
            }
            let (among, is_sliding) = (self.screens.actions(&self.screen), self.context.is_sliding);
            match (self.context.keys.action(&name, &among, is_sliding), name.parse()) {
                (Some(action), _)
                    if let Some(command) =
                        self.screens.at_pointer(action, &self.screen, &self.context) =>
                {
                    self.send(command)
                }
                (Some(action), _) => self.act(action),
                (None, Ok(typed)) if !self.is_covered => {
                    self.send(
                        self.screens.shortcut(typed, &self.screen).unwrap_or(Command::Type(typed)),
                    );
                }
                _ => {}
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if let Some(action) = self.footer.action_at(mouse.column, mouse.row).filter(|_| is_click) {
            self.context.warning = None;
            return self.act(action);
        }
        let before = (self.screen.route, self.is_covered, self.is_paused());
        let intent = self.screens.point(mouse, &self.screen, &self.context);
        self.carry_out(intent);
        if before != (self.screen.route, self.is_covered, self.is_paused()) {
            self.pointer.note_uncovering(mouse, now().clock);
        }
    }

    fn act(&mut self, action: Action) {
        if action == Action::Quit {
            return self.quit();
        }
        let intent = self.screens.act(action, &self.screen, &self.context);
        self.carry_out(intent);
    }

    fn carry_out(&mut self, intent: Option<Intent>) {
        match intent {
            None => {}
            Some(Intent::Redraw) => self.refresh(),
            Some(Intent::Send(command)) => self.send(command),
            Some(Intent::Set(setting, choice)) => {
                self.context.change(setting, choice);
                for (key, value) in self.context.for_controller() {
                    self.send(Command::Remembered { key, value });
                }
            }
            Some(Intent::UsualKeys) => {
                self.context.keys = Keys::default();
                self.context.save_keys();
            }
        }
    }

    fn draw(&mut self, frame: &mut Buffer) {
        let (context, mut area) = (&self.context, frame.area);
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let plea = context.tr("창을 더 크게 해 주세요.", "Please make the window larger.");
            return text::write(frame, area, &text::wrap(plea, area.width), PLAIN);
        }
        area.height -= 1;
        self.screens.draw(frame, area, &self.screen, self.driver.not_saving(context.lang), context);
        let last_row = Rect { y: area.bottom(), height: 1, ..area };
        self.footer.draw(
            frame,
            last_row,
            &self.screens.actions(&self.screen),
            &self.screen,
            context,
        );
        if let Some(warning) = &context.warning {
            let pad = |line: &String| format!(" {line}{:1$}", "", area.width.into());
            let lines: Vec<String> =
                text::wrap(warning, area.width - 2).iter().take(4).map(pad).collect();
            let height = lines.len() as u16;
            text::write(
                frame,
                Rect { y: area.bottom() - height, height, ..area },
                &lines,
                ALARM.reversed(),
            );
        }
        context.theme.restrict(frame);
    }
}
