//! The loop: wait for input or for news, tell the controller, and draw.

use std::{
    io::{self, BufWriter},
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use binkan_controller::{Action, Command, Input, Screen, System};
use binkan_locales::{Language, message};
use binkan_play::contest::has_link;
use binkan_store::{Folders, Journal, SettingsFile, now};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, layout::Rect};

use crate::{
    burst,
    context::Context,
    driver::{Driver, Files},
    keys,
    pointer::Pointer,
    screens::{Intent, Screens},
    terminal::{News, Takeover, Whom},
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

/// What is printed once the terminal is given back.
pub struct Parting {
    /// The last one that was shared. There it can be selected whole.
    pub code: Option<String>,
    /// Why something that the player did has been lost.
    pub loss: Option<String>,
}

/// Runs from the first command until the player quits, and gives what to tell them afterwards.
/// `lang` is the language that was asked for, which comes before the settings'.
pub fn run(
    first: Command,
    record: Option<Journal>,
    folders: Folders,
    files: Files,
    lang: Option<&'static Language>,
    system_lang: &'static Language,
) -> io::Result<Parting> {
    let (sender, messages) = mpsc::channel();
    let takeover = Takeover::begin(&sender)?;
    let context = Context::new(SettingsFile::load(&folders), lang, system_lang);
    let mut app = App {
        driver: Driver::new(folders, record, files, sender, &context)?,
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
    app.context.warning = app.context.warning.take().or(app.context.settings.keys.clash());
    let fresh_terminal =
        || Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    let mut terminal = fresh_terminal()?;
    // A terminal that cannot be drawn on has been closed.
    while !app.is_over && terminal.draw(|frame| app.draw(frame.buffer_mut())).is_ok() {
        let mut next = match messages.recv_timeout(app.driver.next_tick().unwrap_or(Duration::MAX))
        {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => Some(News::Wake),
            Err(RecvTimeoutError::Disconnected) => Some(News::End),
        };
        // Whatever is waiting is handled before the next frame, unless news never stops coming.
        let frame_due = Instant::now() + Duration::from_millis(50);
        while let Some(message) = next.filter(|_| !app.is_over) {
            match message {
                // A raw terminal sends Ctrl-C and Ctrl-Z as keys, and not as signals.
                News::Input(Event::Key(KeyEvent {
                    code,
                    modifiers: KeyModifiers::CONTROL,
                    ..
                })) => match code.as_char() {
                    Some('c') => app.quit(),
                    Some('z') if cfg!(unix) => {
                        next = Some(News::Suspend(Whom::Job));
                        continue;
                    }
                    _ => {}
                },
                News::Input(event) => app.handle(event),
                News::Burst(keys) => app.take_burst(&keys),
                News::Wake => app.send(System::Tick),
                // A signal or a closed terminal leaves nobody to warn.
                News::End => app.is_over = true,
                News::Suspend(whom) => {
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
    let controller = &app.driver.controller;
    let loss = controller.not_saving().filter(|_| controller.would_lose());
    Ok(Parting { code: app.driver.shared_code, loss: loss.map(|loss| app.context.say(&loss)) })
}

impl App {
    fn send(&mut self, command: impl Into<Command>) {
        self.driver.send(command.into(), &mut self.context);
        self.refresh();
    }

    fn refresh(&mut self) {
        self.screen = self.driver.controller.screen();
        self.screens.follow(&self.screen);
        let is_covered = self.screens.is_covering(&self.screen);
        self.context.is_sliding = self.screen.is_sliding;
        self.has_warned_of_loss &= self.driver.controller.would_lose();
        if std::mem::replace(&mut self.is_covered, is_covered) != is_covered {
            self.send(System::Seen(!is_covered));
        }
    }

    fn is_paused(&self) -> bool {
        self.screen.switched_on.contains(&Action::Pause)
    }

    fn pause(&mut self) {
        if !self.is_paused() && self.screen.stage.is_some() {
            self.send(Action::Pause);
        }
    }

    /// The first time that quitting would lose something, it only warns.
    fn quit(&mut self) {
        self.driver.wait_for_writes(&mut self.context);
        self.send(System::Tick);
        self.is_over = !self.driver.controller.would_lose()
            || std::mem::replace(&mut self.has_warned_of_loss, true);
        self.context.warning = Some(message!("some-play-not-saved"));
    }

    fn take_burst(&mut self, keys: &[KeyEvent]) {
        let text: String = keys.iter().filter_map(burst::typed).collect();
        // A field takes text as keys anyway, and its Enter is meant.
        if self.screen.form.is_none() && burst::is_paste(&text, cfg!(unix)) {
            return self.handle(Event::Paste(text));
        }
        for key in keys {
            if !self.is_over {
                self.press(key.code);
            }
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) => {
                for mouse in self.pointer.meant(mouse, now().clock) {
                    self.point(mouse);
                }
            }
            // Pasted text is for a field or is a board, and is never a run of keys.
            Event::Paste(text) if self.screen.form.is_some() && !has_link(&text) => {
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
            let controller = &mut self.driver.controller;
            if controller
                .change_settings(|settings| self.screens.capture(&name, &mut settings.keys))
            {
                return self.send(System::Tick);
            }
            let (among, is_sliding) = (self.screens.actions(&self.screen), self.context.is_sliding);
            match (self.context.settings.keys.action(&name, &among, is_sliding), name.parse()) {
                (Some(action @ (Action::Open | Action::Flag)), _)
                    if let Some(cell) = self.screens.pointed(&self.screen) =>
                {
                    self.send(Command::Key(action, Some(cell)))
                }
                (Some(action), _) => self.act(action),
                (None, Ok(typed)) if !self.is_covered => {
                    self.send(
                        self.screens
                            .shortcut(typed, &self.screen)
                            .unwrap_or(Input::Type(typed).into()),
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
        }
    }

    fn draw(&mut self, frame: &mut Buffer) {
        let (context, mut area) = (&self.context, frame.area);
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let plea = context.say(&message!("please-make-window-larger"));
            return text::write(frame, area, &text::wrap(&plea, area.width), PLAIN);
        }
        area.height -= 1;
        // The warning has rows of its own, so that it covers nothing and is on every screen.
        if let Some(warning) = &self.screen.not_saving {
            let room = area.height.saturating_sub(SMALLEST.1 - 1).min(4);
            area.height -= draw_warning(frame, area, &context.say(warning), room);
        }
        self.screens.draw(frame, area, &self.screen, context);
        let last_row = Rect { y: frame.area.bottom() - 1, height: 1, ..area };
        self.footer.draw(
            frame,
            last_row,
            &self.screens.actions(&self.screen),
            &self.screen,
            context,
        );
        if let Some(warning) = &context.warning {
            draw_warning(frame, area, &context.say(warning), 4);
        }
        context.theme.restrict(frame);
    }
}

/// Draws at the foot of an area, and gives the rows that it took.
fn draw_warning(frame: &mut Buffer, area: Rect, warning: &str, most_rows: u16) -> u16 {
    let pad = |line: &String| format!(" {line}{:1$}", "", area.width.into());
    let lines: Vec<String> =
        text::wrap(warning, area.width - 2).iter().take(most_rows.into()).map(pad).collect();
    let height = lines.len() as u16;
    text::write(
        frame,
        Rect { y: area.bottom() - height, height, ..area },
        &lines,
        ALARM.reversed(),
    );
    height
}
