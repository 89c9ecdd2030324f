"""Which commit first brought each file, followed through moves, from one `git log`."""

import datetime
import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from study.files import nfc
from study.languages.registry import starter_folders
from study.patterns import on_first_use

COMMIT_MARK = "\x01"
LOG = (
    "log", "-z", "--reverse", "--topo-order", "--raw", "--root", "--no-abbrev", "--no-relative",
    "--format=%x01%H%x00%at%x00%aN%x00%aE%x00%s",
)  # fmt: skip
_GENERIC_NAME = on_first_use(r"(solution|main|readme|attempt-\d+)\.", re.IGNORECASE)
_BOT = on_first_use(r"\[bot\]$|github.?actions?", re.IGNORECASE)
# GitHub ends a squashed pull request's title with its number, and the others are git's own words.
_MERGE = on_first_use(r"\(#\d+\)|^Merge (pull request|(remote-tracking )?branch) |^Squashed commit")
_SUBMODULE_MODE = "160000"
_ADDED, _DELETED, _RENAMED, _COPIED = "A", "D", "R", "C"


class Origin(NamedTuple):
    """The commit that first brought a file, under whatever name."""

    commit: str
    timestamp: int
    author: str
    email: str
    subject: str

    @property
    def is_by_a_bot(self) -> bool:
        return bool(_BOT.search(self.author))

    @property
    def is_a_merge(self) -> bool:
        return bool(_MERGE.search(self.subject))

    @property
    def moment(self) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(self.timestamp, datetime.UTC)


class Change(NamedTuple):
    status: str
    old_blob: str
    blob: str
    old_path: str
    path: str
    is_a_submodule: bool

    @property
    def is_a_deletion(self) -> bool:
        return self.status == _DELETED


def changes_in(fields: Iterator[str]) -> Iterator[Change]:
    """Each is `:MODES BLOBS STATUS` and a path, or two for a move. A merge's starts `::`, with one path."""
    for field in map(str.lstrip, fields):
        if field.startswith(":"):
            *modes, old_blob, blob, status = field.lstrip(":").split()
            is_move = status.startswith((_RENAMED, _COPIED)) and not field.startswith("::")
            old_path = nfc(next(fields))
            path = nfc(next(fields)) if is_move else old_path
            yield Change(status[:1], old_blob, blob, old_path, path, _SUBMODULE_MODE in modes)


def _commits(log: str) -> Iterator[tuple[Origin, list[Change]]]:
    _, *records = f"\0{log}".split(f"\0{COMMIT_MARK}")
    for record in records:
        commit, timestamp, author, email, subject, *fields = record.split("\0")
        yield (
            Origin(commit, int(timestamp or 0), nfc(author), email, nfc(subject)),
            list(changes_in(iter(fields))),
        )


def _blank_blobs() -> set[str]:
    """Git's names for an empty file and the starters, which are alike without being the same work."""
    starters = [path.read_bytes() for folder in starter_folders() for path in folder.glob("program.*")]
    return {hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest() for data in (b"", *starters)}


def _telling_name(path: str) -> str:
    folder, name = posixpath.split(path)
    return f"{posixpath.basename(folder)}/{name}" if _GENERIC_NAME.match(name) else name


class _Tracker:
    def __init__(self) -> None:
        self.origins: dict[str, Origin] = {}
        self._blank = _blank_blobs()
        # A move may take two commits: one person deletes a file, and brings its content back elsewhere.
        self._deleted_by_blob_and_author: dict[tuple[str, str], Origin] = {}
        # A move with a rewrite is too much for git's rename detection, but the file keeps its name.
        self._just_deleted_by_name: dict[str, Origin] = {}
        # Or a file is copied first, and deleted later.
        self._by_blob_and_name: dict[tuple[str, str], str] = {}
        self._copies: dict[str, list[tuple[str, Origin]]] = defaultdict(list)

    def add(self, commit: Origin, changes: list[Change]) -> None:
        self._remember_deletions(commit, changes)
        for change in changes:
            if change.status in (_ADDED, _RENAMED) or change.path not in self.origins:
                lives = filter(None, self._earlier_lives(commit, change))
                self.origins[change.path] = min([*lives, commit], key=lambda origin: origin.timestamp)
            self._follow_copies(commit, change)

    def _follow_copies(self, commit: Origin, change: Change) -> None:
        if change.status == _DELETED:
            original = self.origins[change.path]
            for path, copying in self._copies.pop(change.path, ()):
                # Another member's equal solution is no copy.
                if copying.email in (commit.email, original.email) and self.origins[path] == copying:
                    self.origins[path] = original
        elif change.blob not in self._blank:
            source = self._by_blob_and_name.setdefault((change.blob, _telling_name(change.path)), change.path)
            if change.status == _ADDED and source != change.path:
                self._copies[source].append((change.path, commit))

    def _remember_deletions(self, commit: Origin, changes: list[Change]) -> None:
        self._just_deleted_by_name = {}
        for change in changes:
            origin = self.origins.get(change.path)
            if origin and change.status == _DELETED and change.old_blob not in self._blank:
                self._deleted_by_blob_and_author[change.old_blob, commit.email] = origin
                self._just_deleted_by_name[_telling_name(change.path)] = origin

    def _earlier_lives(self, commit: Origin, change: Change) -> Iterator[Origin | None]:
        yield self.origins.get(change.path)
        if change.old_blob not in self._blank:
            yield self.origins.get(change.old_path)
        if change.status == _ADDED:
            yield self._deleted_by_blob_and_author.get((change.blob, commit.email))
            yield self._just_deleted_by_name.get(_telling_name(change.path))


def read_origins(log: str) -> dict[str, Origin]:
    tracker = _Tracker()
    for commit, changes in _commits(log):
        tracker.add(commit, changes)
    return tracker.origins
