//! The full screen's first screen. The other places fill it with their links.

use super::Place;
use crate::{PlayCommand, Route, Screen, prelude::*};

#[derive(Default)]
pub(crate) struct Home;

impl Place for Home {
    fn enter(&mut self, _: Route, context: &mut Context) {
        context.send(PlayCommand::ListSaved);
    }

    fn draw(&self, _: &mut Screen, _: &Context) {}
}
