//! Where the time of won Minesweeper games went, for one game or added up.

use binkan_mines::Technique;
use binkan_play::{Habit, Millis, Part, TimeSpent};

/// Where a habit showed best in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    /// The game's key in the history, and the ID that the command line knows it by.
    pub id: u64,
    pub number: Option<u32>,
    pub ply: usize,
    pub lost: Millis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub wins: usize,
    // The rest are sums over those wins, and times are in milliseconds.
    parts: [i64; Part::ALL.len()],
    thinking: [i64; Technique::ALL.len() + 1],
    times: [i64; Habit::ALL.len()],
    costs: [i64; Habit::ALL.len()],
}

pub(crate) fn place(habit: Habit) -> usize {
    Habit::ALL.iter().position(|&other| other == habit).unwrap_or(0)
}

impl Timing {
    pub(crate) fn of(spent: &TimeSpent) -> Self {
        let (parts, thinking) =
            (spent.parts.map(|it| it as i64), spent.thinking.map(|it| it as i64));
        let mut timing = Self { wins: 1, parts, thinking, ..Self::default() };
        for moment in &spent.moments {
            timing.times[place(moment.habit)] += 1;
            timing.costs[place(moment.habit)] += moment.cost;
        }
        timing
    }

    /// In the order that a study stores them.
    pub(crate) fn figures(&mut self) -> impl Iterator<Item = &mut i64> {
        self.parts
            .iter_mut()
            .chain(&mut self.thinking)
            .chain(&mut self.times)
            .chain(&mut self.costs)
    }

    pub(crate) fn add_win(&mut self, figures: impl Iterator<Item = i64>) {
        self.wins += 1;
        self.figures().zip(figures).for_each(|(sum, own)| *sum = sum.saturating_add(own));
    }

    fn mean_seconds(&self, millis: i64) -> f64 {
        millis as f64 / 1000.0 / self.wins.max(1) as f64
    }

    /// Seconds a game, as are the next two.
    pub fn part(&self, part: Part) -> f64 {
        self.mean_seconds(self.parts[part as usize])
    }

    /// With no technique, before a guess.
    pub fn thinking(&self, technique: Option<Technique>) -> f64 {
        self.mean_seconds(self.thinking[technique.map_or(Technique::ALL.len(), Technique::rank)])
    }

    /// What the player would gain without a habit. It cannot be more than the part that it is in.
    pub fn price(&self, habit: Habit) -> f64 {
        self.mean_seconds(self.costs[place(habit)]).min(self.part(habit.part()))
    }

    /// How often a habit showed in all the wins.
    pub fn times(&self, habit: Habit) -> u64 {
        self.times[place(habit)].max(0) as u64
    }
}
