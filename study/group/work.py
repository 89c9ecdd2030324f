"""What a member did on one problem: its solutions and its write-up."""

import datetime
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from study.catalog.sites import site_of
from study.discovery.submissions import Found
from study.discovery.untouched import Starters
from study.model import Finding, Note, ProblemMatch, Result, Role, Solution, Writeup
from study.workspace.root import Workspace
from study.workspace.rounds import Period
from study.workspace.settings import Settings

_CLAIM_CODES = ("wrong-formula", "wrong-complexity")
_UNKNOWN_MEMBER = "?"


@dataclass(frozen=True)
class Commit:
    id: str
    date: datetime.date


@dataclass(frozen=True)
class Work:
    member: str
    date: datetime.date
    match: ProblemMatch | None
    topic: str
    writeup: Writeup | None
    results: tuple[Result, ...] = ()
    # Its code is still the starter file.
    only_begun: bool = False
    # The round that it is filed under. With none, its date decides.
    round: int | None = None
    # Its solutions that may solve the problem: no starter and no attempt, but also those that are not run.
    answers: tuple[Solution, ...] = ()
    # The first commit of each answer, by its path.
    commits: dict[str, Commit] = field(default_factory=dict, compare=False)

    @property
    def problem(self) -> str | None:
        return self.match.problem if self.match else None

    @property
    def path(self) -> str:
        solutions = [*self.answers, *(result.solution for result in self.results)]
        if solutions:
            return solutions[0].path
        return self.writeup.path if self.writeup else ""

    @property
    def key(self) -> str:
        """Equal for works on one problem."""
        return self.problem or self.path

    @property
    def title(self) -> str:
        if self.match:
            return self.match.title or self.match.problem
        return posixpath.basename(self.path)

    @property
    def has_a_sure_problem(self) -> bool:
        """An id that is only a title may be another name of any judge's problem."""
        return self.match is not None and not self.match.guessed and site_of(self.problem) is not None

    @property
    def is_attempt(self) -> bool:
        return any(result.solution.role is Role.ATTEMPT for result in self.results)

    def is_of(self, period: Period) -> bool:
        if self.round and period.number:
            return self.round == period.number
        return self.date in period

    @property
    def broken_claims(self) -> list[Finding | Note]:
        said: list[Finding | Note] = list(self.writeup.findings if self.writeup else ())
        for result in self.results:
            if result.judgement:
                said += result.judgement.notes
        return [item for item in said if item.code in _CLAIM_CODES]

    @property
    def finds(self) -> list[Result]:
        """Its bugs, the hidden ones too."""
        return [*self.bugs, *(result for result in self.results if result.hidden_bug)]

    @property
    def bugs(self) -> list[Result]:
        """Failures on a test. One against a guessed problem may be no bug at all."""
        if not self.match or self.match.guessed or self.only_begun or self.is_attempt:
            return []
        return [result for result in self.results if _fails_a_test(result)]


def _fails_a_test(result: Result) -> bool:
    judgement = result.judgement
    return bool(judgement and judgement.failure and judgement.total and not judgement.solves_another_problem)


def by_member(works: Iterable[Work]) -> dict[str, list[Work]]:
    groups = defaultdict(list)
    for work in works:
        groups[work.member].append(work)
    return {member: groups[member] for member in sorted(groups, key=str.casefold)}


def _grouped(solutions: Iterable[Solution], settings: Settings) -> list[list[Solution]]:
    groups = defaultdict(list)
    for solution in solutions:
        # A program in a write-up is an earlier version of the file beside it.
        is_handed_in = solution.role is Role.SOLUTION or (
            solution.role is Role.ATTEMPT and solution.start_line == 1
        )
        if is_handed_in and solution.date:
            period = solution.round or settings.period_of(solution.date).key
            groups[solution.member, solution.problem or solution.path, str(period)].append(solution)
    return list(groups.values())


class _Builder:
    def __init__(self, workspace: Workspace, found: Found, credited: Sequence[Solution]) -> None:
        self._workspace = workspace
        self._writeups: dict[str | None, Writeup] = {writeup.path: writeup for writeup in found.writeups}
        self._starters = Starters(workspace)
        self._credited = set(credited)

    def work_of(self, group: list[Solution]) -> Work:
        """Attempts are its results only where there is nothing else."""
        solutions = [solution for solution in group if solution.role is Role.SOLUTION] or group
        written = [one for one in solutions if one in self._credited or not self._starters.is_untouched(one)]
        answers = tuple(solution for solution in written if solution.role is Role.SOLUTION)
        first = solutions[0]
        return Work(
            member=first.member or _UNKNOWN_MEMBER,
            date=min(solution.date for solution in solutions if solution.date),
            match=first.match,
            topic=first.topic,
            writeup=self._writeups.get(first.writeup),
            results=tuple(Result(solution) for solution in solutions if solution not in self._credited),
            only_begun=not written,
            round=max((solution.round for solution in solutions if solution.round), default=None),
            answers=answers,
            commits=self._commits(answers),
        )

    def _commits(self, solutions: Iterable[Solution]) -> dict[str, Commit]:
        origins = {solution.path: self._workspace.history.origin(solution.path) for solution in solutions}
        date_of = self._workspace.settings.date_of
        return {
            path: Commit(origin.commit, date_of(origin.moment)) for path, origin in origins.items() if origin
        }


def works_in(workspace: Workspace, found: Found, credited: Sequence[Solution] = ()) -> list[Work]:
    """One for each member, problem and period, oldest first. A write-up with no code is work too.

    `credited` solutions count for their members, and are not run.
    """
    groups = _grouped([*found.solutions, *credited], workspace.settings)
    works = list(map(_Builder(workspace, found, credited).work_of, groups))
    with_code = {solution.writeup for solutions in groups for solution in solutions}
    for writeup in found.writeups:
        if writeup.path not in with_code and writeup.member and writeup.date:
            works.append(
                Work(writeup.member, writeup.date, writeup.match, writeup.topic, writeup, round=writeup.round)
            )
    return sorted(works, key=lambda work: work.date)
