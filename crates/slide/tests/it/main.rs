mod notation;
mod scrambles;
