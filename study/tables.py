"""TOML files read against their expected keys, with errors that name the line."""

import math
import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from study.errors import StudyError, did_you_mean
from study.files import read_text

FORMAT = 1
T = TypeVar("T")
D = TypeVar("D")

_KINDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "bool": "true or false",
    "list": "a list in [brackets]",
    "dict": "a table",
    "date": "a date such as 2026-03-02, without quotes",
}


@dataclass(frozen=True)
class Table:
    values: dict[str, Any]
    path: Path
    text: str = ""
    parents: tuple[str, ...] = ()

    @classmethod
    def load(cls, path: Path, root: Path | None = None) -> "Table":
        text = read_text(path, root=root)
        try:
            table = cls(tomllib.loads(text), path, text)
        except (ValueError, RecursionError) as error:
            found = re.search(r" \(at line (\d+).*", str(error))
            raise StudyError(
                f"is not valid TOML: {str(error).partition(' (at ')[0]}",
                path=path,
                line=int(found[1]) if found else text.rstrip().count("\n") + 1,
                hint='Write each setting as key = "value".',
            ) from None
        version = table.get("format", int, FORMAT)
        if version != FORMAT:
            newer = f"is {version}, newer than the format {FORMAT} that this study reads"
            raise table.error("format", newer if version > FORMAT else "must be 1", "Upgrade study.")
        return table

    def error(self, key: str, complaint: str, hint: str = "") -> StudyError:
        position, line = 0, None
        for part in (*self.parents, key):
            pattern = re.compile(rf"""^[^#\n]*?(?<![\w-]){re.escape(part)}["']?\s*[=.\]]""", re.MULTILINE)
            if found := pattern.search(self.text, position):
                position, line = found.start(), self.text.count("\n", 0, found.start()) + 1
        name = ".".join((*self.parents, key))
        return StudyError(
            f"`{name}` {complaint}", path=self.path, line=line, hint=hint or "Correct that key."
        )

    def allow(self, *keys: str) -> None:
        for key in self.values.keys() - set(keys):
            known = f"The keys here are: {', '.join(keys)}."
            known += " A key for the whole file goes above the first [table]." * bool(self.parents)
            raise self.error(key, "is not a known key", did_you_mean(key, keys, known))

    def get(self, key: str, kind: type[T], default: D) -> T | D:
        if key not in self.values:
            return default
        value: T = self.values[key]
        if type(value) is not kind:
            raise self.error(key, f"must be {_KINDS[kind.__name__]}")
        return value

    def need(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind, None)
        if value is None:
            raise self.error(key, "is missing", f"Add it, as {_KINDS[kind.__name__]}.")
        return value

    def number(self, key: str, default: float, *, most: float, least: float = 0) -> float:
        value = self.values.get(key, default)
        if type(value) not in (int, float) or math.isnan(value) or not least <= value <= most:
            raise self.error(key, f"must be a number from {least:g} to {most:g}")
        return float(value)

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        value = self.get(key, str, default)
        if value not in choices:
            raise self.error(key, f"must be one of {', '.join(choices)}", did_you_mean(value, choices))
        return value

    def items(self, key: str, kind: type[T]) -> tuple[T, ...]:
        values: list[T] = self.get(key, list, [])
        if any(type(value) is not kind for value in values):
            raise self.error(key, f"must be a list in which each item is {_KINDS[kind.__name__]}")
        return tuple(values)

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict, {}), self.path, self.text, (*self.parents, key))

    def tables(self) -> Iterator[tuple[str, "Table"]]:
        return ((key, self.table(key)) for key in self.values)
