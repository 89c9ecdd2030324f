"""Results kept between runs. A cache that is damaged, full or read-only only makes study slower."""

import contextlib
import functools
import hashlib
import itertools
import os
import pickle
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from study import __version__, files
from study.ceilings import shells_limits

SIZE_BOUND = 1024 * files.MB
_TRIM_EVERY_S = 3600
# The least that a file takes on a disk.
_BLOCK_BYTES = 4096
# Earlier releases filled `headers`, which must still shrink and clear.
_SECTIONS = ("results", "shortcuts", "tools", "headers")
# 160 bits never collide, and keep paths short for Windows.
_DIGEST_LENGTH = 40
# Of a shared entry's results that were not asked for, this many stay: the latest.
_MOST_UNASKED = 20_000
_PACKAGE = Path(__file__).parent

Key = tuple[object, ...]
T = TypeVar("T")
Job = TypeVar("Job")


def digest(*parts: object) -> str:
    state = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode(errors="backslashreplace")
        # With its length, so that ("ab", "c") and ("a", "bc") differ.
        state.update(b"%d:%b" % (len(data), data))
    return state.hexdigest()[:_DIGEST_LENGTH]


def _names_and_contents(folder: str, skipped: tuple[str, ...] = ()) -> Iterator[bytes]:
    """Every command waits for this, and pathlib would take three times as long."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name == "__pycache__" or entry.name in skipped:
            continue
        yield os.fsencode(entry.name)
        if entry.is_dir():
            yield from _names_and_contents(entry.path)
        elif entry.is_file():
            with open(entry.path, "rb", buffering=0) as file:
                yield file.readall()


@functools.cache
def _own_code(package: Path = _PACKAGE) -> str:
    """Installs from git share a version number, so the code itself is part of every key."""
    # A built-in problem is part of the keys that depend on it, and no result depends on a template.
    record = package.parent / f"study_group-{__version__}.dist-info" / "RECORD"
    if record.is_file():
        # An installed wheel lists a hash of each file, which is far quicker to read than they are.
        lines = record.read_bytes().splitlines()
        return digest(*(line for line in lines if line.startswith(b"study/") and b"/builtin/" not in line))
    return digest(*_names_and_contents(str(package), skipped=("builtin",)))


def default_folder() -> Path:
    if chosen := os.environ.get("STUDY_CACHE_DIR"):
        # It may hold the user's own files, and clearing must never reach those.
        return Path(chosen).absolute() / ".study-cache"
    import platformdirs

    return platformdirs.user_cache_path("study-group", appauthor=False)


def _seal(entry: Path, data: bytes) -> bytes:
    """An entry's first line, which shows that the rest is whole and belongs under this name."""
    return digest(entry.name, data).encode()


class Cache:
    def __init__(self, *, enabled: bool = True) -> None:
        self.folder = default_folder()
        self.enabled = enabled
        self._version = digest(__version__, _own_code(), shells_limits())

    def _entry(self, key: Key) -> Path:
        return self.folder / "results" / digest(self._version, *key)

    def get(self, key: Key) -> Any:
        """None where nothing is kept, and so None itself cannot be kept."""
        if not self.enabled:
            return None
        entry = self._entry(key)
        try:
            seal, _, data = entry.read_bytes().partition(b"\n")
        except OSError:
            return None
        return pickle.loads(data) if seal == _seal(entry, data) else None

    def put(self, key: Key, value: object) -> None:
        if not self.enabled:
            return
        entry = self._entry(key)
        data = pickle.dumps(value)
        with contextlib.suppress(OSError):
            files.replace(entry, _seal(entry, data) + b"\n" + data)

    def remember(self, key: Key, compute: Callable[[], T]) -> T:
        value: T | None = self.get(key)
        if value is None:
            value = compute()
            self.put(key, value)
        return value

    def remember_each(
        self, key: Key, jobs: Mapping[str, Job], compute: Callable[[list[Job]], list[T]]
    ) -> dict[str, T]:
        """By its digest, each job's result. They share an entry, since a file for each would be slow."""
        kept: dict[str, T] = self.get(key) or {}
        results = {name: kept.pop(name) for name in jobs if name in kept}
        if missing := [name for name in jobs if name not in results]:
            results.update(zip(missing, compute([jobs[name] for name in missing]), strict=True))
            self.put(key, results | dict(itertools.islice(kept.items(), _MOST_UNASKED)))
        return results

    def trim(self, bound: int = SIZE_BOUND) -> None:
        """Drop the oldest entries beyond the bound. It walks every entry, so it runs once an hour at most."""
        stamp = self.folder / "trimmed"
        with contextlib.suppress(OSError):
            was_trimmed_lately = stamp.exists() and time.time() - stamp.stat().st_mtime < _TRIM_EVERY_S
            if self.enabled and not was_trimmed_lately:
                stamp.touch()
                self._keep_newest(bound)

    def _files(self) -> Iterator[Path]:
        for section in _SECTIONS:
            yield from filter(Path.is_file, (self.folder / section).rglob("*"))

    def _keep_newest(self, bound: int) -> None:
        statuses = {path: path.stat() for path in self._files()}
        used = 0
        for path in sorted(statuses, key=lambda path: statuses[path].st_mtime, reverse=True):
            used += max(statuses[path].st_size, _BLOCK_BYTES)
            if used > bound:
                path.unlink()

    def clear(self) -> None:
        for section in _SECTIONS:
            shutil.rmtree(self.folder / section, ignore_errors=True)
