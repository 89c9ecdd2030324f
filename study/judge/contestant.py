"""One solution, built and ready to be tried on any input."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from study.catalog.problem import Test
from study.judge.build import BuildFailed, build
from study.judge.redirecting import redirect_if_it_matters
from study.judge.sanitize import Sanitizer
from study.judge.suite import Suite
from study.judge.trials import SHOWN_BYTES, Tester, Trial, with_test
from study.judge.warm_trials import OnTrial, run_until
from study.judge.warming import warm_outcomes
from study.languages.adapter import Draft
from study.languages.registry import support_for
from study.model import Note, Verdict
from study.process.spec import Limits, Outcome, Prints


class Contestant:
    """A solution's plain build and its sanitized one. Raises BuildFailed or MissingToolchain."""

    def __init__(self, suite: Suite, draft: Draft, *, sanitize: bool) -> None:
        self._session = suite.session
        self.is_sanitized = sanitize and bool(draft.language.sanitize)
        # The code with its local files swapped, until a failure has shown whether that is needed.
        self._untried_redirection = (
            None if draft.calling else support_for(draft.language.id).redirect_files(draft.code)
        )
        self._redirection_notes: tuple[Note, ...] = ()
        # First, since it builds in the background.
        self._sanitizer = self._new_sanitizer(draft)
        try:
            self._tester = Tester(suite, draft, build(self._session, draft))
        except BuildFailed:
            self._discard_sanitizer()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._tester.program.discard()
        # Discarding waits for the sanitizer's build, which an error should not have to do.
        if error_type is None:
            self._discard_sanitizer()

    @property
    def notes(self) -> tuple[Note, ...]:
        sanitizer_notes = self._sanitizer.notes if self._sanitizer else ()
        return (*self._tester.program.prepared.notes, *self._redirection_notes, *sanitizer_notes)

    def limits(self, test: Test) -> Limits:
        return self._tester.limits(test)

    def execute(self, test: Test) -> Outcome:
        return self._tester.execute(test)

    def execute_warm(self, givens: Sequence[bytes]) -> dict[bytes, Outcome]:
        """For those of the inputs that one start can serve."""
        return warm_outcomes(self._tester.program, givens, self.limits(Test("", b"")))

    def run(self, test: Test, *, compare: bool = True) -> Trial:
        return self._tester.run(test, compare=compare)

    def observe(self, test: Test, *, compare: bool = True) -> tuple[Trial, Outcome]:
        """With what a function prints, which is otherwise discarded."""
        program = replace(self._tester.program, function_prints=Prints.ARE_KEPT_APART)
        outcome = replace(self._tester, program=program).execute(test)
        return self._tester.trial_of(test, outcome, compare=compare), outcome

    def with_its_prints(self, failed: Trial) -> Trial:
        """That takes another run, and so is only for a failure that will be shown."""
        if not failed.failure or not self._tester.draft.calling or failed.broke_a_limit:
            return failed
        _, outcome = self.observe(failed.test, compare=False)
        return replace(failed, failure=replace(failed.failure, prints=outcome.prints[:SHOWN_BYTES]))

    def run_all(self, tests: Sequence[Test], on_trial: OnTrial = lambda trial: None) -> list[Trial]:
        """Up to the first test that breaks a limit: larger ones would only break it again, slowly."""
        if not self._untried_redirection:
            return run_until(self._tester, tests, lambda trial: trial.broke_a_limit, on_trial)
        trials = run_until(self._tester, tests, lambda trial: trial.failed, lambda trial: None)
        failed = next((trial for trial in trials if trial.failed), None)
        if not failed:
            return trials
        was_redirected = self._try_redirection(failed)
        if failed.broke_a_limit and not was_redirected:
            return trials
        return self.run_all(tests, on_trial)

    def settle_streams(self, tests: Sequence[Test]) -> None:
        """Find out whether the files that the program names need swapping, before running it on more."""
        if self._untried_redirection:
            self.run_all([self._sure_to_show_silence(test) for test in tests])

    def _sure_to_show_silence(self, test: Test) -> Test:
        """Without an answer, a program that writes only to its own file would seem to be right."""
        is_judged = test.answer is not None or self._tester.suite.problem.has_checker
        return test if is_judged else replace(test, answer=b"unknown")

    def _try_redirection(self, failed: Trial) -> bool:
        redirection = self._untried_redirection
        assert redirection
        self._untried_redirection = None
        tester = redirect_if_it_matters(self._tester, redirection.code, failed)
        if not tester:
            return False
        self._tester.program.discard()
        self._discard_sanitizer()
        self._tester = tester
        self._sanitizer = self._new_sanitizer(tester.draft)
        self._redirection_notes = redirection.notes
        return True

    def _new_sanitizer(self, draft: Draft) -> Sanitizer | None:
        return Sanitizer(self._session, draft) if self.is_sanitized else None

    def _discard_sanitizer(self) -> None:
        if self._sanitizer:
            self._sanitizer.discard()

    def wait_for_sanitizer(self) -> None:
        """Call this before `sanitize`, from outside `session.runs`, whose tasks may not wait for others."""
        if self._sanitizer:
            self._sanitizer.wait_until_built()

    def sanitize(self, trial: Trial, *, find_line: bool = False) -> Trial:
        """The trial, or undefined behaviour where the sanitizer finds some on the same input."""
        if not self._sanitizer or trial.broke_a_limit:
            return trial
        test = trial.test
        crashed = trial.verdict is Verdict.RUNTIME_ERROR
        fault = self._sanitizer.find_fault(
            test, self._tester.limits(test), crashed=crashed, find_line=find_line
        )
        if not fault:
            return trial
        if trial.failure:
            failure = replace(trial.failure, message=fault.message, line=fault.line, detail="")
        else:
            # A trial that passed has kept no output, and only a failure with its line is ever shown.
            failure = with_test(fault, test, self.execute(test).output if find_line else b"")
        return replace(trial, verdict=Verdict.UNDEFINED_BEHAVIOUR, failure=failure)
