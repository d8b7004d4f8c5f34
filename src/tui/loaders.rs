//! Reading the maze and the trace on other threads.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::message::Message;
use super::terminal::spawn;
use crate::check::{Progress, Trace, read_pieces};

/// Bytes to read, and how many if that is known. Otherwise the number is 0.
pub(crate) type Stream = (Box<dyn Read + Send>, u64);

/// If `load` panics, the channel closes with nothing in it.
pub(super) fn load<T: Send + 'static>(
    load: impl FnOnce() -> T + Send + 'static,
    post: Sender<Message>,
) -> Receiver<T> {
    let (sender, loaded) = mpsc::channel();
    spawn(move || drop(sender.send(load()).map(|()| post.send(Message::Ready))));
    loaded
}

/// One thread reads, so the other program never waits. Another posts copies as the trace grows,
/// ever less often, because each copy is replayed from its beginning.
pub(super) fn read_trace((source, length): Stream, post: Sender<Message>) {
    // A file will soon be read whole, so replaying its beginning would only delay it.
    let first_wait = Duration::from_millis(if length > 0 { 1000 } else { 30 });
    let shared = Arc::new(Mutex::new(Trace::default()));
    let growing = Arc::clone(&shared);
    let poster = thread::spawn(move || {
        let (mut posted, mut due) = (0, Instant::now() + first_wait);
        loop {
            thread::park();
            let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
            while lock().progress == Progress::Reading && Instant::now() < due {
                thread::park_timeout(due.saturating_duration_since(Instant::now()));
            }
            let mut trace = lock();
            if trace.progress != Progress::Reading {
                return post.send(Message::Trace(Arc::new(std::mem::take(&mut trace)))).ok();
            }
            if std::mem::replace(&mut posted, trace.lines.len()) != trace.lines.len() {
                post.send(Message::Trace(Arc::new(trace.clone()))).ok()?;
                due = Instant::now()
                    + Duration::from_millis(50)
                    + Duration::from_micros(posted as u64);
            }
        }
    });
    thread::spawn(move || {
        let feed = |piece: &[u8]| {
            let mut trace = growing.lock().unwrap_or_else(PoisonError::into_inner);
            trace.feed(piece);
            poster.thread().unpark();
            trace.progress
        };
        // What was read before an error is still worth showing.
        if read_pieces(source, feed).is_err() {
            feed(&[]);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_while_loading_is_not_waited_for() {
        let loaded: Receiver<()> = load(|| panic!("on purpose"), mpsc::channel().0);
        assert_eq!(
            loaded.recv_timeout(Duration::from_secs(60)),
            Err(mpsc::RecvTimeoutError::Disconnected)
        );
    }
}
