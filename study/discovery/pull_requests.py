"""Adding what pull requests know to what the files said: dates, write-ups in bodies, and reviewers' code."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from study.discovery.attempts import is_attempt
from study.discovery.dates import round_of
from study.discovery.index import Index
from study.discovery.submissions import Found
from study.files import nfc
from study.model import DateSource, ProblemMatch, ProblemSource, Role, Solution, Writeup
from study.workspace.layout import Place
from study.workspace.people import People
from study.workspace.pulls import ChangedFile, Pull
from study.writeups import markdown
from study.writeups.markdown import Document
from study.writeups.programs import essence, programs_in
from study.writeups.reading import Reader

_LONG_BEFORE = datetime.timedelta(days=14)


def people_behind(index: Index, pulls: Sequence[Pull]) -> People:
    """With the logins that merged work reveals. Anyone can open a pull request, so open ones show nothing."""
    sightings = []
    for pull in pulls:
        if pull.is_merged and pull.author:
            entries = filter(None, (index.at(file.path) for file in pull.new_files))
            sightings += [(pull.author, entry.member) for entry in entries if entry.member]
    return index.people.with_sightings(sightings)


class _Merger:
    """Holds its own copy of what was found, while the pull requests are laid over it, oldest first."""

    def __init__(self, index: Index, people: People, found: Found) -> None:
        self._index = index
        self._workspace = index.workspace
        self._people = people
        self._solutions = list(found.solutions)
        self._writeups = {nfc(writeup.path): writeup for writeup in found.writeups}
        self._positions = defaultdict(list)
        for position, solution in enumerate(found.solutions):
            self._positions[nfc(solution.path)].append(position)
        self._programs_seen: dict[str | None, set[str]] = defaultdict(set)

    @property
    def found(self) -> Found:
        return Found(tuple(self._solutions), tuple(self._writeups.values()))

    def add(self, pull: Pull) -> None:
        member = self._people.find(pull.author)
        if not member:
            return
        touched = self._solutions_touched_by(pull)
        body = self._index.reader(pull.body)
        writeup = self._writeup_in_body(pull, member, body, touched)
        self._date_writeups(pull, writeup.date)
        describes_a_file = self._inform_new_solutions(pull, writeup, body.linked_problem)
        is_work_itself = not touched and self._is_work_itself(pull, writeup, body)
        if describes_a_file or is_work_itself:
            self._writeups[writeup.path] = writeup
        if is_work_itself:
            self._solutions += self._programs(body.document, _like_work_in(writeup), known=set())
        self._remember(writeup.problem, (solution.code for solution in touched))
        self._remember(writeup.problem, (fence.code for fence in body.document.fences))
        self._add_suggestions(pull, writeup)

    def _solutions_touched_by(self, pull: Pull) -> list[Solution]:
        return [self._solutions[position] for file in pull.files for position in self._positions[file.path]]

    def _remember(self, problem: str | None, programs: Iterable[str]) -> None:
        """So that quoting one of them in a review is not taken for a suggestion."""
        self._programs_seen[problem].update(map(essence, programs))

    def _new_places(self, pull: Pull) -> list[Place]:
        places = (self._workspace.settings.layout.place(file.path) for file in pull.new_files)
        return list(filter(None, places))

    def _is_work_itself(self, pull: Pull, writeup: Writeup, body: Reader) -> bool:
        """Its files are not merged yet, or its body is the whole submission."""
        awaits_merging = pull.is_open and bool(self._new_places(pull))
        return awaits_merging or (writeup.match is not None and body.is_writeup)

    def _problem_of_files(self, pull: Pull, touched: list[Solution]) -> ProblemMatch | None:
        for solution in touched:
            if solution.match:
                return solution.match
        places = self._new_places(pull)
        return self._workspace.problems.match(places[0].problem, ProblemSource.PATH) if places else None

    def _writeup_in_body(self, pull: Pull, member: str, body: Reader, touched: list[Solution]) -> Writeup:
        date = self._workspace.settings.date_of(pull.opened)
        rounds = filter(None, (round_of(self._index, file.path, date, pull.title) for file in pull.new_files))
        writeup = body.read(Writeup(pull.path, member, text=pull.body, date=date, round=next(rounds, None)))
        return replace(writeup, match=body.linked_problem or self._problem_of_files(pull, touched))

    def _date_writeups(self, pull: Pull, date: datetime.date | None) -> None:
        for file in pull.new_files:
            writeup = self._writeups.get(file.path)
            if writeup and not writeup.date:
                self._writeups[file.path] = replace(writeup, date=date)

    def _only_grew(self, solution: Solution, file: ChangedFile, pull: Pull) -> bool:
        """Lines appended to a file that had long been there are not new work."""
        if file.lines_gained is None or file.lines_gained >= solution.code.count("\n"):
            return False
        origin = self._workspace.history.origin(solution.path)
        return origin is not None and origin.timestamp < (pull.opened - _LONG_BEFORE).timestamp()

    def _new_solutions(self, pull: Pull, member: str | None) -> list[int]:
        positions = []
        for file in pull.new_files:
            for position in self._positions[file.path]:
                solution = self._solutions[position]
                if (
                    solution.member == member
                    and not solution.date
                    and not self._only_grew(solution, file, pull)
                ):
                    positions.append(position)
        return positions

    def _inform_new_solutions(self, pull: Pull, writeup: Writeup, linked: ProblemMatch | None) -> bool:
        """Returns whether the body became the write-up of one of them."""
        positions = self._new_solutions(pull, writeup.member)
        for position in positions:
            assert writeup.date
            solution = self._solutions[position]
            number = round_of(self._index, solution.path, writeup.date, pull.title)
            solution = replace(solution, date=writeup.date, date_source=DateSource.PULL_REQUEST, round=number)
            # With several files, the link could be any one's.
            if linked and len(positions) == 1:
                solution = self._identified_again(solution, linked)
            self._solutions[position] = _described_by(writeup, solution)
        return any(self._solutions[position].writeup == writeup.path for position in positions)

    def _identified_again(self, solution: Solution, linked: ProblemMatch) -> Solution:
        entry = self._index.at(solution.path)
        match = self._index.identify(replace(entry.clues, pull_request=linked)) if entry else None
        is_news = match and match.source is ProblemSource.PULL_REQUEST
        return replace(solution, match=match) if is_news else solution

    def _programs(self, document: Document, like: Solution, known: Set[str]) -> list[Solution]:
        problem = self._workspace.problems.readable(like.problem) if like.problem else None
        programs = programs_in(document, like, problem, self._workspace.languages, known)
        # A heading such as "Comment by" in a body proves nothing about who wrote what follows.
        return [program for program in programs if (program.member, program.role) == (like.member, like.role)]

    def _add_suggestions(self, pull: Pull, writeup: Writeup) -> None:
        if not writeup.match:
            return
        for remark in pull.remarks:
            document = markdown.parse(remark.body)
            if reviewer := self._people.find(remark.login):
                like = replace(_like_work_in(writeup), member=reviewer, role=Role.REVIEW, writeup=None)
                self._solutions += self._programs(document, like, self._programs_seen[writeup.problem])
            # An outsider's program is remembered too, so that a member who quotes it does not get it run.
            self._remember(writeup.problem, (fence.code for fence in document.fences))


def _like_work_in(writeup: Writeup) -> Solution:
    return Solution(
        path=writeup.path,
        language="",
        code="",
        member=writeup.member,
        match=writeup.match,
        date=writeup.date,
        date_source=DateSource.PULL_REQUEST,
        round=writeup.round,
        writeup=writeup.path,
    )


def _described_by(writeup: Writeup, solution: Solution) -> Solution:
    if solution.writeup or solution.problem != writeup.problem or not writeup.text.strip():
        return solution
    return replace(solution, writeup=writeup.path, topic=writeup.topic or solution.topic)


def with_pulls(index: Index, found: Found, pulls: Sequence[Pull]) -> Found:
    if not pulls:
        return found
    merger = _Merger(index, people_behind(index, pulls), found)
    for pull in pulls:
        merger.add(pull)
    return merger.found


def awaiting_merge(index: Index, pulls: Sequence[Pull]) -> Iterator[Solution]:
    """Members' files in open pull requests. Their code is not here, so they are counted and never run."""
    people = people_behind(index, pulls)
    for pull in pulls:
        author = people.find(pull.author)
        if not author or not pull.is_open:
            continue
        date = index.workspace.settings.date_of(pull.opened)
        for entry in filter(None, (index.awaited(file.path) for file in pull.new_files)):
            if entry.member in (None, author) and not is_attempt(entry):
                like = Writeup(
                    pull.path,
                    author,
                    entry.match,
                    date=date,
                    round=round_of(index, entry.path, date, pull.title),
                )
                yield replace(_like_work_in(like), path=entry.path)
