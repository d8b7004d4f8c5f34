//! Cutting what a program prints into lines, in bounded memory.

/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 500;

/// Takes the whole lines out of `bytes`. If `is_all`, a last line needs no line break.
pub(super) fn take_lines(bytes: &mut Vec<u8>, is_all: bool, mut read: impl FnMut(&str)) {
    let whole = match is_all {
        true => bytes.len(),
        false => memchr::memrchr(b'\n', bytes).map_or(0, |last| last + 1),
    };
    for line in bytes[..whole].split_inclusive(|&byte| byte == b'\n') {
        let line = String::from_utf8_lossy(&line[..line.len().min(LONGEST_LINE)]);
        read(line.trim_end_matches(['\r', '\n']));
    }
    bytes.drain(..whole);
    bytes.truncate(LONGEST_LINE);
}
