"""Reading a problem's folder: its problem.toml, tests, scripts and statement."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from study import files
from study.calling import kinds, notation
from study.calling.ways import Calling, OneCall
from study.catalog.problem import (
    COMPARISONS,
    DEFAULT_MEMORY_LIMIT_MB,
    DEFAULT_TIME_LIMIT_S,
    EVERY_DEPTH,
    TOLERANCE_KINDS,
    Problem,
    Quantity,
    Rules,
    Test,
)
from study.catalog.stored_tests import tests_in
from study.errors import did_you_mean
from study.labels import Label
from study.messages import LOCALES, Message, msg, quoted
from study.tables import Table

if TYPE_CHECKING:
    from study.catalog.beyond import BeyondJudge
    from study.catalog.declarations import Declared

_KEYS = (
    "format", "title", "url", "aliases", "time_limit", "memory_limit", "compare", "tolerance",
    "tolerance_kind", "ignore_case", "exact_integers", "any_order", "sizes", "values", "scripts_from",
    "inputs_from", "parameters", "siblings", "quantity", "validator_flags", "input", "other_titles",
    "approaches", "beyond_judge", "proof", *notation.KEYS,
)  # fmt: skip
# What LeetCode accepts.
_TOLERANCE_OF_REAL_RESULTS = 1e-5
# Finds the problem that a key such as `scripts_from` names, if the table has that key.
FindLender = Callable[[Table, str], Problem | None]


def statement_of(problem: Problem, locale: str) -> str:
    if not problem.folder:
        return ""
    for name in (f"README.{locale}.md", "README.md"):
        path = problem.folder / name
        if path.is_file() and not path.is_symlink():
            return files.read_text(path)
    return ""


def _tests(folder: Path, root: Path, lender: Problem | None) -> tuple[Test, ...]:
    """Borrowed inputs come without their answers, and give way to the problem's own of the same name."""
    borrowed = [Test(test.name, test.given) for test in lender.tests] if lender else []
    by_name = {test.name: test for test in (*borrowed, *tests_in(folder, root))}
    return tuple(by_name.values())


def scripts_in(folder: Path, root: Path, lender: Problem | None = None) -> dict[str, Path]:
    """The problem's own come first, so that its reference wins over a borrowed one in another language."""
    scripts = {}
    for path in sorted([*folder.glob("*.py"), *folder.glob("reference.*"), *folder.glob("validator/*")]):
        files.refuse_escape(path, root)
        if path.is_file():
            scripts[path.relative_to(folder).as_posix()] = path
    if lender:
        for name, path in lender.scripts.items():
            scripts.setdefault(name, path)
    return scripts


def _range(table: Table, key: str) -> tuple[int, int] | None:
    match table.items(key, int):
        case ():
            return None
        case (low, high) if low <= high:
            return low, high
    raise table.error(key, msg("must be [smallest, largest]"))


def _usual_depths(table: Table, calling: Calling | None) -> list[int]:
    if isinstance(calling, OneCall) and calling.result_kinds == (kinds.GRAPH_NODE,):
        return [2]  # A node's neighbours have no order.
    return [1] if table.values.get("compare") == "unordered" else []


def _any_order(table: Table, calling: Calling | None) -> frozenset[int]:
    if table.values.get("any_order") == "all":
        return EVERY_DEPTH
    depths = table.values.get("any_order", _usual_depths(table, calling))
    if not isinstance(depths, list) or not all(
        type(depth) is int and depth in EVERY_DEPTH for depth in depths
    ):
        raise table.error("any_order", msg('must be "all", or a list of depths such as [1, 2]'))
    return frozenset(depths)


def _rules(table: Table, calling: Calling | None) -> Rules:
    is_real = calling is not None and "float" in map(kinds.base_of, calling.result_kinds)
    tolerance = table.number("tolerance", _TOLERANCE_OF_REAL_RESULTS if is_real else 0, most=float("inf"))
    if tolerance >= 1:
        raise table.error("tolerance", msg("must be below 1, or wrong answers would pass"), msg("Try 1e-6."))
    if "any_order" in table.values and not calling:
        hint = msg('For printed lines, write compare = "unordered".')
        raise table.error("any_order", msg("is only for a function or a class"), hint)
    return Rules(
        compare=table.choice("compare", COMPARISONS, Rules.compare),
        tolerance=tolerance,
        tolerance_kind=table.choice("tolerance_kind", TOLERANCE_KINDS, Rules.tolerance_kind),
        ignore_case=table.get("ignore_case", bool, False),
        exact_integers=table.get("exact_integers", bool, False),
        any_order=_any_order(table, calling),
    )


def _wording(table: Table, key: str) -> Message:
    """Text, or a table with a text for each locale."""
    given = table.values.get(key)
    if not given or not isinstance(given, dict):
        return quoted(table.need(key, str))
    by_locale = table.table(key)
    by_locale.allow(*LOCALES)
    return quoted({locale: by_locale.need(locale, str) for locale in given})


def _quantity(table: Table) -> Quantity | None:
    table.allow("name", "values")
    return Quantity(_wording(table, "name"), table.items("values", int)) if table.values else None


def _declared(table: Table, calling: Calling | None) -> "Declared | None":
    if "input" not in table.values:
        return None
    from study.catalog.declarations import read_declaration

    return read_declaration(table, calling)


def _beyond_judge(table: Table, declared: "Declared | None") -> "BeyondJudge | None":
    if "beyond_judge" not in table.values:
        return None
    from study.catalog.beyond import read_beyond_judge

    return read_beyond_judge(table, declared)


def _approaches(table: Table) -> tuple[Label, ...]:
    names = table.items("approaches", str)
    for name in names:
        if name not in list(Label):
            complaint = msg("must be one of {choices}", choices=", ".join(Label))
            raise table.error("approaches", complaint, did_you_mean(name, list(Label)))
    return tuple(map(Label, names))


def read_problem(table: Table, root: Path, find_lender: FindLender) -> Problem:
    table.allow(*_KEYS)
    folder = table.path.parent
    calling = notation.read_calling(table)
    declared = _declared(table, calling)
    return Problem(
        id=files.nfc(folder.name),
        folder=folder,
        scripts=scripts_in(folder, root, find_lender(table, "scripts_from")),
        tests=_tests(folder, root, find_lender(table, "inputs_from")),
        title=table.need("title", str),
        other_titles=table.items("other_titles", str),
        url=table.get("url", str, ""),
        time_limit=table.number("time_limit", DEFAULT_TIME_LIMIT_S, least=0.01, most=600),
        memory_limit=table.number("memory_limit", DEFAULT_MEMORY_LIMIT_MB, least=1, most=65536),
        rules=_rules(table, calling),
        sizes=_range(table, "sizes"),
        values=_range(table, "values"),
        calling=calling,
        parameters=json.dumps(table.table("parameters").values, default=str),
        siblings=table.items("siblings", str),
        quantity=_quantity(table.table("quantity")),
        validator_flags=table.items("validator_flags", str),
        declared=declared,
        beyond_judge=_beyond_judge(table, declared),
        approaches=_approaches(table),
    )
