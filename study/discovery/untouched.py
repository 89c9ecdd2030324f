"""Knowing a starter file in which its member has not written a line yet."""

import functools
import glob
import re
from fnmatch import fnmatchcase

from study.cache import Cache
from study.messages import LOCALES
from study.model import Solution
from study.workspace.root import Workspace
from study.workspace.templates import STARTER_KINDS, find_template, own_starters, starter_name

_STATEMENT_OR_COMMENT = re.compile(r"{%.*?%}|{#.*?#}", re.DOTALL)
_EXPRESSION = re.compile(r"{{.*?}}", re.DOTALL)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|(?://|#|--)[^\n]*", re.DOTALL)
_FILLED_IN = "\0"


def _squeezed_lines(text: str) -> list[str]:
    return ["".join(line.split()) for line in text.split("\n") if line.strip()]


def _line_patterns(template: str) -> set[str]:
    """With a mark wherever the template fills something in."""
    text = _EXPRESSION.sub(_FILLED_IN, _STATEMENT_OR_COMMENT.sub("", template))
    # A line that is all filled in would fit anything.
    return {line for line in _squeezed_lines(text) if line.strip(_FILLED_IN)}


def _fits(line: str, pattern: str) -> bool:
    opening, _, _ = pattern.partition(_FILLED_IN)
    return line.startswith(opening) and fnmatchcase(line, glob.escape(pattern).replace(_FILLED_IN, "*"))


def _has_only_comments(solution: Solution) -> bool:
    """As a file has that a bot, or its member, made to be filled in later."""
    return not _COMMENT.sub("", solution.code).strip()


class Starters:
    """The lines that `study new` writes, in any locale, taken from the templates' text."""

    def __init__(self, workspace: Workspace, cache: Cache | None = None) -> None:
        self._workspace = workspace
        self._cache = cache
        self._patterns = functools.cache(self._kept_patterns)

    def _kept_patterns(self, extension: str) -> set[str]:
        """Reading the templates would be much of a `check` with little to do."""
        if not self._cache:
            return self._read_patterns(extension)
        key = ("starter lines", extension, own_starters(self._workspace))
        return self._cache.remember(key, lambda: self._read_patterns(extension))

    def _read_patterns(self, extension: str) -> set[str]:
        names = [starter_name(kind, extension) for kind in STARTER_KINDS]
        found = (find_template(self._workspace, name, locale) for name in names for locale in LOCALES)
        templates = filter(None, found)
        return {pattern for template in templates for pattern in _line_patterns(template.read())}

    def is_untouched(self, solution: Solution) -> bool:
        if solution.unreadable:
            return False
        if _has_only_comments(solution):
            return True
        if not solution.problem:
            return False
        patterns = self._patterns(self._workspace.languages[solution.language].extensions[0])

        def was_given(line: str) -> bool:
            return any(_fits(line, pattern) for pattern in patterns)

        return all(map(was_given, _squeezed_lines(solution.code)))
