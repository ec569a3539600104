"""A save is one SQLite file, changed in one transaction for each decision."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from solo.chronicle.journal import Entry, Journal, Snapshot
from solo.errors import SaveError
from solo.narration.freshness import Freshness

FORMAT = 1
_APPLICATION = 0x42525331  # "BRS1"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE head (revision TEXT NOT NULL, summary TEXT NOT NULL, finished INTEGER NOT NULL);
CREATE TABLE snapshots (number INTEGER PRIMARY KEY, entries INTEGER NOT NULL, state TEXT NOT NULL,
    checksum INTEGER NOT NULL);
CREATE TABLE journal (position INTEGER PRIMARY KEY, kind TEXT NOT NULL, text TEXT NOT NULL,
    data TEXT NOT NULL);
CREATE TABLE lines (checksum INTEGER PRIMARY KEY, used INTEGER NOT NULL);
INSERT INTO head VALUES ('', '', 0);
"""


class SaveConflict(SaveError):
    """The file is no longer as this program left it."""


class Head(NamedTuple):
    summary: str
    finished: bool


def damaged(path: Path) -> SaveError:
    return SaveError(f"The save {path} is damaged and cannot be opened. It has been left as it is.")


def _checksum(state: str) -> int:
    return crc32(state.encode(errors="replace"))


def _connect(path: Path) -> "closing[sqlite3.Connection]":
    uri = f"{path.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(uri, uri=True, timeout=3, isolation_level=None))


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._revision: str | None = None  # None until the file has been read or made

    def _check_header(self) -> None:
        """By reading bytes, so that SQLite never touches a file that is not ours to change."""
        try:
            with self.path.open("rb") as file:
                header = file.read(100)
        except OSError as error:
            raise SaveError(f"Cannot read the save {self.path}: {error.strerror}.") from error
        version, application = (int.from_bytes(header[at : at + 4], "big") for at in (60, 68))
        if not header.startswith(b"SQLite format 3\0") or application != _APPLICATION:
            raise SaveError(
                f"{self.path} is not a Barsoom save, or is damaged. It has been left as it is."
            )
        if version > FORMAT:
            raise SaveError(
                f"{self.path} was saved by a newer Barsoom (format {version}; "
                f"this one reads {FORMAT}). Upgrade to open it. It has been left as it is."
            )

    def head(self) -> Head:
        self._check_header()
        try:
            with _connect(self.path) as db:
                summary, finished = db.execute("SELECT summary, finished FROM head").fetchone()
        except (sqlite3.Error, TypeError, ValueError) as error:
            raise damaged(self.path) from error
        return Head(str(summary), bool(finished))

    def read(self) -> Journal:
        self._check_header()
        try:
            with _connect(self.path) as db:
                db.execute("BEGIN")
                if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise damaged(self.path)
                (self._revision,) = db.execute("SELECT revision FROM head").fetchone()
                snapshots = db.execute("SELECT * FROM snapshots ORDER BY number").fetchall()
                entries = db.execute(
                    "SELECT kind, text, data FROM journal ORDER BY position"
                ).fetchall()
                used = {
                    int(line): int(when)
                    for line, when in db.execute("SELECT checksum, used FROM lines")
                }
            if any(_checksum(str(state)) != checksum for _, _, state, checksum in snapshots):
                raise damaged(self.path)
            if not snapshots or not all(isinstance(cell, str) for row in entries for cell in row):
                raise damaged(self.path)
            return Journal(
                [Entry(*row) for row in entries],
                [
                    Snapshot(int(number), int(length), str(state))
                    for number, length, state, _ in snapshots
                ],
                Freshness(used, max(used.values(), default=0)),
                len(entries),
                int(snapshots[-1][0]) + 1,
            )
        except (sqlite3.Error, TypeError, ValueError) as error:
            if "locked" in str(error):
                raise SaveError(
                    f"Another program is holding {self.path}. Try again shortly."
                ) from error
            raise damaged(self.path) from error

    def write(self, journal: Journal, head: Head) -> None:
        """Store what has changed. If this raises, the file is as it was, and it can be retried."""
        revision = os.urandom(8).hex()
        try:
            if self._revision is None or not self.path.exists():
                self._create(journal, head, revision)
            else:
                with _connect(self.path) as db:
                    self._store(db, journal, head, revision, whole=False)
        except (sqlite3.Error, OSError) as error:
            raise SaveError(
                f"Cannot write {self.path}: {getattr(error, 'strerror', None) or error}."
            ) from error
        self._revision, journal.saved_entries = revision, len(journal.entries)
        journal.saved_snapshots = journal.snapshots[-1].number + 1
        journal.freshness.unsaved.clear()

    def _create(self, journal: Journal, head: Head, revision: str) -> None:
        """Built under another name first, so that a save is never half made."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(f".{revision}.draft")
        try:
            draft.touch()
            with _connect(draft) as db:
                db.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA} COMMIT;")
                self._store(db, journal, head, revision, whole=True)
            with suppress(OSError):  # a hard link never overwrites, but not every disk has them
                os.link(draft, self.path)
            if not self.path.exists():
                draft.rename(self.path)
            elif not draft.samefile(self.path):
                raise SaveConflict(f"There is already a save at {self.path}.")
        finally:
            draft.unlink(missing_ok=True)

    def _store(
        self, db: sqlite3.Connection, journal: Journal, head: Head, revision: str, whole: bool
    ) -> None:
        db.execute("BEGIN IMMEDIATE")
        expected = "" if whole else self._revision
        changed = db.execute(
            "UPDATE head SET revision = ?, summary = ?, finished = ? WHERE revision = ?",
            (revision, *head, expected),
        )
        if not changed.rowcount:
            raise SaveConflict(f"Another program has played on in {self.path}.")
        start = 0 if whole else journal.saved_entries
        db.execute("DELETE FROM journal WHERE position >= ?", (start,))
        rows = ((position, *entry) for position, entry in enumerate(journal.entries[start:], start))
        db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?)", rows)
        oldest = journal.snapshots[0].number
        fresh = [
            each for each in journal.snapshots if whole or each.number >= journal.saved_snapshots
        ] or journal.snapshots[-1:]
        db.execute(
            "DELETE FROM snapshots WHERE number < ? OR number >= ?", (oldest, fresh[0].number)
        )
        checked = ((*each, _checksum(each.state)) for each in fresh)
        db.executemany("INSERT INTO snapshots VALUES (?, ?, ?, ?)", checked)
        lines = journal.freshness.last_used if whole else journal.freshness.unsaved
        db.executemany("INSERT OR REPLACE INTO lines VALUES (?, ?)", lines.items())
        db.execute("COMMIT")

    def discard(self) -> None:
        """Remove the file, unless another program has taken it up."""
        with suppress(sqlite3.Error, OSError):
            with _connect(self.path) as db:
                ours = db.execute("SELECT revision FROM head").fetchone() == (self._revision,)
            if ours:
                self.path.unlink()
