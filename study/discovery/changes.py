"""What a branch touches, and whose work that puts to the test again."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from study.discovery.index import Index
from study.discovery.placement import is_readme
from study.discovery.submissions import Found
from study.files import nfc
from study.messages import msg
from study.model import Solution, Unplaced
from study.workspace.history import Removals
from study.workspace.root import Workspace

_SHARED = ("problems/", "templates/", ".github/", "study.toml")


class Changes(NamedTuple):
    # The files of every submission that the branch touches.
    own_paths: frozenset[str]
    retested_problems: frozenset[str]
    # The tests, templates and settings that it edits.
    shared_paths: tuple[str, ...]
    # What it does that leaves nothing to judge.
    unjudgeable: tuple[Unplaced, ...]

    def is_own(self, solution: Solution) -> bool:
        return nfc(solution.path) in self.own_paths

    def own_files(self, files: dict[str, Path]) -> dict[str, Path]:
        return {path: file for path, file in files.items() if nfc(path) in self.own_paths}

    def own_part(self, found: Found) -> Found:
        writeups = tuple(writeup for writeup in found.writeups if nfc(writeup.path) in self.own_paths)
        return Found(tuple(filter(self.is_own, found.solutions)), writeups)

    def affected_part(self, found: Found) -> Found:
        """With other members' solutions to the problems whose tests changed."""
        solutions = [
            one for one in found.solutions if self.is_own(one) or one.problem in self.retested_problems
        ]
        return Found(tuple(solutions), self.own_part(found).writeups)


def _retested_problems(workspace: Workspace, changed: set[str]) -> set[str]:
    """The problems whose folders changed, and those that borrow from them."""
    names = {path.split("/")[1] for path in changed if path.startswith("problems/")}
    borrowers = {
        problem
        for name in names
        for problem in workspace.problems.ids_with_files
        if workspace.problems.readable(problem).has_files_in(workspace.root / "problems" / name)
    }
    return names | borrowers


def _unjudgeable(index: Index, removals: Removals) -> Iterator[Unplaced]:
    """A member may delete their own solution without a word."""
    workspace = index.workspace
    authors = set(map(index.people.find, removals.authors)) | set(removals.authors)
    for path, new_path in removals.removed:
        place = workspace.settings.layout.place(path) if workspace.is_readable_kind(path) else None
        if not place or (new_path and index.at(new_path)) or (is_readme(path) and not place.own_folder):
            continue
        origin = workspace.history.origin(path)
        name = place.member or (origin.author if origin else "")
        if (member := index.people.find(name) or name) not in authors:
            yield Unplaced(path, msg("this branch deletes it, and it is {member}'s", member=member))
    for path in removals.submodules:
        yield Unplaced(
            path, msg("this branch changes that submodule, and what changed inside it is not judged")
        )


def changes_since(index: Index, base: str | None) -> Changes:
    workspace = index.workspace
    workspace.require_existing()
    changed = workspace.history.changed(base)
    # Deleting a solution touches the write-up that it leaves behind.
    bereft = {posixpath.dirname(path) for path in changed if not (workspace.root / path).exists()}
    left_behind = (entry for entry in index.entries if entry.submission and nfc(entry.submission) in bereft)
    touched = [*filter(None, map(index.at, changed)), *left_behind]
    submitted = {nfc(other.path) for entry in touched for other in index.submitted_with(entry)}
    return Changes(
        own_paths=frozenset(changed | submitted),
        retested_problems=frozenset(_retested_problems(workspace, changed)),
        shared_paths=tuple(sorted(path for path in changed if path.startswith(_SHARED))),
        unjudgeable=tuple(_unjudgeable(index, workspace.history.removals(base))),
    )
