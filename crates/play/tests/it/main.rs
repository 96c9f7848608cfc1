mod files;
mod games;
mod log;
mod records;
mod review;
