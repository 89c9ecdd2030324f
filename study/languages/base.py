"""What most languages have in common. Each package's `language.py` subclasses one of these.

Every `check` loads `language.py`, so it imports its other modules only on use.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from study.calling.ways import Calling
from study.languages.adapter import Draft, Prepared, Redirected, Shortcut
from study.languages.spelling import Spelling
from study.languages.toolchain import MissingToolchain
from study.messages import Message, Phrase, joined, msg
from study.model import Note, Version
from study.syntax.source import Source

if TYPE_CHECKING:
    from tree_sitter import Node

    from study.calling.guessing import Sketch
    from study.languages.candidates import Candidates
    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake
    from study.languages.outline import Outline


class BaseSupport:
    """A language whose programs start at a function called `main`."""

    source: ClassVar[type[Source]]
    # Only a language with a driver spells types, and has an outline.
    spelling: ClassVar[Spelling | None] = None
    # From a pattern in a failure's log, with a group `name`, to what this machine lacks.
    lacks: ClassVar[Mapping[str, Phrase]] = {}
    # By remark, what to write instead. A remark that is not here does not hold in this language.
    remedies: ClassVar[Mapping[str, str]] = {}
    has_meter = False
    redefines_names = False
    wraps_integers = True
    has_only_doubles = False

    def outline(self, code: str) -> "Outline":
        raise NotImplementedError

    def tidied(self, code: str) -> str:
        """A function's file without what only an IDE would take, such as unit tests."""
        return code

    def _candidates(self, code: str) -> "Candidates":
        from study.languages.candidates import Candidates

        assert self.spelling
        return Candidates(self.outline(self.tidied(code)), self.spelling)

    def prepare(self, draft: Draft) -> Prepared:
        if draft.calling and not self.spelling:
            name = draft.language.name
            raise MissingToolchain(
                msg("study cannot call a {language} function: it has no driver for one.", language=name)
            )
        notes: list[Note] = []
        if draft.is_function and self.spelling:
            from study.languages.targeting import aim

            draft, notes = aim(draft, self._candidates(draft.code))
        if draft.helpers:
            said = msg("uses {files} from its folder, and an online judge takes one file")
            names = joined(helper.name for helper in draft.helpers)
            notes.append(Note("helper-file", said.filled(files=names), rejected_online=True))
        prepared = self.adapt(draft)
        return replace(prepared, notes=(*notes, *prepared.notes))

    def adapt(self, draft: Draft) -> Prepared:
        """The language's own part of `prepare`."""
        return Prepared(draft.code)

    def shortcut(self, tool: str, command: tuple[str, ...], code: str) -> Shortcut | None:
        return None

    def versions(self, code: str, calling: Calling | None) -> tuple[Version, ...]:
        from study.languages.versions import versions_of

        return versions_of(self._candidates(code), calling) if self.spelling else ()

    def sketch(self, code: str) -> "Sketch | None":
        from study.languages.declaring import sketch_of

        return sketch_of(self._candidates(code)) if self.spelling else None

    def parses(self, code: str) -> bool:
        return not self.source(code).root.has_error

    def helper_names(self, code: str) -> Iterator[str]:
        return iter(())

    def lack_in(self, log: str, draft: Draft) -> Message | None:
        for pattern, advice in self.lacks.items():
            if found := re.search(pattern, log):
                return advice.filled(name=found["name"], command=draft.language.install)
        return None

    def mistakes(self) -> Sequence["Mistake"]:
        return ()

    def redirect_files(self, code: str) -> Redirected | None:
        return None

    def has_entry_point(self, code: str) -> bool:
        # A `main` that does not parse is still the member's attempt at one.
        return self.source(code).mentions(r"\bmain\s*\(")

    def is_whole_answer(self, code: str, calling: Calling | None, *, needs_input: bool) -> bool:
        if not calling:
            return self.is_whole_program(code, needs_input=needs_input)
        function = calling.first_method
        if function.name in code and self.defines(self.source(code), function.name):
            return True
        return bool(self.spelling) and bool(self._candidates(code).named(function))

    def defines(self, source: Source, function: str) -> bool:
        return source.defines_function(function)

    def is_whole_program(self, code: str, *, needs_input: bool) -> bool:
        return self.has_entry_point(code)

    def comments(self, code: str) -> Iterator[tuple[int, str]]:
        source = self.source(code)
        for comment in source.comments():
            lines = source.text(comment).removesuffix("\n").split("\n")
            yield from enumerate(lines, source.line_at(comment.start))

    def tree_for_analysis(self, code: str) -> "Node | None":
        return self.source(code).root

    def with_meter(self, code: str, probing: "Probing") -> str:
        raise NotImplementedError


class ScriptSupport(BaseSupport):
    """A language that runs a file from the top, so that a few stray lines look much like a program."""

    redefines_names = True
    wraps_integers = False
    # Patterns for the ways in which it prints, and reads its input.
    printing: ClassVar[str]
    reading: ClassVar[str]

    def defines(self, source: Source, function: str) -> bool:
        is_assigned = source.mentions(rf"(?<![\w.]){function}\s*=(?!=)")
        return is_assigned or super().defines(source, function)

    def is_whole_program(self, code: str, *, needs_input: bool) -> bool:
        source = self.source(code)
        if needs_input and not source.mentions(self.reading):
            return False
        return source.mentions(self.printing) and self.has_entry_point(code)
