//! What the coach says of a position, with the marks that go on the board.

use core::cell::Cell as Shared;

use binkan_grid::{Cell, Size};
use binkan_mines::{Choice, Proof};
use binkan_play::{
    MinesHint,
    words::{guess, proof::LETTERS},
};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Light, Picture, Stage, Words,
    board::{diagram, diagram::Marks, picture::lights},
    prelude::*,
};

/// Paragraphs, and the cells that they speak of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Page {
    sentences: Vec<Message>,
    lights: Vec<(usize, Light)>,
    shaded: Vec<usize>,
    letters: Vec<(usize, char)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// The whole of it, and then for a proof of several steps a page for each.
    pages: Vec<Page>,
    /// The page that the player has turned to. It goes with the remark, wherever that is kept.
    #[serde(skip)]
    turned_to: Shared<usize>,
}

impl Page {
    fn new(sentences: Vec<Message>, Marks { lights, shaded }: Marks, size: Size) -> Self {
        let placed = |(cell, light)| Some((size.index(cell).ok()?, light));
        Self {
            sentences,
            lights: lights.into_iter().filter_map(placed).collect(),
            shaded: shaded.into_iter().filter_map(|cell| size.index(cell).ok()).collect(),
            letters: Vec::new(),
        }
    }
}

impl Remark {
    pub(crate) fn new(say: Vec<Message>, lights: Vec<(usize, Light)>) -> Self {
        let page = Page { sentences: say, lights, ..Page::default() };
        Self { pages: vec![page], ..Self::default() }
    }

    pub(crate) fn marking(say: Vec<Message>, marks: Marks, size: Size) -> Self {
        Self { pages: vec![Page::new(say, marks, size)], ..Self::default() }
    }

    fn lettering(mut self, cells: &[Cell], size: Size) -> Self {
        let indices = cells.iter().filter_map(|&cell| size.index(cell).ok());
        let letters: Vec<_> = indices.zip(LETTERS.chars()).collect();
        self.pages.iter_mut().for_each(|page| page.letters.clone_from(&letters));
        self
    }

    pub(crate) fn followed_by(mut self, next: Self) -> Self {
        self.pages.extend(next.pages);
        self
    }

    /// A sentence, and then the proof that it speaks of.
    pub(crate) fn proving(lead: Message, proof: &Proof, size: Size) -> Self {
        let lettered = diagram::lettered(proof);
        let told = binkan_play::words::proof::steps(proof, &lettered);
        let (mut whole, mut steps) = (diagram::whole(proof), diagram::steps(proof, size));
        if let [only] = &mut steps[..] {
            whole.shaded = core::mem::take(&mut only.shaded);
            steps.clear();
        }
        let sentences = [lead].into_iter().chain(told.clone()).collect();
        let count = steps.len();
        let step = |(index, (marks, told)): (usize, (Marks, Message))| {
            let numbered = message!("numbered-step", count, told, number = index + 1);
            Page::new(vec![numbered], marks, size)
        };
        let steps = steps.into_iter().zip(told).enumerate().map(step);
        let pages = [Page::new(sentences, whole, size)].into_iter().chain(steps).collect();
        Self { pages, ..Self::default() }.lettering(&lettered, size)
    }

    /// A stage of a hint. Where the board will not be drawn, cells go by their rows and columns.
    pub(crate) fn of_hint(hint: &MinesHint, stage: usize, size: Size, is_drawn: bool) -> Self {
        let lettered = match hint {
            MinesHint::Safe { proof, .. } if is_drawn && stage == hint.last_stage() => {
                return Self::proving(hint.sentences(stage, &[]).swap_remove(0), proof, size);
            }
            MinesHint::Safe { proof, .. } if is_drawn && stage > 0 => diagram::lettered(proof),
            _ => Vec::new(),
        };
        let say = hint.sentences(stage, &lettered);
        let mut remark =
            Self::new(say, lights(size, hint.highlights(stage))).lettering(&lettered, size);
        // The answer may have a letter too, which would give it away.
        let Page { lights, letters, .. } = &mut remark.pages[0];
        letters.retain(|(cell, _)| lights.contains(&(*cell, Light::Clue)));
        remark
    }

    /// The guesses of a position with no safe cell, the best first.
    pub(crate) fn of_guesses(choices: &[Choice], size: Size, is_drawn: bool) -> Self {
        let cells: Vec<Cell> = choices.iter().map(|choice| choice.cell).collect();
        let lettered = if is_drawn && cells.len() > 1 { &cells[..] } else { &[] };
        let lit =
            cells.iter().rev().filter_map(|&cell| Some((size.index(cell).ok()?, Light::Guess)));
        Self::new(guess::forced(choices, lettered), lit.collect()).lettering(lettered, size)
    }

    pub(crate) fn led_by(mut self, sentence: Message) -> Self {
        self.pages.iter_mut().take(1).for_each(|page| page.sentences.insert(0, sentence.clone()));
        self
    }

    /// Marks the player's own move too. The view stays on the answer.
    pub(crate) fn with_move(mut self, cell: usize) -> Self {
        if let Some(Page { lights, .. }) = self.pages.first_mut() {
            lights.insert(lights.len().saturating_sub(1), (cell, Light::Played));
        }
        self
    }

    pub(crate) fn lights(&self) -> &[(usize, Light)] {
        self.pages.first().map_or(&[], |page| &page.lights)
    }

    pub(crate) fn actions(&self) -> &'static [Action] {
        if self.pages.len() > 1 { &[Action::StepBack, Action::Step] } else { &[] }
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.turned_to.get() > 0
    }

    /// After the last step comes the whole again.
    pub(crate) fn turn(&self, action: Action) {
        let count = self.pages.len().max(1);
        let forward = if action == Action::StepBack { count - 1 } else { 1 };
        self.turned_to.set((self.turned_to.get() + forward) % count);
    }

    /// Marks the board, and gives the words.
    pub(crate) fn draw(&self, stage: &mut Stage) -> Vec<Words> {
        let Some(page) = self.pages.get(self.turned_to.get()) else { return Vec::new() };
        let is_covered = |&cell: &usize| match &stage.picture {
            Picture::Mines { cells, .. } => !cells.as_bytes()[cell].is_ascii_digit(),
            Picture::Slide { .. } => false,
        };
        stage.shaded = page.shaded.iter().copied().filter(is_covered).collect();
        stage.letters.clone_from(&page.letters);
        stage.light(page.lights.clone());
        let mut words = Words::paragraphs(page.sentences.clone());
        words.extend(super::pointing::legend(stage, 0));
        words
    }
}
