"""Choosing the solutions and write-ups that a command is about."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from study.catalog import links
from study.catalog.catalog import Catalog, answers_to_title, unknown_problem
from study.discovery.index import Entry, Index
from study.discovery.placement import SUBMISSIONS
from study.discovery.similar import Titles
from study.discovery.submissions import Found, read_entries, users_of
from study.discovery.whoever import whoever_is_here
from study.errors import StudyError, suggest
from study.files import fold
from study.messages import Message, msg
from study.model import ProblemMatch, ProblemSource
from study.workspace.marks import SETTINGS_FILE
from study.workspace.root import Workspace, absolute, is_markdown


def on_usual_site(index: Index, name: str) -> str | None:
    """The id on the group's usual judge for a bare number, or for a slug that members have solved."""
    site = index.workspace.settings.site
    problem = f"{site}-{name}"
    if site and (name.isdecimal() or problem in index.problems_in_use):
        return problem
    return None


def _goes_by(entry: Entry, name: str) -> bool:
    """A file is often named after its problem's title."""
    place = entry.clues.place
    titles = (entry.match.title if entry.match else "", place.problem if place else "")
    return any(answers_to_title(title, name) for title in titles)


def titled(index: Index, name: str) -> str | None:
    """The problem with this title, among those that have a folder or that somebody has solved."""
    solved = {entry.problem for entry in index.entries if entry.problem and _goes_by(entry, name)}
    problems = sorted(solved | set(index.workspace.problems.titled(name)))
    if len(problems) > 1:
        raise StudyError(msg("several problems are called {name!r}", name=name), hint=suggest(problems))
    return next(iter(problems), None)


def title_suggestion(catalog: Catalog, name: str) -> Message | None:
    """For a title with a slip in it. Different problems have close titles too, so this only hints."""
    titles = Titles(catalog.folded_titles).mistyped_as(fold(name))
    problems = sorted({problem for title in titles for problem in catalog.titled(title)})
    return suggest(problems) if problems else None


def _any_suggestion(catalog: Catalog, name: str) -> Message | None:
    return catalog.suggestion(name) or title_suggestion(catalog, name)


def _problem_called(index: Index, name: str) -> str | None:
    """The group's usual judge may be left off a problem that somebody has solved."""
    catalog, in_use = index.workspace.problems, index.problems_in_use
    on_usual_site = f"{index.workspace.settings.site}-{name}"
    if on_usual_site in in_use and not catalog.known(name):
        name = on_usual_site
    return catalog.resolve(name, in_use) or titled(index, name)


def named_problem(index: Index, name: str) -> ProblemMatch:
    """The problem that a user typed."""
    catalog = index.workspace.problems
    problem = _problem_called(index, name)
    if not problem:
        advice = msg("See `study problem list`, or make it with `study problem add`.")
        raise unknown_problem(name, _any_suggestion(catalog, name) or advice)
    return catalog.match(problem, ProblemSource.OPTION)


def solvers(index: Index, problems: Collection[str | None]) -> Found:
    return read_entries(
        index, (entry for entry in index.entries if entry.problem and entry.problem in problems)
    )


def _own(index: Index, entries: list[Entry]) -> list[Entry]:
    try:
        member = whoever_is_here(index)
    except StudyError:
        return []
    return [entry for entry in entries if entry.member == member]


def _files_meant(index: Index, path: Path, *, prefers_own: bool) -> list[Path]:
    if os.path.lexists(path) or not index.workspace.exists:
        return [path]
    # As a path, a link has lost one of its slashes.
    name = re.sub("^(https?:)/", r"\1//", path.as_posix())
    is_a_file_name = index.workspace.is_readable_kind(name) and not links.URL.match(name)
    problem = None if is_a_file_name else _problem_called(index, name)
    if not problem:
        return [path]
    entries = [entry for entry in index.entries if entry.problem == problem]
    if not entries:
        hint = msg("Start one with `study new {problem}`.", problem=problem)
        raise StudyError(msg("there is no solution to {problem} yet", problem=problem), hint=hint)
    own = _own(index, entries) if prefers_own else []
    return [entry.clues.file for entry in own or entries]


def paths_meant(index: Index, paths: Sequence[Path], *, prefers_own: bool = False) -> list[Path]:
    """A problem's name stands for its submissions. With `prefers_own`, for the user's, if there is one."""
    return [file for path in paths for file in _files_meant(index, path, prefers_own=prefers_own)]


def _require_usable(workspace: Workspace, path: Path) -> None:
    shown = workspace.relative(path)
    if not path.exists() and not path.is_symlink():
        catalog = workspace.problems
        hint = _any_suggestion(catalog, path.name) or msg("Check the path.")
        if catalog.known(path.name):
            hint = msg("For a problem, write --problem {name}.", name=path.name)
        raise StudyError(msg("does not exist"), path=shown, hint=hint)
    if not path.is_dir() and not workspace.is_readable_kind(path.name):
        hint = msg("See `study doctor` for languages.")
        raise StudyError(msg("is neither source code nor markdown"), path=shown, hint=hint)


def _entries_at(index: Index, path: Path) -> list[Entry]:
    """What the layout places there. Failing that its source files, and failing those its markdown."""
    workspace = index.workspace
    _require_usable(workspace, path)
    files = dict(workspace.walk(path)) if path.is_dir() else {workspace.relative(path): path}
    if placed := list(filter(None, map(index.at, files))):
        return placed
    sources = [name for name in files if not is_markdown(name)]
    return [index.loose(name, files[name]) for name in sources or files]


def _with_what_they_need(index: Index, paths: Sequence[Path]) -> Iterator[Entry]:
    for path in paths:
        for entry in _entries_at(index, absolute(path)):
            yield entry
            if not path.is_dir():
                yield from users_of(index, entry)
            yield from (other for other in index.submitted_with(entry) if other.is_markdown)


def _at_paths(index: Index, paths: Sequence[Path], option: ProblemMatch | None) -> Found:
    entries = {entry.path: entry for entry in _with_what_they_need(index, paths)}
    found = read_entries(index, entries.values(), option)
    first = paths[0]
    # A member who has not begun has an empty folder, and that is no mistake.
    if found.is_empty and not absolute(first).is_relative_to(index.workspace.root / SUBMISSIONS):
        hint = msg("Name a source file, or its folder.")
        raise StudyError(msg("holds no solution or write-up"), path=first, hint=hint)
    return found


def find(index: Index, paths: Sequence[Path] = (), problem: str | None = None) -> Found:
    """With paths, `problem` says what they solve. Without, it narrows the workspace to its solvers."""
    option = named_problem(index, problem) if problem else None
    if paths:
        return _at_paths(index, paths, option)
    index.workspace.require_existing()
    return solvers(index, {option.problem}) if option else read_entries(index, index.entries)


def unused_ties(index: Index) -> list[StudyError]:
    workspace = index.workspace
    keys = workspace.settings.ties.unused(index.placement.files)
    hint = msg("Write the path from the workspace's root, with its extension; * stands for any text.")
    return [
        StudyError(msg("[ties] has {key!r}, which matches no file", key=key), path=SETTINGS_FILE, hint=hint)
        for key in keys
        if not (workspace.root / key).is_file()
    ]
