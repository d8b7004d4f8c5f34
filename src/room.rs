//! Growing a list that may become very long.
//!
//! A list that doubles leaves each old copy behind in the heap, where it still counts as memory in
//! use. Allocators map a very large list by itself, and room that is never written costs nothing.

const LONG: usize = 256 << 10;
/// The most that glibc serves from its heap is half of this.
const MAPPED: usize = 64 << 20;

/// To be called before adding `more` items.
#[inline]
pub(crate) fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more && size_of_val(&list[..]) >= LONG {
        list.reserve(more.max(MAPPED / size_of::<T>()));
    }
}
