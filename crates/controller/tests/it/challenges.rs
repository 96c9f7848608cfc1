//! Sending a game to a friend, and all that follows.

use binkan_controller::{Action::*, Command, ContestCommand, MenuKind, PlayCommand, Route};
use binkan_play::{GameName, Mode, Style};

use crate::face::{BEGINNER, DAY, EIGHT, Face, english};

impl Face {
    /// Shares the game that has just ended, and gives the message with its link.
    pub(crate) fn challenge(&mut self, name: &str) -> String {
        if self.act(Share).screen().panel.is_some_and(|panel| panel.link.is_none()) {
            self.send(ContestCommand::SendChallenge);
        }
        if self.screen().form.is_some() {
            self.submit(&[name]);
        }
        self.act(Back).shared.take().unwrap()
    }

    pub(crate) fn open(&mut self, message: &str) -> &mut Self {
        self.visit(&format!("challenge={}", message.lines().last().unwrap()))
    }

    pub(crate) fn start_at_mark(&mut self) -> &mut Self {
        match self.cells().find('S') {
            Some(mark) => self.choose(mark),
            None => self.play_one(),
        }
    }

    pub(crate) fn table(&self) -> Vec<String> {
        let rows = self
            .screen()
            .menus
            .into_iter()
            .filter(|menu| menu.kind == MenuKind::Table)
            .flat_map(|menu| menu.choices);
        rows.map(|row| {
            format!("{} {}", english(&row.label).replace(" (you)", ""), english(&row.detail))
        })
        .collect()
    }
}

/// Mina has won a board slowly.
fn mina() -> (Face, String) {
    let mut mina = Face::new();
    let link = mina.start(BEGINNER).play_one().wait(5000).win().challenge("Mina");
    (mina, link)
}

#[test]
fn a_friend_races_the_ghost_learns_who_won_and_replies() {
    let ((mut mina, link), mut jun) = (mina(), Face::seeded(2));
    jun.open(&link)
        .says("Mina did this board in", "Mina 님은 이 판을")
        .does_not_say("First lesson");
    let blank = jun.cells();
    assert_eq!(blank.replace('.', ""), "S");
    assert_eq!(jun.choose(40).says("Start at the marked cell.", "표시").cells(), blank);
    let ghost = |face: &Face| face.stage().rivals[1].length;
    let at_first = ghost(jun.start_at_mark());
    assert_eq!(ghost(jun.wait(3000).reload().visit("mines")), at_first);
    jun.win()
        .says("You beat Mina by 2.00 s.", "Mina 님을 2.00초 차이로 이겼습니다.")
        .says("Reply", "답장");
    let reply = jun.challenge("Jun");

    mina.wait(DAY).restart().open(&reply).says("Jun beat you by 2.00 s.", "Jun 님에게");
    assert_eq!(mina.table(), jun.act(Table).table());
    assert_eq!((mina.table().len(), mina.counts(), jun.counts()), (2, (1, 1, 1), (1, 1, 0)));

    jun.act(Back)
        .act(Review)
        .says("you gained 2.00 s", "구간에서 내가 2.00초")
        .act(Mistake)
        .says("Mina paused there for 5.10 s.", "멈췄습니다");
    assert!(jun.screen().beside.is_some());
    jun.act(Back).act(New);
    assert!(jun.stage().rivals.is_empty() && !jun.replay().game.has_begun());
}

#[test]
fn a_teacher_pastes_thirty_replies_and_can_remove_and_export_them() {
    let (_, link) = mina();
    let reply = |pupil: u64| {
        Face::seeded(pupil + 2).open(&link).start_at_mark().wait(pupil * 10).win().challenge("Kim")
    };
    let chat = (0..30).map(reply).collect::<Vec<_>>().join("\n[10:42] ") + &link[..link.len() - 9];
    let mut teacher = Face::seeded(99);
    teacher
        .visit("")
        .send(Command::Paste(chat.clone()))
        .says("1 of 31 links could not be read.", "31개 중 1개");
    let table = teacher.send(Command::Paste(chat)).table();
    assert!(table.len() == 30 && table.iter().all(|row| row.contains("Kim (")), "{table:?}");
    assert_eq!(teacher.send(ContestCommand::Export).shared.take().unwrap().lines().count(), 31);

    assert_eq!(teacher.send(ContestCommand::Remove(0)).table().len(), 29);
    assert_eq!(teacher.act(Undo).reload().visit("contest").table(), table);
    teacher
        .send(ContestCommand::RemoveAll)
        .says("No challenges yet", "아직")
        .act(Undo)
        .does_not_say("No challenges yet");
    assert_eq!(teacher.counts(), (0, 0, 0));
}

#[test]
fn watching_first_is_help_and_a_second_try_is_marked() {
    let ((_, link), mut jun) = (mina(), Face::seeded(2));
    jun.open(&link).act(Table).send(ContestCommand::Review(0)).restart().open(&link);
    jun.start_at_mark().win().says("Mina ranks above you", "Mina 님의 순위가");
    assert!(jun.act(Table).table()[1].ends_with("assisted"));

    let mut ada = Face::seeded(3);
    ada.open(&link).start_at_mark().lose().says("Mina beat you. You got", "졌습니다");
    let table = ada.act(Retry).start_at_mark().win().act(Table).table();
    assert!(table[1].contains("Lost at") && table[2].ends_with("second try"), "{table:?}");
}

#[test]
fn a_daily_that_both_have_played_makes_a_table_at_once() {
    let [mut mina, mut jun] = [1, 2].map(Face::seeded);
    for (face, wait) in [(&mut mina, 900), (&mut jun, 200)] {
        face.send(PlayCommand::Daily(GameName::Slide)).play_one().wait(wait).win();
    }
    let link = mina.challenge("Mina");
    assert!(link.contains("Daily"), "{link}");
    jun.restart().open(&link).says("You beat Mina by 0.70 s.", "0.70초");
    assert_eq!((jun.screen().route, jun.table().len()), (Route::Contest, 2));
}

#[test]
fn every_sliding_mode_is_raced_and_a_rematch_keeps_it() {
    for style in [Style::Relay, Style::Marathon(2), Style::Fewest, Style::Blind] {
        let ([mut mina, mut jun], mode) = ([1, 2].map(Face::seeded), Mode::of_slide(style));
        let link = mina
            .send(PlayCommand::Mode { game: GameName::Slide, mode, no_guess: false })
            .start(EIGHT)
            .win()
            .challenge("Mina");
        assert_eq!(jun.open(&link).stage().rivals.len(), if style == Style::Blind { 1 } else { 2 });
        jun.win().says("You tied with Mina.", "비겼습니다").act(Review).act(Watch).wait(60_000);
        assert_eq!(Some(jun.stage().picture), jun.screen().beside.map(|it| it.picture));
        assert_eq!(jun.act(Back).act(New).replay().game.mode(), mode);
    }
}

#[test]
fn a_link_that_is_opened_again_in_another_tab_warns_of_the_game_under_way() {
    let ((_, link), mut jun) = (mina(), Face::seeded(2));
    jun.open(&link).does_not_say("another window").start_at_mark();
    jun.switch_tab().open(&link).says("playing this board in another window", "다른 창에서");
    jun.switch_tab().win().says("You beat Mina", "Mina 님을");
}

#[test]
fn a_players_own_second_try_is_no_third_player() {
    let ((_, link), mut jun) = (mina(), Face::seeded(2));
    jun.open(&link).start_at_mark().lose().act(Retry).start_at_mark().win();
    jun.says("Mina ranks above you", "Mina").does_not_say("You are number");
}
