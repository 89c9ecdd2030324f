"""`study report`: one period's work, judged and set beside earlier solutions of the same problems."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from pathlib import Path

from study import files
from study.commands.compare import comparison_of
from study.commands.shared.approaches import unjudged
from study.commands.shared.examining import Examiner
from study.commands.shared.publishing import is_ours, publish
from study.commands.shared.running import Progress, Running
from study.commands.shared.versions import each_version
from study.discovery.dates import with_dates
from study.discovery.index import Index
from study.discovery.pull_requests import people_behind, with_pulls
from study.discovery.selecting import find, named_problem
from study.discovery.submissions import Found
from study.errors import StudyError
from study.group.comparison import Comparison
from study.group.reviews import reviews_owed
from study.group.standings import Attendance, Standing, take_attendance
from study.group.week import Week
from study.group.work import Work, by_member, works_in
from study.judge.session import Session
from study.messages import joined, msg
from study.model import Checked, ProblemSource, Solution
from study.reporting.pages import Pages
from study.workspace.marks import SETTINGS_FILE
from study.workspace.pulls import Pull
from study.workspace.root import Workspace
from study.workspace.rounds import Period
from study.workspace.settings import Settings

_TREND_PERIODS = 8
# How many earlier solutions to a built-in problem are judged, the latest first.
_MOST_EARLIER = 8
_REPORT_NAME = re.compile(r"\d{4}-W\d\d|round-\d+")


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


def _slips(index: Index, period: Period) -> Iterator[StudyError]:
    settings = index.workspace.settings
    if period.first > settings.today():
        yield StudyError(msg("this period only begins on {date}", date=period.first))
    for name in settings.assigned.get(period.key, ()):
        try:
            named_problem(index, name)
        except StudyError as error:
            yield StudyError(
                joined(["[assigned]", error.placed_message], ": "), path=SETTINGS_FILE, hint=error.hint
            )


def _shown_works(
    works: Sequence[Work], period: Period, attendance: Attendance, assigned: Set[str]
) -> list[Work]:
    def is_late(work: Work) -> bool:
        return (
            work.member in attendance[Standing.LATE] and work.problem in assigned and work.date > period.last
        )

    return [work for work in works if work.date in period or is_late(work)]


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


def _trend(settings: Settings, works: Sequence[Work], period: Period) -> Iterator[tuple[Period, int]]:
    for past in settings.latest_periods(period, _TREND_PERIODS):
        yield past, sum(work.date in past and not work.only_begun for work in works)


def review_period(workspace: Workspace, period: Period, pulls: Sequence[Pull], running: Running) -> Week:
    settings, index = workspace.settings, Index(workspace)
    found = with_dates(index, with_pulls(index, find(index), pulls))
    all_works = works_in(workspace, found)
    names = settings.assigned.get(period.key, ())
    assigned = tuple(workspace.problems.match(name, ProblemSource.SETTINGS) for name in names)
    assigned_ids = {match.problem for match in assigned}
    attendance = take_attendance(settings, period, all_works, assigned_ids)
    works = _shown_works(all_works, period, attendance, assigned_ids)
    own = {result.solution for work in works for result in work.results}
    with running.session(workspace) as session:
        checked = _examined(session, index, _related(found, works, own, period), own, running.progress)
        comparisons = tuple(_comparisons(session, index, works, checked))
    return Week(
        period=period,
        assigned=assigned,
        attendance=attendance,
        works=tuple(_with_results(works, checked)),
        comparisons=comparisons,
        owed=tuple(reviews_owed(settings, people_behind(index, pulls), period, pulls, attendance)),
        trend=tuple(_trend(settings, all_works, period)),
        all_works=tuple(all_works),
        warnings=tuple(_slips(index, period)),
    )


def _publish_ledgers(pages: Pages, folder: Path, works: Sequence[Work]) -> dict[str, str]:
    """Returns each member's file. One that a person wrote is linked to, and left alone."""
    names = {}
    for member, own in by_member(works).items():
        names[member] = f"members/{files.safe_name(member)}.md"
        path = folder / names[member]
        if is_ours(path):
            publish(path, pages.page("ledger.md", path, member=member, works=own))
    return names


def _publish_index(pages: Pages, folder: Path, ledgers: dict[str, str]) -> None:
    reports = [path.stem for path in folder.glob("*.md") if _REPORT_NAME.fullmatch(path.stem)]
    # By length first, so that round-10 is newer than round-9.
    reports.sort(key=lambda name: (len(name), name), reverse=True)
    path = folder / "README.md" if is_ours(folder / "README.md") else folder / "index.md"
    publish(path, pages.page("index.md", path, reports=reports, ledgers=ledgers))


def publish_report(workspace: Workspace, week: Week) -> Path:
    folder = workspace.root / "reports"
    files.refuse_escape(folder / "members", workspace.root)
    pages = Pages(workspace)
    path = folder / f"{week.period.file_stem}.md"
    publish(path, pages.page("report.md", path, week=week))
    _publish_index(pages, folder, _publish_ledgers(pages, folder, week.all_works))
    return path
