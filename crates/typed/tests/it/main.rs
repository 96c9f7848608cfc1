mod notations;
mod styles;
