mod any_size;
mod goals;
mod notation;
mod optimal;
mod scrambles;
