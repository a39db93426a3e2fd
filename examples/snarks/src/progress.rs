//! What the examples print as they go.

use crate::Result;
use std::io::{Write, stdout};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Runs `work`, with a dot for each second that it takes.
pub fn step<T>(label: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut work = Some(work);
    let mut result = None;
    with_dots(label, &mut || result = work.take().map(|work| work()));
    result.expect("the work ran once")
}

/// Not generic, so that the thread's code is compiled once.
fn with_dots(label: &str, work: &mut dyn FnMut()) {
    let start = Instant::now();
    show(&format!("{label} ..."));
    thread::scope(|scope| {
        let (_running, finished): (_, Receiver<()>) = channel();
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                show(".");
            }
        });
        work();
    });
    println!(" {:.2?}", start.elapsed());
}

fn show(text: &str) {
    print!("{text}");
    _ = stdout().flush();
}

/// Reports that `what` was accepted, or fails.
pub fn expect_accepted(what: &str, accepted: bool) -> Result<()> {
    if !accepted {
        return Err(format!("{what} was refused").into());
    }
    println!("Accepted: {what}");
    Ok(())
}

/// Reports that `what` was refused, or fails.
pub fn expect_refused(what: &str, accepted: bool) -> Result<()> {
    if accepted {
        return Err(format!("{what} was accepted").into());
    }
    println!("Refused: {what}");
    Ok(())
}
