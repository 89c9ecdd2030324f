"""A problem made ready for judging: its tests with their answers, and who says right or wrong."""

import itertools
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from study.cache import Key
from study.calling.faults import BadTest
from study.calling.ways import Calling
from study.catalog import library
from study.catalog.problem import Problem, Test
from study.errors import JudgeError
from study.judge import checkers, scripts
from study.judge.compare.results import compare_json
from study.judge.compare.text import compare_text
from study.judge.digests import problem_digest, rules_digest
from study.judge.generated_tests import GeneratedTests, generated_inputs, marked_beyond_judge, with_answers
from study.judge.generators import generator_for
from study.judge.generators.base import Generator
from study.judge.limits import reference_limits
from study.judge.playing import arguments_in
from study.judge.program import Program
from study.judge.session import Session
from study.judge.validating import encoding_notes, invalid_tests, require_undamaged
from study.judge.warming import LARGEST_BYTES, warm_outcomes
from study.messages import Message, msg
from study.model import Note
from study.process.spec import Outcome

_MOST_BYTES_IN_MEMORY = 64 * 1024
# How many known answers a checker must accept unaided, to be trusted with inputs that have none.
_ANSWERS_TO_TRY = 3


class Suite:
    def __init__(self, session: Session, problem: Problem) -> None:
        self.session = session
        self.problem = problem
        self._run_ahead: dict[bytes, Outcome] = {}
        if problem.folder:
            session.runner.hide(problem.folder)

    @classmethod
    def of(cls, session: Session, problem: Problem) -> "Suite":
        """The one that all of a session's solutions to this problem share."""
        return session.once(("suite", problem.identity), lambda: cls(session, problem))

    @property
    def digest(self) -> str:
        return problem_digest(self.session, self.problem)

    def complaint(self, given: bytes, output: bytes, expected: bytes | None) -> Message | None:
        """What is wrong with an output, or None."""
        expected = expected or b""
        if self.problem.has_checker:
            return checkers.check(self.session, self.problem, given, output, expected)
        if self.problem.calling:
            return compare_json(output, expected, self.problem.rules)
        return compare_text(output, expected, self.problem.rules)

    @property
    def knows_answers(self) -> bool:
        """Whether it can judge an output for an input that has no stored answer."""
        if self.problem.reference:
            return True
        return self.problem.has_checker and self.session.once(("unaided", self), self._checker_works_unaided)

    def _checker_works_unaided(self) -> bool:
        """Whether it accepts a right output without being shown the answer."""
        answered = (test for test in self.stored_tests() if test.answer is not None)
        try:
            return not any(
                self.complaint(test.input(), output=test.expected() or b"", expected=None)
                for test in itertools.islice(answered, _ANSWERS_TO_TRY)
            )
        except JudgeError:
            return False

    def _reference(self) -> Program:
        key = ("reference", rules_digest(self.session, self.problem))
        return self.session.once(key, lambda: scripts.build_reference(self.session, self.problem))

    def ask_reference_ahead(self, tests: Sequence[Test]) -> None:
        """One start serves the small tests whose answers will be needed next, and are not kept.

        No fresh process repeats these runs, so it is only for the library's references, which are known.
        """
        if not self.problem.reference or not self.problem.reference.is_relative_to(library.FOLDER):
            return
        small = (test.input() for test in tests if test.size <= LARGEST_BYTES)
        unanswered = [given for given in small if self.session.cache.get(self._answer_key(given)) is None]
        if not unanswered:
            return
        program = self._reference()
        outcomes = warm_outcomes(
            program, unanswered, reference_limits(self.problem, program.toolchain.language)
        )
        self._run_ahead |= {given: outcome for given, outcome in outcomes.items() if outcome.ok}

    def _answer_key(self, given: bytes) -> Key:
        return "answer", rules_digest(self.session, self.problem), given

    def reference_answer(self, given: bytes) -> bytes:
        assert self.problem.reference
        program = self._reference()
        limits = reference_limits(self.problem, program.toolchain.language)
        outcome = self._run_ahead.pop(given, None) or program.run(given, limits)
        if not outcome.ok:
            raise scripts.script_failed(self.problem.reference, outcome, limits)
        return outcome.output.replace(b"\r\n", b"\n")

    def tests(self) -> tuple[Test, ...]:
        """Each with its answer. Raises JudgeError unless the reference passes them all."""
        stored, generated = self.stored_tests(), self.generated().tests
        if not generated:
            return stored
        return self.session.once(
            ("tests", self), lambda: tuple(sorted(stored + generated, key=_running_order))
        )

    @property
    def notes(self) -> tuple[Note, ...]:
        """They name the tests that were left out."""
        return (*self._invalid_tests().values(), *encoding_notes(self.problem), *self.generated().notes)

    @property
    def generator(self) -> Generator:
        """Only for a problem that `has_generator`."""
        generator = generator_for(self.session, self.problem)
        assert generator
        return generator

    def generated(self) -> GeneratedTests:
        def prepare() -> GeneratedTests:
            if not self.problem.has_generator or not self.knows_answers:
                return GeneratedTests()
            inputs = generated_inputs(self)
            return marked_beyond_judge(self, with_answers(self, inputs) if self.problem.reference else inputs)

        return self.session.once(("generated", self), prepare)

    def _invalid_tests(self) -> dict[Test, Note]:
        return self.session.once(("invalid", self), lambda: invalid_tests(self.problem))

    def stored_tests(self) -> tuple[Test, ...]:
        def prepare_all() -> tuple[Test, ...]:
            for test in self.problem.own_tests:
                if not test.from_writeup:
                    require_undamaged(test.input(), self._shown_path(test, ".in"))
                    require_undamaged(test.expected() or b"", self._shown_path(test, ".out"))
            valid = (test for test in self.problem.tests if test not in self._invalid_tests())
            ordered = sorted(valid, key=Test.order)
            return tuple(filter(None, self.session.runs.map(self._prepare_or_leave_out, ordered)))

        return self.session.once(("stored tests", self), prepare_all)

    def _prepare_or_leave_out(self, test: Test) -> Test | None:
        """One member's faulty sample must not stop everyone's judging."""
        try:
            return self._prepare(test)
        except JudgeError:
            if test.from_writeup:
                return None
            raise

    def _prepare(self, test: Test) -> Test:
        if self.problem.calling:
            self._require_playable(test, self.problem.calling)
        if self.problem.reference:
            return test if self._is_built_in(test) else self.held_against_reference(test)
        if test.answer is None and not self.problem.has_checker:
            message = msg("is missing, and there is no reference to supply it")
            raise JudgeError(message, path=self._shown_path(test, ".out"))
        return test

    def _is_built_in(self, test: Test) -> bool:
        """The project's own tests hold each built-in answer against its reference."""
        parts = (test.answer, self.problem.folder, *self.problem.scripts.values())
        return all(isinstance(part, Path) and part.is_relative_to(library.FOLDER) for part in parts)

    def _kept_answer(self, given: bytes) -> bytes:
        """Running out of time is kept too: finding that out again would hold up every check."""

        def ask() -> bytes | scripts.OverLimit:
            try:
                return self.reference_answer(given)
            except scripts.OverLimit as error:
                return error

        answer = self.session.cache.remember(self._answer_key(given), ask)
        if isinstance(answer, scripts.OverLimit):
            raise answer
        return answer

    def held_against_reference(self, test: Test) -> Test:
        """With the reference's answer, if it had none and there is a reference."""
        if not self.problem.reference:
            return test
        given = test.input()
        expected = test.expected()
        answer = self._kept_answer(given)
        if complaint := self.complaint(given, answer, answer if expected is None else expected):
            message = msg("the reference fails this test: {complaint}", complaint=complaint)
            raise JudgeError(message, path=self._shown_path(test, ".in"))
        if expected is not None:
            return test
        return replace(test, answer=self.on_disk_if_large(answer))

    def on_disk_if_large(self, content: bytes) -> Path | bytes:
        if len(content) < _MOST_BYTES_IN_MEMORY:
            return content
        path = self.session.runner.new_folder() / "test"
        path.write_bytes(content)
        return path

    def _require_playable(self, test: Test, calling: Calling) -> None:
        given, path = test.input(), self._shown_path(test, ".in")
        _require_json_lines(given, calling.input_lines, path)
        try:
            calling.opening_steps(arguments_in(given))
        except BadTest as bad:
            raise JudgeError(bad.message, path=path) from None
        if (expected := test.expected()) is not None:
            # The answer is one value, which may be laid out over several lines.
            _require_json_lines(expected.replace(b"\n", b" "), 1, self._shown_path(test, ".out"))

    def _shown_path(self, test: Test, extension: str) -> str:
        return f"{self.problem.id}/tests/{test.name}{extension}"


def _running_order(test: Test) -> tuple[object, ...]:
    """Smallest first. Those beyond the judge go last, so that a time-out there holds up no other."""
    return test.is_beyond_judge, test.order()


def _require_json_lines(data: bytes, wanted: int, path: str) -> None:
    lines = {number: line for number, line in enumerate(data.split(b"\n"), 1) if line.strip()}
    if len(lines) != wanted:
        message = msg(
            "must hold {wanted} JSON value(s), one a line, but has {found} line(s)",
            wanted=wanted,
            found=len(lines),
        )
        raise JudgeError(message, path=path)
    for number, line in lines.items():
        try:
            json.loads(line)
        except (ValueError, RecursionError):
            message = msg('is not a JSON value, such as 3, "text" or [1, 2]')
            raise JudgeError(message, path=path, line=number) from None
