"""Judging and analysing the solutions that were found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from study.analysis.claims import stated_claims, weigh
from study.catalog.problem import Problem
from study.commands.shared.approaches import approach_of, unjudged, unjudged_versions
from study.commands.shared.claims import with_claims_reported
from study.commands.shared.cross_checks import CrossChecker
from study.commands.shared.doubted_reference import with_doubts_about_references
from study.commands.shared.encodings import with_doubts_about_the_encoding
from study.commands.shared.remarks import Examples, remarks_from, review_of
from study.commands.shared.running import Progress
from study.commands.shared.samples import Samples
from study.commands.shared.versions import each_version
from study.discovery.index import Index
from study.discovery.selecting import solvers
from study.discovery.submissions import Found
from study.discovery.untouched import Starters
from study.errors import StudyError
from study.judge.judging import judge
from study.judge.session import Session
from study.labels import Label
from study.languages.registry import is_quick_to_build
from study.measuring.keeping import measure_growth, measure_profile
from study.messages import msg
from study.model import (
    GUESSED_PROBLEM,
    MISSING_WRITEUP,
    NO_TESTS,
    NOT_STARTED,
    Approach,
    Checked,
    Growth,
    Judgement,
    Note,
    Result,
    Role,
    Solution,
    Verdict,
    Writeup,
)

_NOT_STARTED = Judgement(
    Verdict.UNTESTED, passed=0, total=0, notes=(Note(NOT_STARTED, msg("no code has been written in it yet")),)
)


def _with_doubts_about_the_problem(judgement: Judgement, solution: Solution) -> Judgement:
    notes = list(judgement.notes)
    fails_a_test = judgement.verdict.failed and judgement.total
    if not solution.match and judgement.verdict is Verdict.UNTESTED:
        unknown = msg("its problem is unknown, so it was only built; name one with --problem")
        notes = [Note("no-problem", unknown), *(note for note in notes if note.code != NO_TESTS)]
    elif solution.match and solution.match.guessed and fails_a_test:
        guess = msg("{problem} is a guess; correct it under [ties] in study.toml", problem=solution.problem)
        notes.append(Note(GUESSED_PROBLEM, guess))
    return replace(judgement, notes=tuple(notes))


def _way_of_calling(problem: Problem) -> object:
    return problem.calling and problem.calling.without_names()


class Examiner:
    """With `deep`, it measures every solution's growth and tries harder problems, as a comparison needs."""

    def __init__(self, session: Session, index: Index, found: Found, *, deep: bool = False) -> None:
        self._session = session
        self._index = index
        self._workspace = index.workspace
        self._found = found
        self._deep = deep
        self._writeups: dict[str | None, Writeup] = {writeup.path: writeup for writeup in found.writeups}
        self._faults: dict[str, StudyError] = {}
        self._samples = Samples(session, index, found)
        self._starters = Starters(index.workspace, session.cache)

    def has_tests(self, solution: Solution) -> bool:
        return self._samples.problem_of(solution).has_tests

    def examine_all(self, progress: Progress, solutions: Sequence[Solution] | None = None) -> Checked:
        """Every write-up, and every solution unless some are named."""
        chosen = self._found.solutions if solutions is None else solutions
        solutions = each_version(self._workspace, self._session.cache, chosen)
        # Long builds go first, so that short runs fill the gaps and no core waits for one at the end.
        order = sorted(solutions, key=lambda solution: is_quick_to_build(solution.language))
        results = {}
        progress(0, len(order))
        for done, result in enumerate(self._session.each(self.examine, order), 1):
            results[result.solution] = result
            progress(done, len(order))
        writeups = [self._with_formulas_checked(writeup) for writeup in self._found.writeups]
        in_order = with_doubts_about_references([results[solution] for solution in solutions])
        cross_checked = CrossChecker(self._session, self._index, self._found, self._samples).applied_to(
            in_order
        )
        checked = with_claims_reported(self._with_examples(cross_checked), writeups)
        faults = tuple(fault for _, fault in sorted(self._faults.items()))
        return replace(checked, asides=self._asides(), faults=faults)

    def _asides(self) -> tuple[StudyError, ...]:
        return (*self._found.warnings, *self._session.missing_protection())

    def examine(self, solution: Solution) -> Result:
        """A fault in a problem's own files stops that problem's solutions, and no others."""
        try:
            if solution.problem and (fault := self._workspace.problems.fault_in(solution.problem)):
                raise fault
            return self._examined(solution)
        except StudyError as fault:
            from study.judge.blame import judge_error

            self._faults.setdefault(str(fault), fault)
            return replace(
                unjudged(self._workspace, self._session.cache, solution), judgement=judge_error(fault)
            )

    def _examined(self, solution: Solution) -> Result:
        # One in a language that cannot run here is `skipped`, as any other is.
        can_run = self._session.fingerprint(solution.language) is not None
        if can_run and self._starters.is_untouched(solution):
            return Result(solution, _NOT_STARTED, Approach(), has_tests=self.has_tests(solution))
        judgement = self._judge(solution)
        described = unjudged(self._workspace, self._session.cache, solution)
        reviewed = self._reviewed(replace(described, judgement=judgement))
        is_described = solution.role is Role.SOLUTION and not solution.is_superseded
        writeup = self._writeups.get(solution.writeup) if is_described else None
        claims = stated_claims(solution, writeup)
        growth = self._growth(solution, judgement) if self._deep or claims else None
        result = replace(
            reviewed,
            growth=growth,
            claims=weigh(claims, growth, exact=reviewed.label is Label.FORMULA),
            siblings=tuple(self._harder_verdicts(solution, judgement)),
        )
        if is_described and self._lacks_writeup(solution):
            missing = msg(
                "there is no write-up beside it; `study new {problem}` adds one", problem=solution.problem
            )
            return result.with_note(Note(MISSING_WRITEUP, missing))
        return result

    def _judge(self, solution: Solution) -> Judgement:
        judgement = _with_doubts_about_the_problem(self._samples.judge(solution), solution)
        judgement = with_doubts_about_the_encoding(judgement, solution)
        if not judgement.verdict.failed or judgement.passed or judgement.timed_out:
            return judgement
        from study.commands.shared.other_problem import note_on_other_problem
        from study.commands.shared.parameter_types import note_on_parameter_types

        problem = self._samples.problem_of(solution)
        note = note_on_other_problem(self._session, self._index, solution, problem, judgement)
        if problem.calling and not note:
            note = note_on_parameter_types(solution, problem.calling)
        return replace(judgement, notes=(note, *judgement.notes)) if note else judgement

    def _lacks_writeup(self, solution: Solution) -> bool:
        """A group with a layout of its own may keep its write-ups anywhere."""
        is_submission = solution.member and solution.match
        return bool(is_submission) and not solution.writeup and self._workspace.settings.layout.is_default

    def _reviewed(self, result: Result) -> Result:
        """With its remarks, and with its label chosen again if counting its steps may change that."""
        solution, cache = result.solution, self._session.cache
        assert result.approach and result.judgement
        if result.verdict is Verdict.COMPILE_ERROR or result.judgement.solves_another_problem:
            return result
        problem = self._judged_on(solution, result.judgement)
        review = review_of(cache, solution, problem)
        needs_counts = result.approach.is_contested or any(one.repeated_at for one in review.suspicions)
        can_count = result.judgement.passed and not result.judgement.timed_out
        profile = (
            measure_profile(self._session, solution, problem, review.containers)
            if needs_counts and can_count
            else None
        )
        if result.approach.is_contested and profile and profile.is_telling:
            result = replace(result, approach=approach_of(cache, solution, problem, profile))
        return replace(result, remarks=remarks_from(self._session, result, review, problem, profile))

    def _judged_on(self, solution: Solution, judgement: Judgement) -> Problem:
        problem = self._samples.problem_of(solution)
        return problem.without_library() if problem.is_from_library and not judgement.by_library else problem

    def _growth(self, solution: Solution, judgement: Judgement) -> Growth | None:
        if not judgement.passed and judgement.verdict is not Verdict.UNTESTED:
            return None
        return measure_growth(self._session, solution, self._judged_on(solution, judgement))

    def _with_examples(self, results: Sequence[Result]) -> list[Result]:
        problems = {result.solution.problem for result in results if result.remarks}
        if not problems:
            return list(results)
        others = self._found.solutions if self._deep else solvers(self._index, problems).solutions
        examples = Examples(self._workspace, self._session.cache, others, results)
        return list(map(examples.added_to, results))

    def _harder_verdicts(self, solution: Solution, judgement: Judgement) -> Iterator[tuple[str, Verdict]]:
        if not self._deep or judgement.verdict is not Verdict.ACCEPTED:
            return
        catalog, problem = self._workspace.problems, self._samples.problem_of(solution)
        for name in problem.siblings:
            harder = catalog.readable(catalog.canonical(name))
            if _way_of_calling(harder) == _way_of_calling(problem):
                yield harder.id, judge(self._session, solution, harder).verdict

    def _with_formulas_checked(self, writeup: Writeup) -> Writeup:
        quantity = self._workspace.problems.readable(writeup.problem).quantity
        if not quantity:
            return writeup
        from study.analysis.formulas import check_formulas

        return replace(writeup, findings=(*writeup.findings, *check_formulas(writeup, quantity)))


def with_other_solvers(session: Session, index: Index, checked: Checked) -> Checked:
    shown = {result.solution.path for result in checked.results}
    everyones = solvers(index, {result.solution.problem for result in checked.results}).solutions
    others = [
        solution for solution in everyones if solution.path not in shown and solution.role is Role.SOLUTION
    ]
    return replace(checked, others=unjudged_versions(index.workspace, session.cache, others))
