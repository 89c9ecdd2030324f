"""What study asks of a language's package."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from study.calling.ways import Calling
from study.languages.adapter import Draft, Prepared, Redirected, Shortcut
from study.languages.spelling import Spelling
from study.messages import Message
from study.model import Version

if TYPE_CHECKING:
    import tree_sitter

    from study.calling.guessing import Sketch
    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake


class LanguageSupport(Protocol):
    @property
    def spelling(self) -> Spelling | None:
        """How it writes a signature. None if it has no driver for functions."""

    @property
    def has_meter(self) -> bool: ...

    @property
    def remedies(self) -> Mapping[str, str]:
        """By remark, what to write instead."""

    @property
    def redefines_names(self) -> bool:
        """Whether a second function of one name replaces the first, where others would overload it."""

    @property
    def wraps_integers(self) -> bool:
        """Whether a signed integer may stand for an unsigned one of the same bits."""

    @property
    def has_only_doubles(self) -> bool:
        """Whether its usual numbers round a whole number above 2**53."""

    def prepare(self, draft: Draft) -> Prepared:
        """A member's text as a program that reads standard input. Raises MissingToolchain."""

    def shortcut(self, tool: str, command: tuple[str, ...], code: str) -> Shortcut | None:
        """What would make this command build such code more quickly."""

    def versions(self, code: str, calling: Calling | None) -> tuple[Version, ...]:
        """Each approach in a function's file, if it has several."""

    def sketch(self, code: str) -> "Sketch | None":
        """The function or class that the code offers to a caller."""

    def parses(self, code: str) -> bool: ...

    def helper_names(self, code: str) -> Iterator[str]:
        """The names of the files that it would take from its own folder, were they there."""

    def lack_in(self, log: str, draft: Draft) -> Message | None:
        """What a failure's log shows that this machine lacks, and how to get it."""

    def mistakes(self) -> Sequence["Mistake"]:
        """The failures that beginners meet most, each with its advice."""

    def redirect_files(self, code: str) -> Redirected | None:
        """The code with the files that it opens swapped for the test's input and output, if it opens any."""

    def has_entry_point(self, code: str) -> bool:
        """Whether it does something when it is run, and does not only define functions."""

    def is_whole_answer(self, code: str, calling: Calling | None, *, needs_input: bool) -> bool:
        """Whether it is a whole answer, and not a helper or a few lines under discussion."""

    def comments(self, code: str) -> Iterator[tuple[int, str]]:
        """The numbered lines of comments and docstrings."""

    def tree_for_analysis(self, code: str) -> "tree_sitter.Node | None":
        """With macros expanded. None where study does not read this language's approaches."""

    def with_meter(self, code: str, probing: "Probing") -> str:
        """A copy that counts its own steps and cells, and reports them as `meter.READING` reads."""
