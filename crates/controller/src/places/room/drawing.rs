//! A room's screens: the way in, the table, the countdown and the board.

use core::cmp::Reverse;

use binkan_grid::Size;
use binkan_play::{BoardKind, Millis, contest::Share};
use binkan_race::{Address, Phase, Player, RoomView};

use super::{Room, RoomCommand, race_game::RaceGame, visit::Visit};
use crate::{
    Action, Bar, Choice, Layout, Menu, MenuKind, Route, Screen, Words,
    places::{contests::entries::player_label, naming},
    prelude::*,
};

/// A phone has room for the bars of so many others.
const RIVALS_SHOWN: usize = 2;

pub(super) fn draw(room: &Room, screen: &mut Screen, context: &Context) {
    (screen.place, screen.help) =
        (context.preferences.last_game.or(GameName::Mines).into(), message!("race-help"));
    let Some(address) = &room.address else {
        return screen.words.push(Words::Plain(message!("race-needs-server")));
    };
    screen.address = address.room.as_ref().map(|id| format!("{}{id}", Address::ROOM));
    match room.visit.as_ref().map(|visit| (visit, visit.game_in_view(), &visit.view)) {
        Some((visit, Some(game), _)) => draw_board(visit, game, screen, context),
        Some((visit, _, Some(view))) if visit.is_open() => draw_table(visit, view, screen, context),
        Some((visit, ..)) if visit.is_open() => {
            screen.words.push(Words::Quiet(message!("connecting")))
        }
        _ => draw_way_in(room, address, screen, context),
    }
    let trouble = room.visit.as_ref().and_then(|visit| visit.connection.trouble());
    let can_finish = room.visit.as_ref().and_then(Visit::game).is_some_and(RaceGame::is_in_play);
    let trouble = trouble.map(|it| {
        Message::sentences(
            [it].into_iter().chain(can_finish.then(|| message!("finish-all-the-same"))),
        )
    });
    screen.words.splice(..0, trouble.map(Words::Problem));
}

fn draw_way_in(room: &Room, address: &Address, screen: &mut Screen, context: &Context) {
    let (play, watch) = match address.room {
        Some(_) => (message!("join-race"), message!("watch-race")),
        None => (message!("make-room"), message!("make-room-to-watch")),
    };
    let name = naming::name(context);
    let last_results = room.visit.as_ref().and_then(Visit::finished_contest).map(|_| results());
    let choices = [
        Choice::new(play, RoomCommand::Enter { watch: false })
            .detailed(name.clone().unwrap_or_default()),
        Choice::new(watch, RoomCommand::Enter { watch: true })
            .detailed(message!("watch-race-detail")),
    ];
    let rename = name.map(|_| Choice::new(message!("change-name"), RoomCommand::Rename));
    screen.words.push(Words::Plain(message!("live-race-detail")));
    screen.menus =
        vec![Menu::new(MenuKind::Links, "", choices.into_iter().chain(rename).chain(last_results))];
}

fn results() -> Choice {
    Choice::new(message!("round-results"), RoomCommand::Results)
}

fn board(view: &RoomView) -> Option<Message> {
    let size = Size::new(view.setup.width, view.setup.height).ok()?;
    Some(BoardKind::new(size, view.setup.mines, false).wording())
}

fn title(view: &RoomView) -> Message {
    let (number, rounds) = (view.number, view.setup.rounds.max(view.number));
    let round = match view.phase {
        Phase::Waiting => message!("count-rounds", count = rounds),
        Phase::Countdown => {
            message!("round-of", number = number % rounds + 1, rounds = view.setup.rounds)
        }
        Phase::Racing | Phase::Ended => message!("round-of", number, rounds),
    };
    // Once a round has ended, the setup may already be the next one's.
    Message::parts([round, board(view).filter(|_| view.phase != Phase::Ended).unwrap_or_default()])
}

fn percent_of(visit: &Visit, player: &Player) -> usize {
    let heard =
        visit.progress.iter().find(|(seat, _)| *seat == player.seat).map(|&(_, percent)| percent);
    player.finish.map(|finish| finish.percent).or(heard).unwrap_or(0).min(100)
}

/// The furthest first, and of those who have won the quickest.
fn by_progress<'a>(visit: &Visit, view: &'a RoomView) -> Vec<&'a Player> {
    let mut players: Vec<_> = view.players.iter().filter(|player| !player.watching).collect();
    players.sort_by_key(|player| {
        (
            Reverse(percent_of(visit, player)),
            player.finish.filter(|it| it.won).map(|it| it.time),
            player.seat,
        )
    });
    players
}

fn draw_board(visit: &Visit, game: &RaceGame, screen: &mut Screen, context: &Context) {
    screen.layout = Layout::Board;
    game.session.draw(screen, context);
    screen.place = Route::from(game.replay().kind().game());
    let (Some(view), Some(stage)) = (&visit.view, &mut screen.stage) else { return };
    screen.title = message!("round-of", number = view.number, rounds = view.setup.rounds);
    let others =
        by_progress(visit, view).into_iter().filter(|player| Some(player.seat) != visit.seat);
    let bar = |player: &Player| {
        Bar::of_share(
            Message::text(&player.name),
            Share { done: percent_of(visit, player), whole: 100 },
        )
    };
    stage.rivals = [Bar::of_share(message!("you"), Share::of(&game.replay().game))]
        .into_iter()
        .chain(others.take(RIVALS_SHOWN).map(bar))
        .collect();
    screen.tools.retain(|&tool| tool == Action::FlagMode);
    if game.session.has_ended() {
        // Records and figures wait for the round's table.
        let mut verdict = screen.words.split_off(screen.words.len().min(2));
        verdict
            .retain(|words| matches!(words, Words::Lead(_) | Words::Plain(_) | Words::Spoken(_)));
        if let Some(rank) = place_behind_others(visit, view, game) {
            // "You won" would be untrue of the round.
            let count = view.players.iter().filter(|player| !player.watching).count();
            screen.words[0] = Words::Won(message!("board-cleared"));
            verdict = vec![Words::Lead(message!("place-in-table", rank, count))];
        }
        let count = view
            .players
            .iter()
            .filter(|it| {
                !it.watching && it.online && it.finish.is_none() && Some(it.seat) != visit.seat
            })
            .count();
        screen.words.extend(
            (count > 0 && visit.connection.trouble().is_none())
                .then(|| Words::Plain(message!("still-playing", count))),
        );
        screen.words.extend(verdict);
        screen.words.extend([
            Words::Offer(Action::Table, Action::Table.label().capitalised()),
            take_home(),
        ]);
        screen.primary = Some(Action::Table);
    }
}

/// The place of a player who has cleared the board, unless it is the first.
fn place_behind_others(visit: &Visit, view: &RoomView, game: &RaceGame) -> Option<usize> {
    let own = Some(game.replay().summary()).filter(|own| own.won())?;
    let others = view.players.iter().filter(|player| Some(player.seat) != visit.seat);
    let finishes = others.filter_map(|player| player.finish);
    let quicker = finishes.filter(|finish| finish.won && finish.time < own.time.0).count();
    (quicker > 0).then_some(quicker + 1)
}

fn take_home() -> Words {
    Words::Offer(Action::Share, message!("take-game-home"))
}

fn draw_table(visit: &Visit, view: &RoomView, screen: &mut Screen, context: &Context) {
    screen.title = title(view);
    if view.phase == Phase::Countdown {
        let seconds = visit.countdown_ends.since(context.now.clock).0.div_ceil(1000).max(1);
        return screen.words.push(Words::Won(Message::text(seconds)));
    }
    let (is_host, is_racing) = (visit.is_host(), view.phase == Phase::Racing);
    let is_watching = visit.connection.join.watch;
    let players = match is_racing {
        true => by_progress(visit, view),
        false => view.players.iter().filter(|player| !player.watching).collect(),
    };
    screen.words.extend(headline(visit, view).map(Words::Lead));
    screen.words.extend(match view.phase {
        Phase::Racing => None,
        Phase::Ended if view.number >= view.setup.rounds => None,
        _ if !is_host => {
            Some(Words::Quiet(match visit.player(view.host).filter(|host| !host.name.is_empty()) {
                Some(host) => message!("named-host-will-start", name = host.name),
                None => message!("host-will-start"),
            }))
        }
        Phase::Waiting => Some(Words::Plain(message!("invite-then-start"))),
        _ => None,
    });
    screen.invitation = (view.phase == Phase::Waiting || is_watching).then(|| visit.invitation());

    let start = match view.phase {
        Phase::Racing => Choice::new(message!("end-round"), RoomCommand::End),
        Phase::Waiting => Choice::new(message!("start"), RoomCommand::Start),
        _ if view.number >= view.setup.rounds => {
            Choice::new(message!("rematch").capitalised(), RoomCommand::Start)
        }
        _ => Choice::new(message!("next-round"), RoomCommand::Start),
    };
    let choices = [
        visit
            .game()
            .filter(|game| game.is_in_play())
            .map(|_| Choice::new(message!("back-to-board"), Action::Table)),
        (is_host && !players.is_empty()).then_some(start),
        visit.finished_contest().map(|_| results()),
        (is_host && !is_racing).then(|| {
            Choice::new(message!("board-and-rounds"), RoomCommand::OpenSetup)
                .detailed(board(view).filter(|_| view.phase == Phase::Ended).unwrap_or_default())
        }),
    ];
    let ways_out = [
        visit
            .game()
            .filter(|game| game.session.has_ended())
            .map(|_| Choice::new(message!("take-game-home"), Action::Share)),
        Some(Choice::new(message!("leave-room"), RoomCommand::Leave)),
    ];
    let rows = players.iter().map(|player| row(visit, view, player));
    screen.menus = vec![
        Menu::new(MenuKind::Links, "", choices.into_iter().flatten()),
        Menu::new(MenuKind::Table, "", rows),
        Menu::new(MenuKind::Links, "", ways_out.into_iter().flatten()),
    ];
}

fn headline(visit: &Visit, view: &RoomView) -> Option<Message> {
    let most = view
        .players
        .first()
        .map(|player| player.points)
        .filter(|&most| most > 0 && view.phase == Phase::Ended)?;
    if view.number >= view.setup.rounds {
        let winners = view.players.iter().filter(|player| player.points == most);
        return Some(message!(
            "race-winner",
            names = Message::list(winners.map(|player| Message::text(&player.name)))
        ));
    }
    let first = *by_progress(visit, view).first()?;
    first.finish.filter(|finish| finish.won).map(|finish| {
        message!("round-winner", name = first.name, time = Millis(finish.time).wording())
    })
}

fn row(visit: &Visit, view: &RoomView, player: &Player) -> Choice {
    let (is_own, percent) = (Some(player.seat) == visit.seat, percent_of(visit, player));
    let rank = view.players.iter().filter(|other| other.points > player.points).count() + 1;
    let rank = (view.phase == Phase::Ended).then(|| format!("{rank}.").into());
    let points = message!("count-points", count = player.points);
    let points = if view.number == 1 { points } else { message!("points-in-all", points) };
    let details = [
        (player.seat == view.host && view.phase == Phase::Waiting).then(|| message!("host")),
        (!player.online).then(|| message!("offline")),
        match player.finish {
            Some(finish) if finish.won => Some(Millis(finish.time).wording()),
            Some(finish) if finish.lost => Some(message!("entry-lost-at", percent)),
            Some(_) => Some(message!("entry-stopped-at", percent)),
            None => (view.phase == Phase::Racing).then(|| format!("{percent}%").into()),
        },
        player.finish.filter(|finish| finish.unconfirmed).map(|_| message!("entry-unconfirmed")),
        (view.phase == Phase::Ended).then_some(points),
    ];
    let label = Message::spaced(rank.into_iter().chain([player_label(&player.name, is_own)]));
    let choice = Choice::new(label, RoomCommand::Player(player.seat))
        .detailed(Message::parts(details.into_iter().flatten()));
    Choice {
        progress: (view.phase == Phase::Racing).then_some(percent as f64 / 100.0),
        ..choice.chosen(is_own)
    }
}
