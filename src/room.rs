//! Growing a list that may become very long.
//!
//! With glibc, a list that doubles leaves each old copy behind in the heap, where it still counts as
//! memory in use. A very large list is mapped by itself, and room that is never written costs nothing.

const IS_WANTED: bool =
    cfg!(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"));
const LONG: usize = 256 << 10;
/// Twice the most that glibc serves from its heap.
const MAPPED: usize = 64 << 20;

/// To be called before adding `more` items. If the room is refused, the list grows as any other does.
#[inline]
pub(crate) fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if IS_WANTED && list.capacity() - list.len() < more && size_of_val(&list[..]) >= LONG {
        list.try_reserve(more.max(MAPPED / size_of::<T>())).ok();
    }
}

/// Zeroes that are needed only for a while, and should then leave nothing behind.
#[cfg(feature = "tui")]
pub(crate) fn passing_zeroes(len: usize) -> Vec<u32> {
    let mut list = vec![0; len.min(LONG)];
    make_room(&mut list, len.saturating_sub(LONG));
    list.resize(len, 0);
    list
}
