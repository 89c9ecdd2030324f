"""The files beside a solution that it imports, and that are no solutions themselves."""

import functools
import os
import posixpath
import re
from pathlib import Path

from study.discovery.index import Entry, Index
from study.errors import StudyError
from study.languages.registry import support_for
from study.model import Helper

_SITES_OWN_NAMES = re.compile(r"\bclass\s+Solution\b|\bsolution\s*\(")


class Helpers:
    def __init__(self, index: Index) -> None:
        self._index = index
        # Asking for a name would find it in any letter case on Windows and macOS.
        self._names_in = functools.cache(os.listdir)

    def _is_an_answer(self, name: str, code: str, user: Entry) -> bool:
        workspace = self._index.workspace
        problem = workspace.problems.readable(user.problem)
        language = workspace.languages.of_file(name)
        if not language:
            return False
        if not problem.has_tests and not problem.calling and _SITES_OWN_NAMES.search(code):
            return True
        return support_for(language.id).is_whole_answer(
            code, problem.calling, needs_input=problem.takes_input
        )

    def _read(self, name: str, user: Entry) -> Helper | None:
        path = posixpath.join(posixpath.dirname(user.path), name)
        entry = self._index.at(path) or self._index.loose(path, user.clues.file.with_name(name))
        if entry.member and user.member and entry.member != user.member:
            return None
        try:
            code = entry.clues.read()
        except StudyError:
            return None
        return None if self._is_an_answer(name, code, user) else Helper(name, code)

    def _beside(self, file: Path, code: str, language: str) -> list[str]:
        names = set(support_for(language).helper_names(code)) - {file.name}
        return sorted(names.intersection(self._names_in(os.path.dirname(file)))) if names else []

    def of(self, user: Entry, code: str, language: str) -> tuple[Helper, ...]:
        """With the helpers' own helpers."""
        found: dict[str, Helper | None] = {}
        texts = [code]
        for text in texts:
            for name in self._beside(user.clues.file, text, language):
                if name not in found and (helper := found.setdefault(name, self._read(name, user))):
                    texts.append(helper.code)
        return tuple(filter(None, found.values()))
