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
    """As globs, with a `*` wherever the template fills something in."""
    text = _EXPRESSION.sub(_FILLED_IN, _STATEMENT_OR_COMMENT.sub("", template))
    # A line that is all filled in would fit anything.
    lines = [line for line in _squeezed_lines(text) if line.strip(_FILLED_IN)]
    return {glob.escape(line).replace(_FILLED_IN, "*") for line in lines}


def _has_only_comments(solution: Solution) -> bool:
    """As a file has that a bot, or its member, made to be filled in later."""
    return not _COMMENT.sub("", solution.code).strip()


class Starters:
    """The lines that `study new` writes, in any locale, taken from the templates' text."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._patterns = functools.cache(self._read_patterns)

    def _read_patterns(self, extension: str) -> set[str]:
        names = [starter_name(kind, extension) for kind in STARTER_KINDS]
        found = (find_template(self._workspace, name, locale) for name in names for locale in LOCALES)
        templates = filter(None, found)
        return {pattern for template in templates for pattern in _line_patterns(template.read())}

    @functools.cached_property
    def _own(self) -> dict[str, str]:
        return own_starters(self._workspace)

    def is_untouched_by_cache(self, solution: Solution, cache: Cache) -> bool:
        """From the cache, since reading the templates would be much of a `check` with nothing to do."""
        extension = self._workspace.languages[solution.language].extensions[0]
        key = ("untouched", solution.code, solution.unreadable, bool(solution.problem), extension, self._own)
        return cache.remember(key, lambda: self.is_untouched(solution))

    def is_untouched(self, solution: Solution) -> bool:
        if solution.unreadable:
            return False
        if _has_only_comments(solution):
            return True
        if not solution.problem:
            return False
        patterns = self._patterns(self._workspace.languages[solution.language].extensions[0])

        def was_given(line: str) -> bool:
            return any(fnmatchcase(line, pattern) for pattern in patterns)

        return all(map(was_given, _squeezed_lines(solution.code)))
