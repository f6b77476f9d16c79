//! Writing a file so that a crash leaves either the old one or the new, and touches no other.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".twenty48-";
const SUFFIX: &str = ".part";

/// A temporary file that nobody has written to for this long has lost its writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// These are Windows' codes for denied access, a sharing violation and a lock violation.
const WINDOWS_BUSY: [i32; 3] = [5, 32, 33];
const RETRY_MILLIS: [u64; 5] = [5, 15, 40, 100, 250];

/// Linux follows this many links too.
const MOST_LINKS: usize = 40;

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// Lets `fill` write a temporary file, which takes `path`'s place only once it is whole and on disk.
/// A symbolic link stays one, and the file keeps its permissions.
pub fn write_with<T, E: From<io::Error>>(path: &Path, fill: impl FnOnce(&mut File) -> Result<T, E>) -> Result<T, E> {
    // A pipe or a device can't be replaced, only written to.
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return fill(&mut File::options().write(true).open(path)?);
    }
    let target = follow_links(path)?;
    let mut temporary = temporary_for(&target)?;
    let result = fill(temporary.as_file_mut())?;
    flush_to_disk(temporary.as_file())?;
    // On Windows `persist` can't replace a file that is open anywhere; `rename` can, if its readers allow it.
    let mut temporary = temporary.into_temp_path();
    patiently(|| fs::rename(&temporary, &target))?;
    temporary.disable_cleanup(true);
    flush_folder_of(&target);
    Ok(result)
}

/// On Windows a scanner or a sync program keeps others from a file for as long as it reads it.
pub fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(attempt, |error| cfg!(windows) && error.raw_os_error().is_some_and(|code| WINDOWS_BUSY.contains(&code)))
}

fn retry<T>(mut attempt: impl FnMut() -> io::Result<T>, may_pass: impl Fn(&io::Error) -> bool) -> io::Result<T> {
    for pause in RETRY_MILLIS {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Whether `path` could be written now, for work that is long before it has anything to write.
pub fn check_writable(path: &Path) -> io::Result<()> {
    temporary_for(&follow_links(path)?).map(drop)
}

fn temporary_for(target: &Path) -> io::Result<NamedTempFile> {
    if target.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    // We open the file ourselves, so that it gets an ordinary file's permissions and no error names it.
    let temporary = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    Ok(temporary)
}

/// The file that `path` leads to, which need not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    // The links form a loop, and this call gives the system's own error for that.
    fs::canonicalize(path)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Flushes as far as the file system can.
pub fn flush_to_disk(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    // There `sync_all` is F_FULLFSYNC, which network shares refuse.
    #[cfg(target_os = "macos")]
    let flushed = flushed.or_else(|_| rustix::fs::fsync(file).map_err(io::Error::from));
    flushed.or_else(|error| match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

/// Makes a new name outlast a power cut. Windows has no such call, and the file is whole either way.
pub fn flush_folder_of(path: &Path) {
    if cfg!(unix) {
        let _ = File::open(folder_of(path)).and_then(|folder| flush_to_disk(&folder));
    }
}

/// Deletes the temporary files that killed writers left in one of our own folders.
pub fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_ours && age() > Some(ABANDONED_AFTER) {
            // It only takes up room, and the next sweep tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use tempfile::tempdir;

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_its_neighbours() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("x");
        fs::write(folder.path().join("x.tmp"), "mine").unwrap();
        write(&path, b"old").unwrap();
        let failed =
            write_with(&path, |file| file.write_all(b"half").and(Err::<(), _>(io::ErrorKind::StorageFull.into())));
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["x", "x.tmp"]);
    }

    #[test]
    fn a_file_that_is_being_read_is_replaced() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("x");
        write(&path, b"old").unwrap();
        let reader = File::open(&path).unwrap();
        write(&path, b"new").unwrap();
        assert_eq!([io::read_to_string(reader).unwrap(), fs::read_to_string(path).unwrap()], ["old", "new"]);
    }

    #[test]
    fn a_busy_file_is_tried_again_a_few_times_and_no_other() {
        let tries = |failures: usize, kind: io::ErrorKind| {
            let mut made = 0;
            let attempt = || {
                made += 1;
                if made > failures { Ok(()) } else { Err(kind.into()) }
            };
            (retry(attempt, |error| error.kind() == io::ErrorKind::ResourceBusy).is_ok(), made)
        };
        assert_eq!(tries(2, io::ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(tries(99, io::ErrorKind::ResourceBusy), (false, 6));
        assert_eq!(tries(2, io::ErrorKind::StorageFull), (false, 1));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_a_private_file_stays_private() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempdir().unwrap();
        let [link, file, plain] = ["link", "file", "plain"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        symlink("file", &link).unwrap();
        write(&link, b"first").unwrap();
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&file), mode(&plain));

        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        write(&link, b"second").unwrap();
        assert_eq!((link.is_symlink(), mode(&file), fs::read(&file).unwrap()), (true, 0o600, b"second".to_vec()));
    }

    #[test]
    fn only_abandoned_temporary_files_are_swept_up() {
        let folder = tempdir().unwrap();
        for (name, hours) in [(".twenty48-busy.part", 0), (".twenty48-left.part", 2), ("mine.part", 2)] {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - hours * ABANDONED_AFTER).unwrap();
        }
        remove_leftovers(folder.path());
        assert_eq!(names_in(folder.path()), [".twenty48-busy.part", "mine.part"]);
    }
}
