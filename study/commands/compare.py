"""`study compare`: one problem's solutions, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from study import files
from study.commands.shared.accounts import with_account
from study.commands.shared.examining import Examiner
from study.commands.shared.publishing import publish, refuse_overwriting
from study.commands.shared.running import Running
from study.discovery.dates import with_dates_if_known
from study.discovery.index import Index
from study.discovery.selecting import find, named_problem
from study.errors import StudyError
from study.group.comparison import Comparison
from study.judge.scripts import picture
from study.judge.session import Session
from study.messages import msg
from study.model import Checked, ProblemMatch
from study.reporting import envelope
from study.reporting.pages import Page, Pages
from study.workspace.root import Workspace, absolute


@dataclass(frozen=True)
class Compared:
    checked: Checked
    comparison: Comparison


def comparison_of(session: Session, index: Index, match: ProblemMatch, checked: Checked) -> Comparison:
    writeups = {writeup.path: writeup for writeup in checked.writeups if writeup.problem == match.problem}
    results = [
        with_account(index, session.cache, result, writeups.get(result.solution.writeup or ""))
        for result in checked.results
        if result.solution.problem == match.problem
    ]
    return Comparison(
        match=match,
        results=tuple(results),
        writeups=tuple(writeups.values()),
        picture=picture(session, session.workspace.problems.readable(match.problem)),
    )


def compare(
    workspace: Workspace, problem: str, paths: Sequence[Path], running: Running, *, dates: bool = False
) -> Compared:
    index = Index(workspace)
    match = named_problem(index, problem)
    if fault := workspace.problems.fault_in(match.problem):
        raise fault
    found = find(index, paths, problem)
    if dates:
        found = with_dates_if_known(index, found)
    with running.session(workspace) as session:
        checked = Examiner(session, index, found, deep=True).examine_all(running.progress)
        return Compared(checked, comparison_of(session, index, match, checked))


def comparison_page(
    workspace: Workspace, comparison: Comparison, path: Path | None = None, *, html: bool = True
) -> Page:
    """On a page of its own there is room for more than in a report."""
    return Pages(workspace, html=html).page(
        "comparison.md", path, comparison=comparison, level=1, most_rows=500, most_variants=3, told=()
    )


def save_page(workspace: Workspace, comparison: Comparison, output: Path) -> list[StudyError]:
    return publish(output, comparison_page(workspace, comparison, absolute(output)))


def save_json(checked: Checked, output: Path) -> None:
    before = output.read_bytes() if output.exists() else b""
    if before and not before.startswith(envelope.OPENING.encode()):
        raise refuse_overwriting(output, msg("Choose another name."))
    files.replace(output, envelope.to_json(checked))
