"""Reading the chosen files into solutions and write-ups."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from study.discovery.attempts import is_attempt
from study.discovery.helpers import Helpers
from study.discovery.index import Entry, Index
from study.errors import StudyError
from study.messages import Message, msg
from study.model import Finding, ProblemMatch, Role, Solution, Writeup
from study.writeups.accounts import declared_topic
from study.writeups.markdown import Document
from study.writeups.programs import essence, programs_in, sole_program

# Many groups title a post like its branch: `12-member-a`.
_ROUND_AND_MEMBER = re.compile(r"\d+-(?P<member>\S+)")


@dataclass(frozen=True)
class Found:
    solutions: tuple[Solution, ...] = ()
    writeups: tuple[Writeup, ...] = ()
    warnings: tuple[StudyError, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not self.solutions and not self.writeups


def _why_unreadable(error: StudyError) -> Message:
    return msg("the file {complaint}. {hint}", complaint=error.message, hint=error.hint)


def _source(index: Index, entry: Entry) -> Solution:
    language = index.workspace.languages.of_file(entry.path)
    assert language
    solution = Solution(
        path=entry.path,
        language=language.id,
        code="",
        member=entry.member,
        match=entry.match,
        role=Role.ATTEMPT if is_attempt(entry) else Role.SOLUTION,
        topic=entry.topic,
        writeup=next((other.path for other in index.submitted_with(entry) if other.is_markdown), None),
    )
    try:
        code = entry.clues.read()
    except StudyError as error:
        return replace(solution, unreadable=_why_unreadable(error))
    beside = index.placement.text(solution.writeup) if solution.writeup else ""
    topic = declared_topic(code) or declared_topic(beside) or entry.topic
    return replace(solution, code=code, topic=topic, encoding=entry.clues.encoding_of(code))


def _member_in_title(document: Document) -> str | None:
    found = _ROUND_AND_MEMBER.fullmatch(document.headings[0].text) if document.headings else None
    return found["member"] if found else None


def _is_by_outsider(index: Index, program: Solution) -> bool:
    return program.role is Role.REVIEW and not index.people.find(program.member or "")


def _fenced_programs(
    index: Index, entry: Entry, writeup: Writeup, document: Document
) -> tuple[Solution, ...]:
    """Beside a source file they are earlier attempts. In a group's repository, only members' code is run."""
    if not document.fences:
        return ()
    workspace = index.workspace
    sources = [_source(index, other) for other in index.submitted_with(entry) if not other.is_markdown]
    like = Solution(
        path=entry.path,
        language="",
        code="",
        member=writeup.member,
        match=writeup.match,
        role=Role.ATTEMPT if sources else Role.SOLUTION,
        topic=writeup.topic,
        writeup=entry.path,
    )
    problem = workspace.problems.readable(writeup.problem) if writeup.problem else None
    known = {essence(source.code) for source in sources}
    programs = programs_in(document, like, problem, workspace.languages, known)
    return tuple(
        program for program in programs if not (entry.submission and _is_by_outsider(index, program))
    )


def _code_only(index: Index, entry: Entry, blank: Writeup, document: Document) -> Found:
    """Markdown that is no write-up may still be a member's only copy of a solution."""
    has_source = any(not other.is_markdown for other in index.submitted_with(entry))
    is_signed = entry.clues.place is not None and entry.clues.place.is_signed
    if has_source or not (entry.match or is_signed):
        return Found()
    like = Solution(entry.path, "", "", member=entry.member, match=entry.match, topic=entry.topic)
    if program := sole_program(document, like, index.workspace.languages):
        return Found((program,))
    programs = _fenced_programs(index, entry, blank, document)
    return Found(tuple(replace(program, writeup=None) for program in programs))


def _post(index: Index, entry: Entry) -> Found:
    blank = Writeup(entry.path, entry.member, entry.match, topic=entry.topic)
    try:
        text = entry.clues.read()
    except StudyError as error:
        finding = Finding("error", "unreadable", _why_unreadable(error))
        return Found(writeups=(replace(blank, findings=(finding,)),))
    reader = index.reader(text)
    if entry.clues.adopted_place and not reader.is_writeup:
        return _code_only(index, entry, blank, reader.document)
    writeup = reader.read(replace(blank, text=text, member=entry.member or _member_in_title(reader.document)))
    if (encoding := entry.clues.encoding_of(text)) and not encoding.is_likely:
        writeup = replace(
            writeup, findings=(Finding("warning", "encoding", encoding.doubt), *writeup.findings)
        )
    return Found(_fenced_programs(index, entry, writeup, reader.document), (writeup,))


def _with_declared_topic(solution: Solution, topics: dict[str | None, str]) -> Solution:
    """A reviewer's program does not share the topic that the author declared."""
    topic = "" if solution.role is Role.REVIEW else topics.get(solution.writeup) or solution.topic
    return solution if topic == solution.topic else replace(solution, topic=topic)


def _with_helpers(index: Index, helpers: Helpers, entry: Entry) -> Solution:
    solution = _source(index, entry)
    return replace(solution, helpers=helpers.of(entry, solution.code, solution.language))


def _helper_paths(solutions: Iterable[Solution]) -> set[str]:
    """Two files that import each other are both judged, since neither is known to be the helper."""
    used = {
        (solution.path, posixpath.join(posixpath.dirname(solution.path), helper.name))
        for solution in solutions
        for helper in solution.helpers
    }
    return {helper for user, helper in used if (helper, user) not in used}


def users_of(index: Index, entry: Entry) -> list[Entry]:
    """The files of its submission whose helper it is."""
    others = [other for other in index.submitted_with(entry) if other is not entry and not other.is_markdown]
    helpers = Helpers(index)
    return [other for other in others if entry.path in _helper_paths([_with_helpers(index, helpers, other)])]


def read_entries(index: Index, entries: Iterable[Entry], option: ProblemMatch | None = None) -> Found:
    """`option` is the problem that the user says they solve."""
    solutions: list[Solution] = []
    writeups: list[Writeup] = []
    helpers = Helpers(index)
    for entry in entries:
        if option:
            entry = replace(entry, match=index.identify(replace(entry.clues, option=option)))
        found = _post(index, entry) if entry.is_markdown else Found((_with_helpers(index, helpers, entry),))
        solutions += found.solutions
        writeups += found.writeups
    topics: dict[str | None, str] = {writeup.path: writeup.topic for writeup in writeups}
    helper_paths = _helper_paths(solutions)
    mains = (solution for solution in solutions if solution.path not in helper_paths)
    return Found(tuple(_with_declared_topic(solution, topics) for solution in mains), tuple(writeups))
