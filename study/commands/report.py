"""`study report`: one period's work, judged and set beside earlier solutions of the same problems."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace

from study.commands.compare import comparison_of
from study.commands.shared.approaches import unjudged
from study.commands.shared.examining import Examiner
from study.commands.shared.period_slips import slips_in
from study.commands.shared.registers import gather
from study.commands.shared.running import Progress, Running
from study.commands.shared.versions import each_version
from study.discovery.index import Index
from study.discovery.pull_requests import people_behind
from study.discovery.submissions import Found
from study.errors import StudyError
from study.group.comparison import Comparison
from study.group.marks import mark_of
from study.group.register import Register
from study.group.reviews import reviews_owed
from study.group.standings import Tally, attendance_of
from study.group.week import Week
from study.group.work import Work
from study.judge.session import Session
from study.messages import msg
from study.model import Checked, Solution
from study.reporting.omissions import left_out
from study.workspace.pulls import Pull, doubts_about
from study.workspace.root import Workspace
from study.workspace.rounds import Period
from study.workspace.settings import Settings

_TREND_PERIODS = 8
# How many earlier solutions to a built-in problem are judged, the latest first.
_MOST_EARLIER = 8


@dataclass(frozen=True)
class Reviewed:
    week: Week
    # With this period's verdicts.
    register: Register
    checked: Checked


def chosen_period(
    settings: Settings, week: str | None, round_number: int | None, *, previous: bool
) -> Period:
    if sum(map(bool, (week, round_number, previous))) > 1:
        hint = msg("Give only one of --week, --round and --previous.")
        raise StudyError(msg("more than one period is named"), hint=hint)
    if week:
        return Period.week(week)
    if round_number:
        if not settings.rounds:
            hint = msg("Give [rounds] a `start` and `days` in study.toml, or use --week.")
            raise StudyError(msg("this group has no rounds"), hint=hint)
        return settings.rounds.number(round_number)
    current = settings.period_of(settings.today())
    return settings.latest_periods(current, 2)[0] if previous else current


def _related(found: Found, works: Sequence[Work], own: Set[Solution], period: Period) -> Found:
    """The works' own files, with every earlier solution to their problems."""
    problems = {work.problem for work in works if work.problem}

    def is_earlier(solution: Solution) -> bool:
        return solution.problem in problems and solution.date is not None and solution.date <= period.last

    solutions = tuple(solution for solution in found.solutions if solution in own or is_earlier(solution))
    paths = {solution.writeup for solution in solutions} | {
        work.writeup.path for work in works if work.writeup
    }
    return Found(solutions, tuple(writeup for writeup in found.writeups if writeup.path in paths))


def _worth_running(
    workspace: Workspace, examiner: Examiner, earlier: Iterable[Solution]
) -> Iterator[Solution]:
    """Building one that has no tests would say nothing new. The library may have tests for hundreds."""
    taken: Counter[str | None] = Counter()
    for solution in sorted(earlier, key=lambda solution: solution.date or datetime.date.min, reverse=True):
        is_capped = workspace.problems.is_built_in(solution.problem or "")
        if examiner.has_tests(solution) and not (is_capped and taken[solution.problem] == _MOST_EARLIER):
            taken[solution.problem] += 1
            yield solution


def _examined(
    session: Session, index: Index, related: Found, own: Set[Solution], progress: Progress
) -> Checked:
    examiner = Examiner(session, index, related, deep=True)
    earlier = (solution for solution in related.solutions if solution not in own)
    chosen = {*own, *_worth_running(index.workspace, examiner, earlier)}
    worth_running = [solution for solution in related.solutions if solution in chosen]
    checked = examiner.examine_all(progress, worth_running)
    judged = {result.solution: result for result in checked.results}
    versions = each_version(index.workspace, session.cache, related.solutions)
    results = (judged.get(one) or unjudged(index.workspace, session.cache, one) for one in versions)
    return replace(checked, results=tuple(results))


def _with_results(works: Sequence[Work], checked: Checked) -> Iterator[Work]:
    deciding = (result for result in checked.results if not result.solution.is_superseded)
    results = {replace(result.solution, version=None): result for result in deciding}
    writeups = {writeup.path: writeup for writeup in checked.writeups}
    for work in works:
        yield replace(
            work,
            results=tuple(results[result.solution] for result in work.results),
            writeup=writeups[work.writeup.path] if work.writeup else None,
        )


def _comparisons(
    session: Session, index: Index, works: Sequence[Work], checked: Checked
) -> Iterator[Comparison]:
    counts = Counter(result.solution.problem for result in checked.results)
    matches = {work.match.problem: work.match for work in works if work.match}
    for problem, match in matches.items():
        if counts[problem] > 1:
            yield comparison_of(session, index, match, checked)


def _trend(register: Register, period: Period) -> Iterator[tuple[Period, int]]:
    for past in register.settings.latest_periods(period, _TREND_PERIODS):
        marks = (mark_of(work, past, register.failures) for work in register.works if work.is_of(past))
        yield past, sum(mark.is_solved for mark in marks)


def _shown(works: Iterable[Work], tallies: Sequence[Tally], period: Period) -> list[Work]:
    """The period's own, and those that came after it and count for it."""
    counted = [mark.work for tally in tallies for mark in tally.marks if mark.work.date > period.last]
    return [work for work in works if work.is_of(period) or work in counted]


def review_period(workspace: Workspace, period: Period, pulls: Sequence[Pull], running: Running) -> Reviewed:
    settings, index = workspace.settings, Index(workspace)
    gathered = gather(index, pulls)
    counting = gathered.register.works_that_count(period)
    own = {result.solution for work in counting for result in work.results}
    with running.session(workspace) as session:
        related = _related(gathered.found, counting, own, period)
        checked = _examined(session, index, related, own, running.progress)
        judged = list(_with_results(counting, checked))
        register = gathered.register.with_judged(dict(zip(counting, judged, strict=True)))
        tallies = register.tallies(period)
        works = _shown(judged, tallies, period)
        comparisons = tuple(_comparisons(session, index, works, checked))
    unplaced = gathered.unplaced
    slips = [
        *slips_in(index, register, period),
        *gathered.assignments.slips(period),
        *gathered.found.warnings,
        *doubts_about(pulls),
    ]
    week = Week(
        period=period,
        is_running=period.last >= settings.today(),
        assignment=gathered.assignments.of(period),
        tallies=tuple(tallies),
        works=tuple(works),
        comparisons=comparisons,
        owed=tuple(
            reviews_owed(settings, people_behind(index, pulls), period, pulls, attendance_of(tallies))
        ),
        trend=tuple(_trend(register, period)),
        warnings=(*slips, *checked.faults, *left_out(unplaced)),
        has_pulls=bool(pulls),
    )
    warnings = (*week.warnings, *session.missing_protection(), *gathered.assignments.slips_elsewhere(period))
    results = tuple(result for work in works for result in work.results)
    writeups = tuple(dict.fromkeys(work.writeup for work in works if work.writeup))
    return Reviewed(week, register, Checked(results, writeups, warnings=warnings, unplaced=unplaced))
