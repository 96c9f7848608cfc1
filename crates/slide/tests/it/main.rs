mod any_size;
mod notation;
mod optimal;
mod scrambles;
