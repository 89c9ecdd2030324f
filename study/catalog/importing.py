"""Problems from other tools: an online-judge-tools test folder, or a Kattis/ICPC package."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from study import files
from study.catalog.authoring import NewProblem
from study.catalog.problem import DEFAULT_TIME_LIMIT_S, Test
from study.errors import StudyError
from study.messages import msg

_KATTIS_MEMORY_MB = 2048
_GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_FLAG_KEYS = ("output_validator_args", "output_validator_flags")
_TOLERANCES = {
    "float_tolerance": "either",
    "float_absolute_tolerance": "absolute",
    "float_relative_tolerance": "relative",
}
_CORRECT_IT = msg("Correct it.")


def refuse_interactive(where: Path | str) -> StudyError:
    return StudyError(
        msg("is an interactive problem, which study cannot judge"),
        path=where,
        hint=msg("study compares a whole output with an answer, so it cannot talk with a program."),
    )


def _read_yaml(path: Path, package: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    try:
        values = yaml.safe_load(files.read_text(path, root=package))
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else None
        raise StudyError(msg("is not valid YAML"), path=path, line=line, hint=_CORRECT_IT) from None
    if not isinstance(values, dict | None):
        raise StudyError(msg("must hold `key: value` lines"), path=path, hint=_CORRECT_IT)
    return values or {}


def _words(value: object) -> list[str]:
    if isinstance(value, list):
        return [str(word) for word in value]
    return str(value or "").split()


def _tests(folder: Path, inputs: list[Path], package: Path) -> Iterator[Test]:
    for given in sorted(inputs):
        answers = (given.with_suffix(suffix) for suffix in (".ans", ".out"))
        answer = next(filter(Path.exists, answers), None)
        files.refuse_escape(given, package)
        if answer:
            files.refuse_escape(answer, package)
        yield Test(given.relative_to(folder).as_posix().removesuffix(".in"), given, answer)


def _flags_of_test(given: Path, package: Path) -> tuple[str, ...]:
    """The test's own, or else those of the nearest group around it."""
    folders = [folder for folder in given.parents if folder.is_relative_to(package)]
    group_files = [folder / name for folder in folders for name in _GROUP_FILES]
    for path in (given.with_suffix(".yaml"), *group_files):
        values = _read_yaml(path, package)
        for key in _FLAG_KEYS:
            if key in values:
                return tuple(_words(values[key]))
    return ()


def _validator_flags(package: Path, settings: dict[str, Any], inputs: list[Path]) -> list[str]:
    """study has one rule a problem, so the tests' flags must agree."""
    choices = {_flags_of_test(given, package) for given in inputs}
    if len(choices) > 1:
        raise StudyError(
            msg("gives its test groups different validator flags"),
            path=package,
            hint=msg("Give them all the same."),
        )
    return [*_words(settings.get("validator_flags")), *next(iter(choices), ())]


def _like_default_validator(flags: list[str]) -> dict[str, object]:
    keys: dict[str, object] = {
        "compare": "exact" if "space_change_sensitive" in flags else "tokens",
        "ignore_case": "case_sensitive" not in flags,
    }
    given = {kind: float(flags[flags.index(flag) + 1]) for flag, kind in _TOLERANCES.items() if flag in flags}
    if given:
        keys["tolerance"] = max(given.values())
        keys["tolerance_kind"] = "either" if len(given) > 1 else next(iter(given))
    return keys


def _validator_files(package: Path, settings: dict[str, Any], kinds: set[str]) -> dict[str, bytes]:
    is_legacy = str(settings.get("problem_format_version", "legacy")).startswith("legacy")
    if is_legacy and "custom" not in kinds:
        return {}
    found = [path for path in package.glob("output_validator*/**/*") if path.is_file()]
    if "custom" in kinds and not found:
        raise StudyError(
            msg("asks for a custom validator but has none"), path=package, hint=msg("Add output_validators/.")
        )
    return {f"validator/{files.safe_name(path.name)}": files.read_bytes(path, root=package) for path in found}


def _title(name: object) -> str:
    """A package may have a name in each of several languages."""
    if isinstance(name, dict):
        return str(name.get("en", next(iter(name.values()))))
    return str(name)


def _time_limit(package: Path, limits: dict[str, Any]) -> float:
    if limits.get("time_limit"):
        return float(limits["time_limit"])
    stated_in = package / ".timelimit"
    return float(files.read_text(stated_in, root=package) if stated_in.exists() else DEFAULT_TIME_LIMIT_S)


def _unsupported_parts(package: Path, settings: dict[str, Any]) -> Iterator[tuple[Path, str]]:
    """Each changes what a solution or a validator is given, so the package would judge wrongly without it."""
    if settings.get("constants"):
        yield package / "problem.yaml", "constants"
    if "submit-answer" in _words(settings.get("type")):
        yield package / "problem.yaml", "submit-answer"
    for path in sorted((package / "data").rglob("*.yaml")):
        if _read_yaml(path, package).get("args"):
            yield path, "args"
    for path in sorted([*(package / "data").rglob("*.files"), *package.glob("include/*")]):
        yield path, path.suffix or "include/"


def _kattis_package(package: Path, name: str) -> NewProblem:
    settings = _read_yaml(package / "problem.yaml", package)
    kinds = {*_words(settings.get("type")), *_words(settings.get("validation"))}
    if kinds & {"interactive", "multi-pass"}:
        raise refuse_interactive(package)
    if unsupported := next(_unsupported_parts(package, settings), None):
        path, part = unsupported
        hint = msg("Write it into the tests themselves, remove it, and import again.")
        raise StudyError(msg("uses `{part}`, which study does not support", part=part), path=path, hint=hint)
    inputs = [path for group in ("sample", "secret") for path in (package / "data" / group).rglob("*.in")]
    flags = _validator_flags(package, settings, inputs)
    scripts = _validator_files(package, settings, kinds)
    limits = settings.get("limits") or {}
    keys: dict[str, object] = {
        "title": _title(settings.get("name") or name),
        "time_limit": _time_limit(package, limits),
        "memory_limit": int(limits.get("memory", _KATTIS_MEMORY_MB)),
    }
    keys |= {"validator_flags": flags} if scripts else _like_default_validator(flags)
    return NewProblem(name, keys, tuple(_tests(package / "data", inputs, package)), scripts)


def _test_folder(path: Path, name: str | None) -> NewProblem:
    folder = path / "test" if (path / "test").is_dir() else path
    own_name = folder.parent.name if folder.name in ("test", "tests") else folder.name
    return NewProblem(name or own_name, tests=tuple(_tests(folder, list(folder.glob("*.in")), path)))


def read_package(path: Path, name: str | None) -> NewProblem:
    path = path.resolve()
    if (path / "problem.yaml").exists():
        try:
            problem = _kattis_package(path, name or path.name)
        except (ValueError, TypeError, AttributeError, IndexError):
            unreadable = msg("has a limit or flag that cannot be read")
            hint = msg("Give each limit and tolerance as a plain number.")
            raise StudyError(unreadable, path=path / "problem.yaml", hint=hint) from None
    else:
        problem = _test_folder(path, name)
    if not problem.tests:
        hint = msg("Give a folder of NAME.in and NAME.out files, or one with problem.yaml.")
        raise StudyError(msg("holds no tests"), path=path, hint=hint)
    return problem
