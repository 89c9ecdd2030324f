"""Making a problem's folder and adding tests to it. Nothing that is there is ever changed."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from study import files
from study.calling.ways import Calling
from study.catalog import links
from study.catalog.catalog import Catalog
from study.catalog.folders import read_problem
from study.catalog.function_tests import in_stored_form
from study.catalog.problem import Problem, Test
from study.errors import StudyError
from study.messages import msg
from study.tables import FORMAT, Table

# The name of a test that a person pasted or a site sent.
SAMPLE = "sample"
# What a site tells of a problem. Any other key, like a script, is the group's own way of judging it.
_DESCRIBING_KEYS = {"title", "url", "time_limit", "memory_limit"}


@dataclass(frozen=True)
class NewProblem:
    # An id, an alias or a link.
    name: str
    keys: dict[str, object] = field(default_factory=dict)
    tests: tuple[Test, ...] = ()
    scripts: dict[str, bytes] = field(default_factory=dict)

    @property
    def says_how_to_judge(self) -> bool:
        return bool(self.scripts or self.keys.keys() - _DESCRIBING_KEYS)


@dataclass(frozen=True)
class Added:
    folder: Path
    tests: tuple[Path, ...]
    # Settings that the problem already gives differently.
    kept_keys: tuple[str, ...] = ()
    calling: Calling | None = None
    scripts: tuple[Path, ...] = ()
    has_generator: bool = False
    # Of new tests that `[input]` does not allow or that lack an answer, and of library tests set aside.
    warnings: tuple[StudyError, ...] = ()


def _first_keys(problem: Problem, name: str) -> dict[str, object]:
    keys: dict[str, object] = {"format": FORMAT, "title": problem.title or problem.id}
    if url := name if links.URL.fullmatch(name) else problem.url:
        keys["url"] = url
    return keys


def _add_keys(before: Table, keys: dict[str, object], root: Path) -> None:
    import tomlkit

    missing = {key: value for key, value in keys.items() if key not in before.values}
    if not missing:
        return
    document = tomlkit.parse(before.text)
    document.update(missing)
    text = tomlkit.dumps(document)
    # Reading it first refuses a bad value before it is stored.
    read_problem(Table(document.unwrap(), before.path, text), root, lambda table, key: None)
    files.replace(before.path, text)


def _write_settings(catalog: Catalog, folder: Path, new: NewProblem) -> tuple[str, ...]:
    """Returns the keys that were not taken."""
    path, root = folder / "problem.toml", catalog.root
    if path.exists():
        before = Table.load(path, root)
        _add_keys(before, new.keys, root)
        return tuple(key for key, value in new.keys.items() if before.values.get(key, value) != value)
    if catalog.is_built_in(folder.name) and not new.says_how_to_judge:
        return tuple(new.keys)  # A built-in problem takes more tests, and keeps its settings.
    _add_keys(Table({}, path), _first_keys(catalog[folder.name], new.name) | new.keys, root)
    return ()


def _names_for(test: Test) -> Iterator[str]:
    """A bare word such as `sample` is always numbered, and any other name only when it is taken."""
    stem = "/".join(files.safe_name(part) for part in test.name.split("/"))
    if not stem.isalpha():
        yield stem
    for number in itertools.count(1):
        yield f"{stem}-{number}"


def _store(test: Test, folder: Path) -> Path:
    expected = test.expected()
    paths = (folder / "tests" / f"{name}.in" for name in _names_for(test))
    for path in paths:
        if path.exists():
            continue
        # The answer goes first: an input left alone by a crash would be a test with no answer.
        if expected is None or files.create(path.with_suffix(".out"), expected):
            break
    files.create(path, test.input())
    return path


def _refuse_contradiction(test: Test, stored: Test, folder: Path) -> None:
    answers = {answer.strip() for answer in (test.expected(), stored.expected()) if answer is not None}
    if len(answers) > 1 and test.name == SAMPLE:
        raise StudyError(
            msg("the test {test} has this input with another answer", test=stored.name),
            path=folder,
            hint=msg("Edit or delete that test."),
        )


def _add_tests(folder: Path, tests: Iterable[Test], stored: Iterable[Test]) -> Iterator[Path]:
    by_input = {test.input_key: test for test in stored}
    for test in tests:
        given = test.input_key
        if given in by_input:
            _refuse_contradiction(test, by_input[given], folder)
        else:
            by_input[given] = test
            yield _store(test, folder)


def _outside_the_limits(problem: Problem, paths: Iterable[Path]) -> Iterator[StudyError]:
    """Such a test is stored all the same, since it may be `[input]` that is wrong."""
    for path in paths:
        if problem.declared and (misfit := problem.declared.misfit_of(Test("", path).input())):
            complaint = msg("will be left out, since [input] does not allow it ({cause})", cause=misfit)
            yield StudyError(complaint, path=path, hint=msg("Correct whichever of the two is wrong."))


def _unanswered(problem: Problem, paths: Iterable[Path]) -> Iterator[StudyError]:
    """A reference supplies the answer, and a checker may need none."""
    if problem.reference or problem.has_checker:
        return
    complaint = msg("has no answer, so nothing can be judged yet")
    hint = msg("Put the answer in a .out file beside it, or give the problem a --reference.")
    for path in paths:
        if not path.with_suffix(".out").exists():
            yield StudyError(complaint, path=path, hint=hint)


def _library_set_aside(problem: Problem, folder: Path) -> StudyError:
    if problem.folder:
        cause, culprit = msg("it has settings of its own now"), folder / "problem.toml"
    else:
        cause, culprit = msg("a stored test has another form than the library's"), folder / "tests"
    complaint = msg(
        "the library's tests no longer judge {problem}, since {cause}", problem=problem.id, cause=cause
    )
    return StudyError(complaint, path=culprit, hint=msg("Delete that to get them back."))


def add_problem(catalog: Catalog, new: NewProblem) -> Added:
    problem_id = catalog.canonical(new.name)
    folder = catalog.root / "problems" / problem_id
    files.refuse_escape(folder / "tests", catalog.root)
    was_built_in = catalog.is_built_in(problem_id) and catalog[problem_id].is_from_library
    kept_keys = _write_settings(catalog, folder, new)
    scripts = tuple(
        folder / name for name, content in new.scripts.items() if files.create(folder / name, content)
    )
    problem = catalog.reread()[problem_id]
    tests = new.tests
    if problem.calling:
        tests = tuple(in_stored_form(test, problem.calling) for test in tests)
    paths = tuple(_add_tests(folder, tests, problem.tests))
    problem = catalog.reread()[problem_id]
    warnings = [*_outside_the_limits(problem, paths), *_unanswered(problem, paths)]
    if was_built_in and not problem.is_from_library:
        warnings.append(_library_set_aside(problem, folder))
    return Added(folder, paths, kept_keys, problem.calling, scripts, problem.has_generator, tuple(warnings))
