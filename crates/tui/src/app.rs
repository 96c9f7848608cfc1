//! The loop: wait for input or for news, tell the top screen, and draw.

use std::{
    io::{self, BufWriter},
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use binkan_play::{Millis, Replay, words::Lang};
use binkan_store::{Folders, Journal};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, layout::Rect};

use crate::{
    context::Context,
    keys::{self, Action},
    pointer::Pointer,
    screens::{Flow, Screen, help::Help, home::Home, offer::Offer, play::Play, viewer::Viewer},
    terminal::{Message, Takeover, Whom},
    theme::{ALARM, PLAIN},
    widgets::{footer::Footer, text},
};

pub enum Launch {
    Home,
    /// A game, and the file to record it in.
    Play(Replay, Option<Journal>),
    Watch(Replay),
}

const EVERYWHERE: [Action; 3] = [Action::Help, Action::Back, Action::Quit];
const SMALLEST: (u16, u16) = (24, 9);

struct App {
    context: Context,
    /// The program ends when there is none.
    screens: Vec<Box<dyn Screen>>,
    footer: Footer,
    pointer: Pointer,
}

/// Runs until the player quits, and gives the last code that they shared.
/// `lang` is the language that was asked for, which comes before the settings'.
pub fn run(
    launch: Launch,
    folders: Folders,
    lang: Option<Lang>,
    system_lang: Lang,
) -> io::Result<Option<String>> {
    let (sender, messages) = mpsc::channel();
    let takeover = Takeover::begin(&sender)?;
    let mut app = App::new(launch, Context::new(folders, lang, system_lang, sender));
    let fresh_terminal =
        || Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    let (mut terminal, start) = (fresh_terminal()?, Instant::now());
    let clock = || Millis(start.elapsed().as_millis() as u64);
    while !app.screens.is_empty() {
        let wait = app.tick();
        // A terminal that cannot be drawn on has been closed.
        let drawn = terminal.draw(|frame| app.draw(frame.buffer_mut())).is_ok();
        let mut next = match messages.recv_timeout(if drawn {
            wait.unwrap_or(Duration::MAX)
        } else {
            Duration::ZERO
        }) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) if drawn => Some(Message::Wake),
            Err(_) => Some(Message::End),
        };
        // Whatever is waiting is handled before the next frame.
        while let Some(message) = next.filter(|_| !app.screens.is_empty()) {
            app.context.now = clock();
            if matches!(message, Message::End) {
                app.context.backlog.forgo_warning();
            }
            match message.with_control_keys() {
                Message::Input(event) => app.handle(&event),
                Message::Wake => {}
                Message::End => app.follow(Flow::Quit),
                Message::Suspend(whom) => {
                    app.screens.iter_mut().for_each(|screen| screen.hide(&mut app.context));
                    takeover.suspend(whom)?;
                    std::mem::forget(std::mem::replace(&mut terminal, fresh_terminal()?));
                }
            }
            next = messages.try_recv().ok();
        }
    }
    // The takeover restores the cursor, and does not mind a terminal that has gone.
    std::mem::forget(terminal);
    app.context.finish_saving();
    Ok(app.context.shared_code)
}

impl Message {
    /// A raw terminal sends Ctrl-C and Ctrl-Z as keys, and not as signals.
    fn with_control_keys(self) -> Self {
        match &self {
            Self::Input(Event::Key(KeyEvent {
                code, modifiers: KeyModifiers::CONTROL, ..
            })) => match code.as_char() {
                Some('c') => Self::End,
                Some('z') if cfg!(unix) => Self::Suspend(Whom::Job),
                _ => Self::Wake,
            },
            _ => self,
        }
    }
}

impl App {
    fn new(launch: Launch, mut context: Context) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Home::default())];
        match launch {
            Launch::Home => screens[0].reveal(&mut context),
            Launch::Watch(replay) => screens.push(Box::new(Viewer::watching(replay, &context))),
            Launch::Play(replay, record) => {
                context.record = record;
                screens.push(Box::new(Play::new(replay, &mut context)));
            }
        }
        Self { context, screens, footer: Footer::default(), pointer: Pointer::default() }
    }

    fn tick(&mut self) -> Option<Duration> {
        self.context.backlog.retry();
        let flow = self.screens.last_mut()?.collect(&mut self.context);
        self.follow(flow);
        self.screens
            .last()?
            .next_tick(&self.context)
            .into_iter()
            .chain(self.context.backlog.next_try())
            .min()
    }

    fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                keys::as_latin(key.code).into_iter().for_each(|code| self.press(code))
            }
            Event::Mouse(mouse) => {
                let meant = self.pointer.meant(mouse, self.context.now);
                meant.into_iter().for_each(|mouse| self.point(mouse));
            }
            Event::Paste(ref text) => self.paste(text),
            _ => {}
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.tick();
        self.context.warning = None;
        let Some(screen) = self.screens.last_mut() else { return };
        if !screen.type_in(code)
            && let Some(action) =
                self.context.keys.action(code, &[screen.actions(), EVERYWHERE.into()].concat())
        {
            self.act(action);
        }
    }

    /// Pasted text is a board to offer, or text for a field, and never a run of keys.
    fn paste(&mut self, text: &str) {
        self.context.warning = None;
        let Some(screen) = self.screens.last_mut() else { return };
        match Offer::of(text, &self.context) {
            Ok(offer) => self.follow(Flow::push(offer)),
            Err(_) if text.trim().chars().all(|letter| screen.type_in(KeyCode::Char(letter))) => {}
            Err(cause) => self.context.warning = Some(cause),
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let clicked = self
            .footer
            .action_at(mouse.column, mouse.row)
            .filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left));
        if let Some(action) = clicked {
            self.context.warning = None;
            self.act(action);
        } else if let Some(screen) = self.screens.last_mut() {
            let was_veiled = screen.is_veiled();
            let flow = screen.point(mouse, &mut self.context);
            if !matches!(flow, Flow::Stay) || screen.is_veiled() != was_veiled {
                self.pointer.note_uncovering(mouse, self.context.now);
            }
            self.follow(flow);
        }
    }

    fn act(&mut self, action: Action) {
        let is_home = self.screens.len() == 1;
        let Some(screen) = self.screens.last_mut() else { return };
        let flow = match action {
            Action::Quit => Flow::Quit,
            Action::Back if is_home => Flow::Stay,
            Action::Back => Flow::Back,
            Action::Help if !screen.actions().contains(&action) => Flow::push(Help::new(
                [screen.actions(), EVERYWHERE.into()].concat(),
                screen.advice(&self.context),
            )),
            _ => screen.act(action, &mut self.context),
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        let (closed, opened) = match flow {
            Flow::Stay => return,
            Flow::Push(screen) => (0, Some(screen)),
            Flow::Replace(screen) => (1, Some(screen)),
            Flow::ReplaceAll(screen) => (self.screens.len() - 1, Some(screen)),
            Flow::Back => (1, None),
            Flow::Quit if !self.context.may_quit() => return,
            Flow::Quit => (self.screens.len(), None),
        };
        // A screen is hidden before it is dropped, which is when a game writes down its clock.
        self.screens.last_mut().into_iter().for_each(|screen| screen.hide(&mut self.context));
        self.screens.truncate(self.screens.len() - closed);
        self.screens.extend(opened);
        self.screens.last_mut().into_iter().for_each(|screen| screen.reveal(&mut self.context));
    }

    fn draw(&mut self, frame: &mut Buffer) {
        let (context, mut area) = (&self.context, frame.area);
        let Some(screen) = self.screens.last_mut() else { return };
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            return text::write(
                frame,
                area,
                &text::wrap(
                    context.tr("창을 더 크게 해 주세요.", "Please make the window larger."),
                    area.width,
                ),
                PLAIN,
            );
        }
        area.height -= 1;
        screen.draw(frame, area, context);
        self.footer.draw(
            frame,
            Rect { y: area.bottom(), height: 1, ..area },
            &screen.hints(),
            context,
        );
        if let Some(warning) = &context.warning {
            let lines: Vec<String> = text::wrap(warning, area.width - 2)
                .iter()
                .take(3)
                .map(|line| format!(" {line}{:1$}", "", area.width.into()))
                .collect();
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
