//! The files in a data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::Connection;

use crate::Result;

pub(super) const DATABASE: &str = "roundstone.db";
/// Empty until a restoring begins, and then it holds the serial under which the database is set aside.
const DAMAGE_NOTE: &str = "damage-found";
pub(super) const BACKUP: &str = "backup";
pub(super) const DAMAGED: &str = "damaged";

#[derive(Debug)]
pub(super) struct Folder {
    dir: PathBuf,
    /// Holds an exclusive SQLite lock on an empty file: unlike `File::lock`, that works on every platform.
    lock: Mutex<Connection>,
}

impl Folder {
    pub(super) fn lock(dir: &Path) -> Result<Self> {
        fs::create_dir_all(dir)?;
        let dir = std::path::absolute(dir)?;
        let path = dir.join("lock");
        if fs::metadata(&path).is_ok_and(|file| file.len() > 0) {
            fs::remove_file(&path)?;
        }
        let lock = Connection::open(path)?;
        lock.busy_timeout(Duration::from_millis(200))?;
        lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")?;
        Ok(Self { dir, lock: Mutex::new(lock) })
    }

    /// Keeps other threads from making or removing backups meanwhile.
    pub(super) fn hold(&self) -> MutexGuard<'_, Connection> {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.dir.join(name)
    }

    pub(super) fn database(&self) -> PathBuf {
        self.file(DATABASE)
    }

    /// SQLite takes a missing or empty file for a new database, which it cannot be if there is a backup.
    pub(super) fn looks_damaged(&self) -> bool {
        let empty = fs::metadata(self.database()).map_or(true, |file| file.len() == 0);
        self.file(DAMAGE_NOTE).exists() || (empty && self.serials(BACKUP).is_ok_and(|found| !found.is_empty()))
    }

    pub(super) fn note_damage(&self) {
        if let Err(error) = File::options().create(true).append(true).open(self.file(DAMAGE_NOTE)) {
            log::warn!("could not note the damage: {error}");
        }
    }

    /// The name under which to set the database aside, which stays the same until the note is cleared.
    pub(super) fn name_for_damaged(&self) -> Result<String> {
        let note = self.file(DAMAGE_NOTE);
        if let Some(serial) = fs::read_to_string(&note).ok().and_then(|text| text.parse().ok()) {
            return Ok(numbered(DAMAGED, serial));
        }
        let (serial, mut note) = (self.next_serial(DAMAGED)?, File::create(note)?);
        note.write_all(serial.to_string().as_bytes())?;
        note.sync_all()?;
        Ok(numbered(DAMAGED, serial))
    }

    /// A note that came back after a power cut would undo all later play, so its removal is synced.
    pub(super) fn clear_damage_note(&self) -> Result<()> {
        if_present(fs::remove_file(self.file(DAMAGE_NOTE)))?;
        self.sync()
    }

    /// The N of each `KIND-N.db`, newest first. Serials stand in for dates, which may be wrong.
    pub(super) fn serials(&self, kind: &str) -> Result<Vec<u32>> {
        let serial = |name: &str| name.strip_prefix(kind)?.strip_prefix('-')?.strip_suffix(".db")?.parse().ok();
        let mut serials: Vec<u32> =
            fs::read_dir(&self.dir)?.flatten().filter_map(|entry| serial(entry.file_name().to_str()?)).collect();
        serials.sort_unstable_by(|a, b| b.cmp(a));
        Ok(serials)
    }

    pub(super) fn next_name(&self, kind: &str) -> Result<String> {
        Ok(numbered(kind, self.next_serial(kind)?))
    }

    fn next_serial(&self, kind: &str) -> Result<u32> {
        Ok(self.serials(kind)?.first().map_or(1, |newest| newest.saturating_add(1)))
    }

    /// Removes a database and the files that SQLite keeps beside it.
    pub(super) fn remove(&self, name: &str) -> Result<()> {
        for suffix in ["-wal", "-shm", "-journal", ""] {
            if_present(fs::remove_file(self.file(&format!("{name}{suffix}"))))?;
        }
        Ok(())
    }

    /// Gives a finished file its name, so that no half-written file ever has it.
    pub(super) fn publish(&self, draft: &str, name: &str) -> Result<()> {
        File::options().write(true).open(self.file(draft))?.sync_all()?;
        fs::rename(self.file(draft), self.file(name))?;
        self.sync()
    }

    fn sync(&self) -> Result<()> {
        if cfg!(unix) {
            File::open(&self.dir)?.sync_all()?;
        }
        Ok(())
    }
}

pub(super) fn numbered(kind: &str, serial: u32) -> String {
    format!("{kind}-{serial}.db")
}

pub(super) fn if_present(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
