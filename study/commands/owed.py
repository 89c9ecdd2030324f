"""`study new` with no problem: what a member still owes in the current period."""

from dataclasses import dataclass

from study.commands.new import member_named
from study.commands.shared.registers import gather
from study.discovery.index import Index
from study.errors import StudyError
from study.group.standings import Tally
from study.messages import msg
from study.model import ProblemMatch
from study.workspace.root import Workspace


@dataclass(frozen=True)
class Owed:
    tally: Tally
    # The required ones first.
    problems: tuple[ProblemMatch, ...]
    warnings: tuple[StudyError, ...]


def still_owed(workspace: Workspace, member: str | None) -> Owed:
    """Nothing is run, so a failure counts only if a report has found it."""
    workspace.require_existing()
    settings, index = workspace.settings, Index(workspace)
    period = settings.period_of(settings.today())
    gathered = gather(index)
    tally = gathered.register.tally_of(member_named(index, member), period)
    warnings = tuple(gathered.assignments.slips(period))
    if not tally.has_a_target and not tally.assignment.problems and not warnings:
        hint = msg("Give an id such as boj-9655, or a link.")
        raise StudyError(msg("no problem is named, and none is assigned for this period"), hint=hint)
    solved = {mark.work.problem for mark in tally.marks if mark.is_solved}
    return Owed(
        tally, tuple(match for match in tally.assignment.problems if match.problem not in solved), warnings
    )
