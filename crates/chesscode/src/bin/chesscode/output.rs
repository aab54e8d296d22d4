//! Files that the command writes.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::report::Failure;

/// A file's ending, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written =
        NewFile::beside(path).and_then(|mut new| new.write_all(bytes).and_then(|()| new.keep()));
    written.map_err(|error| Failure::file(path, error))
}

/// A file that takes the place of another only once it is complete, so that a failure leaves the old one whole.
pub struct NewFile {
    file: File,
    /// Where it is meanwhile, and where it belongs. A device or a pipe is written directly.
    paths: Option<(TempPath, PathBuf)>,
}

impl NewFile {
    pub fn beside(path: &Path) -> io::Result<NewFile> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(NewFile { file: File::create(path)?, paths: None });
        }
        // A link keeps pointing where it did.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (file, meanwhile) = tempfile::Builder::new()
            .prefix("chesscode-")
            .suffix(".part")
            .make_in(path.parent().unwrap_or(Path::new(".")), |name| File::create_new(name))?
            .into_parts();
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        Ok(NewFile { file, paths: Some((meanwhile, path)) })
    }

    pub fn keep(self) -> io::Result<()> {
        let Some((meanwhile, path)) = self.paths else { return Ok(()) };
        self.file.sync_all()?;
        meanwhile.persist(path).map_err(|failed| failed.error)
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
