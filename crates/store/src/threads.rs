use std::thread;

/// A thread for the solvers. Their searches recurse, and a new thread's usual stack is a quarter of this.
pub fn solver_thread() -> thread::Builder {
    thread::Builder::new().stack_size(8 << 20)
}
