"""`study problem list`: the problems that a group has, has solved, or could take from the library."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from study.catalog.problem import Problem
from study.discovery.index import Index
from study.files import fold
from study.labels import LABELS
from study.messages import LOCALES
from study.workspace.root import Workspace


@dataclass(frozen=True)
class Listed:
    problem: Problem
    solvers: tuple[str, ...]

    @property
    def is_in_use(self) -> bool:
        return bool(self.solvers or self.problem.own_tests) or not self.problem.is_from_library


def _is_about(problem: Problem, word: str) -> bool:
    approaches = [LABELS[label].title.render(locale) for label in problem.approaches for locale in LOCALES]
    texts = (problem.id, problem.title, *problem.other_titles, *problem.approaches, *approaches)
    return any(fold(word) in fold(text) for text in texts)


def list_problems(workspace: Workspace, words: Sequence[str] = ()) -> list[Listed]:
    """Those with all the words. The group's come last, where a terminal leaves them in view."""
    catalog = workspace.problems
    solvers = defaultdict(set)
    for entry in Index(workspace).entries:
        if entry.problem and entry.member:
            solvers[entry.problem].add(entry.member)
    named = catalog.known(" ".join(words)) if words else None
    problems = (catalog.readable(name) for name in sorted({*catalog.ids, *solvers}))
    found = [
        Listed(problem, tuple(sorted(solvers[problem.id])))
        for problem in problems
        if problem.id == named or all(_is_about(problem, word) for word in words)
    ]
    return sorted(found, key=lambda listed: listed.is_in_use)
