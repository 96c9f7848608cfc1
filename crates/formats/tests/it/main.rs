//! Each reader, on files that the tests put together byte by byte.

mod avf;
mod evf;
mod game;
mod mvf;
mod rawvf;
mod rmv;
mod text;
