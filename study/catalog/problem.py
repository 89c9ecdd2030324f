"""A problem as the judge sees it: limits, tests and scripts."""

import functools
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from study import files
from study.calling.ways import Calling, OneCall
from study.catalog import library, links
from study.catalog.sites import SITES, site_of
from study.labels import Label
from study.messages import Message
from study.model import Solution

if TYPE_CHECKING:
    from study.catalog.beyond import BeyondJudge
    from study.catalog.declarations import Declared

CHECKER, GENERATOR, TRAPS = "checker.py", "generate.py", "traps.py"
COMPARISONS = ("lines", "tokens", "exact", "unordered")
TOLERANCE_KINDS = ("either", "absolute", "relative")
DEFAULT_TIME_LIMIT_S = 2
DEFAULT_MEMORY_LIMIT_MB = 256
# A result has up to four levels of its own, and one more in a list of calls.
EVERY_DEPTH = frozenset(range(1, 6))
# Enough of an input to order it among others of its length.
_ORDERED_BYTES = 2000
_MOST_KEPT_BYTES = 4096


def is_called_by_study(script: str) -> bool:
    """Any other script in a problem's folder runs only if one of these imports it."""
    return script in (CHECKER, GENERATOR, TRAPS, "picture.py") or script.startswith(
        ("reference.", "validator/")
    )


def _content(source: Path | bytes) -> bytes:
    path = source if isinstance(source, Path) else None
    data = source if isinstance(source, bytes) else files.read_bytes(source, files.TEST_LIMIT)
    # PowerShell and Notepad save in other encodings, with marks that a solution would read as data.
    if not data.isascii():
        return files.decode(data, path).encode()
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


@dataclass(frozen=True)
class Test:
    """Its input and answer are in files, or given as bytes. With no answer, the reference supplies one."""

    __test__ = False

    name: str
    given: Path | bytes
    answer: Path | bytes | None = None
    # One member's sample: if it proves wrong it is left out, and does not stop everyone's judging.
    from_writeup: bool = False
    # How to speak of a test that has no file to be named after.
    title: Message | None = None
    # Failing it is a hidden bug, and no failure.
    is_beyond_judge: bool = False

    @property
    def is_from_library(self) -> bool:
        return isinstance(self.given, Path) and self.given.is_relative_to(library.FOLDER)

    def input(self) -> bytes:
        return self._read(self.given)

    def expected(self) -> bytes | None:
        return None if self.answer is None else self._read(self.answer)

    def _read(self, source: Path | bytes) -> bytes:
        if isinstance(source, bytes):
            return _content(source)
        if source in self._small_files:
            return self._small_files[source]
        content = _content(source)
        if len(content) <= _MOST_KEPT_BYTES:
            self._small_files[source] = content
        return content

    @functools.cached_property
    def _small_files(self) -> dict[Path, bytes]:
        """Each is asked for several times for every solution."""
        return {}

    @property
    def size(self) -> int:
        """The bytes of its input and its answer, without reading them."""
        parts = (self.given, self.answer or b"")
        return sum(part.stat().st_size if isinstance(part, Path) else len(part) for part in parts)

    @property
    def input_key(self) -> bytes:
        """Equal for one input with or without its last line ends. Spaces may matter, as in a picture."""
        return self.input().rstrip(b"\n")

    def order(self) -> tuple[object, ...]:
        """Smallest first: the shortest input, then numeric order."""
        data = self.input().strip()
        numbers = [int(number) for number in re.findall(rb"-?\d{1,30}", data[:_ORDERED_BYTES])]
        return len(data), numbers, self.name


@dataclass(frozen=True)
class Rules:
    """How an output is compared with the expected one."""

    compare: str = "lines"
    tolerance: float = 0
    tolerance_kind: str = "either"
    ignore_case: bool = False
    exact_integers: bool = False
    # The depths at which a function's result may come in any order. 1 is the outermost list.
    any_order: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Quantity:
    """What a write-up's closed form should count: its values for n = 1, 2, 3 and so on."""

    name: Message
    values: tuple[int, ...]


class Brief(NamedTuple):
    """All of a problem that bears on reading a solution. Unlike its tests, this is small enough to send."""

    calling: Calling | None
    approaches: tuple[Label, ...]
    has_tests: bool

    @property
    def tests_whole_programs(self) -> bool:
        return self.has_tests and not self.calling

    def entry_of(self, solution: Solution) -> str | None:
        """The function from which a solution is read, if it has only one."""
        if self.calling and not isinstance(self.calling, OneCall):
            return None
        if solution.version:
            return solution.version.function
        return self.calling.first_method.name if self.calling else None


@dataclass(frozen=True)
class Problem:
    id: str
    title: str = ""
    other_titles: tuple[str, ...] = ()
    url: str = ""
    folder: Path | None = None
    time_limit: float = DEFAULT_TIME_LIMIT_S
    memory_limit: float = DEFAULT_MEMORY_LIMIT_MB
    rules: Rules = field(default_factory=Rules)
    sizes: tuple[int, int] | None = None
    values: tuple[int, int] | None = None
    calling: Calling | None = None
    tests: tuple[Test, ...] = ()
    # File name to path: the problem's own scripts laid over those that it borrows.
    scripts: dict[str, Path] = field(default_factory=dict)
    parameters: str = "{}"
    siblings: tuple[str, ...] = ()
    quantity: Quantity | None = None
    validator_flags: tuple[str, ...] = ()
    # Its `[input]`.
    declared: "Declared | None" = None
    beyond_judge: "BeyondJudge | None" = None
    approaches: tuple[Label, ...] = ()
    stored_tests_only: bool = False

    @property
    def identity(self) -> tuple[object, ...]:
        """Tells apart the variants of a problem that one command judges against."""
        return self.id, self.folder, self.tests, self.calling, self.rules, self.stored_tests_only

    def with_only(self, *tests: Test) -> "Problem":
        return replace(self, tests=tests, stored_tests_only=True)

    @property
    def is_from_library(self) -> bool:
        return self.folder is not None and self.folder.parent == library.FOLDER

    @property
    def own_tests(self) -> tuple[Test, ...]:
        """Those that the group gave."""
        return tuple(test for test in self.tests if not test.is_from_library)

    def without_library(self) -> "Problem":
        """A built-in problem with nothing left but its names and the group's own files."""
        scripts = {
            name: path for name, path in self.scripts.items() if not path.is_relative_to(library.FOLDER)
        }
        return Problem(
            self.id, self.title, self.other_titles, self.url, tests=self.own_tests, scripts=scripts
        )

    @property
    def has_generator(self) -> bool:
        """One that makes tests. Plain `sizes` and `values` say too little to blame anybody on."""
        return not self.stored_tests_only and (self.declared is not None or GENERATOR in self.scripts)

    @property
    def validator_files(self) -> list[Path]:
        return [path for name, path in self.scripts.items() if name.startswith("validator/")]

    @property
    def has_checker(self) -> bool:
        return CHECKER in self.scripts or bool(self.validator_files)

    @property
    def has_tests(self) -> bool:
        return bool(self.tests) or (self.has_generator and (self.has_checker or self.reference is not None))

    @property
    def site(self) -> str | None:
        return site_of(self.id) or site_of(links.find_problem(self.url))

    @property
    def is_on_a_function_site(self) -> bool:
        return self.site is not None and SITES[self.site].calls_functions

    @property
    def takes_input(self) -> bool:
        return not self.tests or any(test.input().strip() for test in self.tests)

    @property
    def reference(self) -> Path | None:
        return next((path for name, path in self.scripts.items() if name.startswith("reference.")), None)

    @property
    def brief(self) -> Brief:
        return Brief(self.calling, self.approaches, self.has_tests)

    def entry_of(self, solution: Solution) -> str | None:
        return self.brief.entry_of(solution)

    def has_files_in(self, folder: Path) -> bool:
        """Whether any of its scripts or inputs, its own or borrowed, lies there."""
        sources = [*self.scripts.values(), *(test.given for test in self.tests)]
        return any(isinstance(source, Path) and source.is_relative_to(folder) for source in sources)
