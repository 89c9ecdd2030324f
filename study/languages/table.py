"""Languages as data: the built-in table, with a workspace's overrides laid over it."""

import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from study.errors import StudyError, did_you_mean
from study.tables import Table

SUPPORT = Path(__file__).parent / "support"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLACEHOLDERS = (
    "tool",
    "source",
    "program",
    "folder",
    "main",
    "memory",
    "stack",
    "cache",
    "pathsep",
    "python",
)
_OTHER_NAMES = {
    "python3": "python",
    "pypy": "python",
    "pypy3": "python",
    "node": "javascript",
    "golang": "go",
}


def system_name() -> str:
    return {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def support(name: str) -> str:
    return (SUPPORT / name).read_text(encoding="utf-8")


@dataclass(frozen=True)
class Language:
    id: str
    name: str
    extensions: tuple[str, ...]
    tool: tuple[str, ...]
    build: tuple[str, ...]
    run: tuple[str, ...]
    stack: tuple[str, ...]
    sanitize: tuple[str, ...]
    env: tuple[tuple[str, str], ...]
    time_factor: float
    time_extra: float
    memory_factor: float
    memory_extra: float
    hello: str
    install: str

    @property
    def source(self) -> str:
        """Every copy has this name, so a member's file name can never shadow a library."""
        return f"solution{self.extensions[0]}"


def _words(table: Table, key: str) -> tuple[str, ...]:
    single = table.values.get(key)
    if isinstance(single, str):
        words = (single,) if key == "tool" else tuple(single.split())
    else:
        words = table.items(key, str)
    for name in PLACEHOLDER.findall(" ".join(words)):
        if name not in _PLACEHOLDERS:
            raise table.error(key, f"has an unknown {{{name}}}", f"Use one of: {', '.join(_PLACEHOLDERS)}.")
    return words


def _read(language_id: str, table: Table) -> Language:
    table.allow(*(field.name for field in fields(Language)[1:]))
    extensions = tuple(f".{extension.lstrip('.').lower()}" for extension in _words(table, "extensions"))
    if not extensions:
        raise table.error("extensions", "is missing", 'Add it, as in extensions = [".swift"].')
    env = table.table("env")
    return Language(
        id=language_id,
        name=table.get("name", str, language_id),
        extensions=extensions,
        tool=_words(table, "tool"),
        build=_words(table, "build"),
        run=_words(table, "run"),
        stack=_words(table.table("stack"), system_name()),
        sanitize=_words(table, "sanitize"),
        env=tuple((name, env.need(name, str)) for name in env.values),
        time_factor=table.number("time_factor", 1, least=0.1, most=100),
        time_extra=table.number("time_extra", 0, most=600),
        memory_factor=table.number("memory_factor", 1, least=0.1, most=100),
        memory_extra=table.number("memory_extra", 0, most=65536),
        hello=table.get("hello", str, ""),
        install=table.table("install").get(system_name(), str, ""),
    )


class Languages(Mapping[str, Language]):
    def __init__(self, overrides: Table | None = None) -> None:
        builtin = Table.load(SUPPORT / "languages.toml")
        self._by_id = {name: _read(name, table) for name, table in builtin.tables()}
        for name, table in overrides.tables() if overrides else ():
            if overrides and name not in self._by_id and "extensions" not in table.values:
                hint = did_you_mean(name, self._by_id, 'A new language needs extensions = [".ext"].')
                raise overrides.error(name, "is not a known language", hint)
            merged = builtin.table(name).values | table.values
            self._by_id[name] = _read(name, Table(merged, table.path, table.text, table.parents))
        self._by_extension = {ext: entry for entry in self._by_id.values() for ext in entry.extensions}

    def __getitem__(self, language_id: str) -> Language:
        return self._by_id[language_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)

    def of_file(self, name: str) -> Language | None:
        return self._by_extension.get(name[name.rfind(".") :].lower())

    def called(self, word: str) -> Language | None:
        """The language behind an id, an extension or a fence's tag."""
        word = word.lower()
        return self._by_id.get(_OTHER_NAMES.get(word, word)) or self.of_file(f".{word}")

    def require(self, word: str) -> Language:
        if language := self.called(word):
            return language
        raise StudyError(
            f"unknown language {word!r}", hint=did_you_mean(word, self, f"Use: {', '.join(self)}.")
        )
