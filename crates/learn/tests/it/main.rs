mod courses;
mod guide;
mod puzzles;
mod record;
