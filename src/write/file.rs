//! Saving a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes beside `path` and renames over it, so that a failure leaves what was there. A file that
/// is replaced keeps its links, its owner and its permissions.
pub(crate) fn atomically(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let path = link_target(path)?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(existing) if existing.is_dir() => return Err(io::Error::other("it is a folder")),
        Some(existing) if !existing.is_file() => {
            return Err(io::Error::other("it is not a plain file"));
        }
        Some(existing) if existing.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // `File::create_new` gives the usual permissions, where a temporary file would be private.
    let draft =
        tempfile::Builder::new().prefix(".meiro").make_in(folder, |path| File::create_new(path))?;
    durably(draft.as_file(), write)?;
    if let Some(existing) = existing {
        if !can_replace(draft.as_file(), &existing) {
            return overwrite(&path, draft);
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Writes through a buffer, and waits until it is all on the disk.
pub(crate) fn durably(
    file: &File,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    out.flush()?;
    file.sync_all()
}

/// Copies the draft into the file. If that fails, the file may be cut short, so the draft stays.
fn overwrite(path: &Path, mut draft: NamedTempFile) -> io::Result<()> {
    draft.rewind()?;
    let mut file = File::create(path)?;
    io::copy(&mut draft, &mut file).and_then(|_| file.sync_all()).or_else(|error| {
        let (_, kept) = draft.keep()?;
        Err(io::Error::other(format!(
            "{}; the new contents are in {}",
            error.kind(),
            kept.display()
        )))
    })
}

/// Where a chain of symbolic links ends, whether or not there is a file there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let end = std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last();
    end.filter(|end| !end.is_symlink())
        .ok_or_else(|| io::Error::other("its links go round in a circle"))
}

/// Gives the draft the file's owner, and says whether renaming it would then lose nothing.
#[cfg(unix)]
fn can_replace(draft: &File, existing: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    existing.nlink() == 1 && fchown(draft, Some(existing.uid()), Some(existing.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_replace(_draft: &File, _existing: &Metadata) -> bool {
    true
}

/// Whether saving to `path` would replace `existing`.
pub(crate) fn is_same_file(existing: &Path, path: &Path) -> bool {
    same_file::is_same_file(existing, path).unwrap_or(false)
}
