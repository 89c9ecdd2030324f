"""What an adapter is given and what it returns."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from study.calling.ways import Calling
from study.languages.table import Language
from study.languages.target import Target
from study.messages import Message, msg
from study.model import Helper, Note


@dataclass(frozen=True)
class Draft:
    code: str
    language: Language
    calling: Calling | None = None
    site: str | None = None
    # A function whose problem has no signature yet: it can be compiled, not called.
    build_only: bool = False
    # Which of several approaches in the file to call, if not the one that decides.
    version: int | None = None
    helpers: tuple[Helper, ...] = ()
    # What stands for `calling` in this file. `prepare` finds it before it asks the language's adapter.
    target: Target | None = None

    @property
    def is_function(self) -> bool:
        return self.calling is not None or self.build_only

    @property
    def helper_files(self) -> dict[str, str]:
        return {helper.name: helper.code for helper in self.helpers}


@dataclass(frozen=True)
class Prepared:
    """The files to build. The member's lines keep their numbers in `code`."""

    code: str
    extra_files: dict[str, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    # The class to start, for `{main}`.
    main: str = ""
    # The file that holds `code`, if it is not the language's usual one.
    source: str | None = None
    extra_flags: tuple[str, ...] = ()
    # A command to run after the language's own build.
    extra_build: tuple[str, ...] = ()
    # The folders of the installed libraries that it may use.
    libraries: tuple[Path, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    # Its function returns an array and no length, so its driver reads the answer's after the arguments.
    needs_answer_lengths: bool = False
    # Whether one start can serve many inputs.
    starts_warm: bool = False
    # The source of a program that is then started in its place, unless it does that job itself.
    warm_host: str = ""
    host_env: dict[str, str] = field(default_factory=dict)


class Shortcut(NamedTuple):
    """A file that is made once and makes every build quicker, such as a precompiled header."""

    # Within the folder that keeps it.
    path: str
    # A command that makes it as `{program}`, from a `{source}` with this name and text.
    making: tuple[str, ...]
    source_name: str
    source: str
    # What a build adds to use it. `{shortcut}` is the folder.
    flags: tuple[str, ...]
    # Whether a damaged one can show as an error on a line of the member's.
    can_mislead: bool


class Redirected(NamedTuple):
    """The code with the files that it opens swapped for the test's input and output."""

    code: str
    notes: tuple[Note, ...]


def rejected_online(code: str, habit: Message, line: int | None = None) -> Note:
    """The note for something that study adapts, and a judge's site would not."""
    message = msg("{habit}: an online judge would reject this", habit=habit)
    return Note(code, message, line, rejected_online=True)
