"""`study stress`: looking for the smallest input on which a solution fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from study.catalog.authoring import NewProblem, add_problem
from study.catalog.problem import Test
from study.commands.shared.approaches import unjudged
from study.commands.shared.repeating import with_repeats
from study.commands.shared.running import Running
from study.discovery.index import Index
from study.discovery.selecting import find, paths_meant, solvers
from study.errors import StudyError
from study.judge.stress import stress
from study.messages import Message, msg
from study.model import Checked, Role, Solution
from study.workspace.root import Workspace

_MOST_PEERS = 5
# Told what is being done, as it happens.
Announce = Callable[[Message], None]


@dataclass(frozen=True)
class Search:
    seed: int
    seconds: float
    save: bool


def _targets(index: Index, path: Path, problem: str | None) -> list[Solution]:
    """Earlier attempts are tried only where there is nothing else."""
    everything = list(find(index, paths_meant(index, [path], prefers_own=True), problem).solutions)
    solutions = [solution for solution in everything if solution.role is Role.SOLUTION] or everything
    if not solutions or not all(solution.problem for solution in solutions):
        hint = msg("Name the problem with --problem.")
        raise StudyError(msg("holds no solution to a known problem"), path=path, hint=hint)
    return solutions


def _peers(index: Index, solution: Solution, targets: Sequence[Solution]) -> list[Solution]:
    known = dict.fromkeys([*targets, *solvers(index, {solution.problem}).solutions])
    same_problem = (other for other in known if other.problem == solution.problem)
    peers = [other for other in same_problem if other.place != solution.place and other.role is Role.SOLUTION]
    return peers[:_MOST_PEERS]


def _save(workspace: Workspace, problem: str, counter_example: Test, announce: Announce) -> None:
    for path in add_problem(workspace.problems.reread(), NewProblem(problem, tests=(counter_example,))).tests:
        announce(msg("Saved {path}", path=workspace.relative(path)))


def stress_solutions(
    workspace: Workspace,
    path: Path,
    problem_name: str | None,
    search: Search,
    running: Running,
    announce: Announce,
) -> Checked:
    if search.save:
        workspace.require_existing()
    index = Index(workspace)
    targets = _targets(index, path, problem_name)
    results = []
    with running.session(workspace) as session:
        for solution in targets:
            announce(
                msg(
                    "Trying inputs on {place} for up to {seconds:g} s",
                    place=solution.place,
                    seconds=search.seconds,
                )
            )
            assert solution.problem
            problem = workspace.problems[solution.problem]
            peers = _peers(index, solution, targets)
            stressed = stress(session, solution, problem, peers, seed=search.seed, seconds=search.seconds)
            # An attempt that was asked for by name counts like any solution.
            result = unjudged(workspace, session.cache, replace(solution, role=Role.SOLUTION))
            results.append(replace(result, judgement=stressed.judgement))
            if search.save and stressed.counter_example:
                _save(workspace, problem.id, stressed.counter_example, announce)
        return Checked(with_repeats(workspace, session.cache, results, problem_name))
