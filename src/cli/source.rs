//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use crate::read::read_limited;
use crate::tui::Stream;
use crate::words::reason;

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn is_keyboard(path: &Path) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

pub(super) fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens a file or standard input, and gives its length if that is known.
pub(super) fn open(path: &Path) -> Result<Stream> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin()), 0));
    }
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    match opened
        .map_err(|error| anyhow!("{}: {}; check the path", path.display(), reason(&error)))?
    {
        (metadata, _) if metadata.is_dir() => {
            bail!("{}: this is a folder; name a file in it", path.display())
        }
        (metadata, file) => Ok((Box::new(file), metadata.len())),
    }
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let (source, length) = open(path)?;
    read_limited(source, length).with_context(|| name_of(path))
}

/// Whether standard input is a pipe or a file, and not a terminal or the null device.
pub(super) fn is_stdin_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        use std::os::unix::fs::FileTypeExt;
        let metadata = io::stdin()
            .as_fd()
            .try_clone_to_owned()
            .and_then(|handle| File::from(handle).metadata());
        if metadata.is_ok_and(|metadata| metadata.file_type().is_char_device()) {
            return false;
        }
    }
    !io::stdin().is_terminal()
}
