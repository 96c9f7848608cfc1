mod files;
mod games;
mod log;
mod modes;
mod records;
mod review;
