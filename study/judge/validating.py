"""Faults in stored tests: damage to their files, and inputs that a problem's `[input]` does not allow."""

import contextlib
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from study import files
from study.catalog.problem import Problem, Test
from study.errors import JudgeError
from study.inputs.faults import Misfit, Mistake
from study.messages import Message, joined, msg
from study.model import NamedValues, Note

if TYPE_CHECKING:
    from study.catalog.declarations import Declared
    from study.inputs.declaration import Form


def require_undamaged(content: bytes, path: str) -> None:
    text = content.decode(errors="replace")
    if line := files.conflict_line(text):
        raise JudgeError(msg("holds the marks of a merge conflict"), path=path, line=line)
    if found := files.UNSEEN_SPACE.search(text):
        said = msg("holds a {name}, as text from a web page does; type a plain space there, or none")
        name = unicodedata.name(found[0]).lower()
        raise JudgeError(said.filled(name=name), path=path, line=text.count("\n", 0, found.start()) + 1)


def encoding_notes(problem: Problem) -> Iterator[Note]:
    paths = (
        part for test in problem.own_tests for part in (test.given, test.answer) if isinstance(part, Path)
    )
    for path in paths:
        data = path.read_bytes()
        if not data.isascii() and (encoding := files.guessed_encoding(data)) and not encoding.is_likely:
            yield Note("encoding", joined([path.name, encoding.doubt], ": "), is_a_gap=True)


def named_values(problem: Problem, given: bytes) -> NamedValues:
    with contextlib.suppress(Misfit, Mistake):
        return problem.declared.declaration.named_values(given.decode()) if problem.declared else ()
    return ()


def invalid_tests(problem: Problem) -> dict[Test, Note]:
    """The stored tests that must fail nobody, each with a note that says why."""
    if not problem.declared:
        return {}
    _require_a_test_of_that_shape(problem.declared, [test for test in problem.tests if not test.from_writeup])
    left_out = msg("the test {test} was left out, since [input] does not allow it ({cause})")
    return {
        test: Note(
            "invalid-test",
            left_out.filled(test=test.title or test.name, cause=misfit),
            is_a_gap=not test.from_writeup,
        )
        for test in problem.tests
        if (misfit := problem.declared.misfit_of(test.input()))
    }


def _require_a_test_of_that_shape(declared: "Declared", tests: Sequence[Test]) -> None:
    """Were the shape wrong, every generated test would blame solutions that read the real one."""
    from study.inputs.forms import Lines
    from study.inputs.words import LooseWords

    form = declared.declaration.form
    if not tests or not isinstance(form, Lines):
        return
    with declared.in_use():
        causes = [_unreadable(form, test) for test in tests]
        if not all(causes):
            return
        hint = msg("Correct whichever of the two is wrong.")
        if not _unreadable(replace(form, words=LooseWords), tests[0]):
            hint = msg('Say what shares a line, as in lines = ["n m", "a"], or use rows() for a line each.')
        complaint = msg("no stored test has this shape, as {test} shows ({cause})")
        raise Mistake(complaint.filled(test=tests[0].name, cause=causes[0]), hint)


def _unreadable(form: "Form", test: Test) -> Message | None:
    try:
        form.read(test.input().decode())
    except Misfit as misfit:
        return misfit.message
    return None
