mod contests;
mod files;
mod games;
mod large_review;
mod log;
mod modes;
mod records;
mod review;
