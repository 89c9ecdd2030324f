"""`study new`: a write-up and a starter file, wherever the group's layout puts them."""

import posixpath
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from study import files
from study.catalog import links
from study.catalog.catalog import unknown_problem
from study.catalog.folders import statement_of
from study.catalog.problem import Problem
from study.catalog.sites import SITES, site_named, site_of
from study.commands.shared.starters import starter_for
from study.discovery.index import Index
from study.discovery.names import read_name
from study.discovery.selecting import on_usual_site, title_suggestion, titled
from study.discovery.whoever import whoever_is_here
from study.discovery.words import NOBODY
from study.errors import StudyError, suggest
from study.languages.table import Language
from study.messages import Message, msg
from study.model import ProblemMatch, ProblemSource
from study.reporting.pages import Pages
from study.workspace.root import Workspace

_DEFAULT_LANGUAGE = "python"


@dataclass(frozen=True)
class Request:
    problem: str
    title: str | None
    member: str | None
    language: str | None
    topic: str


@dataclass(frozen=True)
class Scaffolded:
    # Each file of the submission, and whether it is new.
    written: dict[str, bool]
    problem: Problem
    statement: str
    # For a new problem whose name is nearly a known one's title.
    suggestion: Message | None


def _unclear_number(index: Index, number: str) -> StudyError:
    known = sorted({*index.workspace.problems.ids, *index.problems_in_use})
    ids = [problem for problem in known if problem == f"{site_of(problem)}-{number}"]
    hint = msg(
        "{suggestion} Name the judge too, or set `site` in study.toml.",
        suggestion=suggest(ids or [f"boj-{number}", f"programmers-{number}"]),
    )
    return StudyError(msg("{number} does not say which judge's problem it is", number=number), hint=hint)


def _refuse_unless_new(index: Index, name: str) -> None:
    """Any name will do for a new problem, unless it is a bare number or looks like a slip for a known one."""
    if name.isdecimal():
        raise _unclear_number(index, name)
    if suggestion := index.workspace.problems.suggestion(name):
        hint = msg("{suggestion} If it is a new one, `study problem add` it first.", suggestion=suggestion)
        raise unknown_problem(name, hint)


def _title_in_use(index: Index, problem: str | None) -> str:
    titles = (entry.match.title for entry in index.entries if entry.match and entry.problem == problem)
    return next(filter(None, titles), "")


def _linked_already(index: Index, name: str) -> str | None:
    """The folder of a problem whose write-up has this link, though the link would be given another id."""
    catalog = index.workspace.problems
    if (
        not links.URL.fullmatch(name)
        or catalog.known(name)
        or catalog.canonical(name) in index.problems_in_use
    ):
        return None
    posts = (entry for entry in index.entries if entry.is_markdown and not site_of(entry.problem))
    return next((entry.problem for entry in posts if links.URL.findall(entry.clues.text)[:1] == [name]), None)


def _problem(index: Index, name: str) -> ProblemMatch:
    if not name.strip():
        raise StudyError(msg("the problem has no name"), hint=msg("Give an id such as boj-9655, or a link."))
    catalog = index.workspace.problems
    name = on_usual_site(index, name) or name
    problem = _linked_already(index, name) or catalog.resolve(name, index.problems_in_use)
    problem = index.canonical(problem) if problem and site_of(problem) else problem or titled(index, name)
    if not problem:
        _refuse_unless_new(index, name)
    url = name if links.URL.fullmatch(name) else ""
    return catalog.match(problem or name, ProblemSource.OPTION, title=_title_in_use(index, problem), url=url)


def member_named(index: Index, name: str | None) -> str:
    return (index.people.find(name) or name) if name else whoever_is_here(index)


def _usual_language(index: Index, member: str) -> Language:
    languages = index.workspace.languages
    listed = index.workspace.settings.members.get(member)
    if listed and listed.language:
        return languages[listed.language]
    own_files = (entry.path for entry in index.entries if entry.member == member)
    used = Counter(filter(None, map(languages.of_file, own_files)))
    return max(used, key=used.__getitem__, default=languages[_DEFAULT_LANGUAGE])


def _current_week(index: Index) -> str:
    settings = index.workspace.settings
    if number := settings.period_of(settings.today()).number:
        return str(number)
    return max((place.week for place in index.placement.places.values() if place.week), key=int, default="1")


def _folder_for(index: Index, site: str) -> str:
    """As the group spells it."""
    folders = Counter(name for path in index.placement.places for name in path.split("/")[:-1])
    spellings = [name for name, _ in folders.most_common() if site_named(name) == site]
    return spellings[0] if spellings else SITES[site].folder or site


def _names_a_problem(index: Index, folder: str) -> bool:
    """A topic's folder may hold only one problem so far."""
    name = read_name(folder)
    return (
        name.has_problem_number or not NOBODY.covers(folder) or bool(index.workspace.problems.known(folder))
    )


def _shared_folder(index: Index, problem: str) -> str | None:
    """Where others have put their solutions, in a layout with a folder for each problem."""
    if not index.workspace.settings.layout.patterns[0].endswith("{problem}/{member}"):
        return None
    problems_by_folder = defaultdict(set)
    for entry in index.entries:
        if entry.clues.place and entry.clues.place.is_signed:
            problems_by_folder[posixpath.dirname(entry.path)].add(entry.problem)
    folders = (folder for folder, problems in problems_by_folder.items() if problems == {problem})
    return next((folder for folder in folders if _names_a_problem(index, posixpath.basename(folder))), None)


def _new_stem(index: Index, problem: str, member: str, topic: str) -> str:
    settings = index.workspace.settings
    if folder := _shared_folder(index, problem):
        return f"{folder}/{files.safe_name(member)}"
    site = site_of(problem)
    # A group that only solves LeetCode names its folders by the bare slug.
    if not settings.layout.is_default and site == settings.site == "leetcode":
        problem = problem.removeprefix("leetcode-")
    own_paths = [entry.path for entry in index.entries if entry.member == member]
    return settings.layout.new_stem(
        like=own_paths[-1] if own_paths else "",
        member=files.safe_name(member),
        problem=problem,
        topic=files.safe_name(topic),
        week=_current_week(index),
        site=_folder_for(index, site) if site else "etc",
    )


def _existing_source(index: Index, problem: str, member: str, folder: str) -> str | None:
    for entry in index.entries:
        is_same_work = entry.member == member and entry.problem == problem
        if is_same_work and not entry.is_markdown and entry.path.startswith(f"{folder}/"):
            return entry.path
    return None


def _writeup_in(index: Index, folder: str) -> str:
    """The one that is there, under any name: a new README.md would take its place."""
    posts = (entry.path for entry in index.entries if entry.is_markdown)
    return next(
        (path for path in posts if files.nfc(posixpath.dirname(path)) == folder), f"{folder}/README.md"
    )


def scaffold(workspace: Workspace, request: Request) -> Scaffolded:
    workspace.require_existing()
    index = Index(workspace)
    match = _problem(index, request.problem)
    match = replace(match, title=request.title or match.title)
    problem = workspace.problems[match.problem]
    member = member_named(index, request.member)
    language = (
        workspace.languages.require(request.language) if request.language else _usual_language(index, member)
    )
    stem = _new_stem(index, problem.id, member, request.topic)
    folder = posixpath.dirname(stem)
    existing = None if request.language else _existing_source(index, problem.id, member, folder)
    source = existing or stem + language.extensions[0]
    writeup = _writeup_in(index, folder) if workspace.settings.layout.own_folders else f"{stem}.md"
    page = Pages(workspace).page(
        "writeup.md", workspace.root / writeup, problem=match, member=member, solution=source
    )
    # Both are rendered before either is written, so that a broken template leaves nothing behind.
    texts = {writeup: page.text, source: starter_for(index, problem, language)}
    files.refuse_escape(workspace.root / folder, workspace.root)
    written = {path: files.create(workspace.root / path, text) for path, text in texts.items()}
    is_new = not (problem.folder or site_of(problem.id) or problem.id in index.problems_in_use)
    suggestion = title_suggestion(workspace.problems, request.problem) if is_new else None
    return Scaffolded(written, problem, statement_of(problem, workspace.settings.locale), suggestion)
