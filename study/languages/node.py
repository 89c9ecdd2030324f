"""JavaScript and TypeScript: modules, and the driver for a function."""

import json
import re
from collections.abc import Iterator

from study.languages import text
from study.languages.adapter import Draft, Prepared
from study.languages.table import support

_MODULE_SYNTAX = re.compile(r"^\s*(import\s+[\w{*\"]|export\s)", re.MULTILINE)
_TEST_IMPORT = re.compile(r"^import\s[^;\"]*\".*\"", re.MULTILINE)


def _trial_calls(masked: str, function: str) -> Iterator[text.Edit]:
    """A member's own top-level calls, which could leave state behind or need a test framework."""
    callers = rf"console\.\w+|describe|test|it|assert[\w.]*|{function}"
    for call in re.finditer(rf"^({callers})\s*\(", masked, re.MULTILINE):
        at_top = masked.count("{", 0, call.start()) == masked.count("}", 0, call.start())
        is_own = re.search(rf"\b(function\s+{call[1]}\b|{call[1]}\s*=\s*(function|[^=;\n]*=>))", masked)
        if at_top and (call[1] == function or not is_own) and text.arguments(masked, call.end() - 1):
            yield call.start(), call.start(), ";false && "


def prepare(draft: Draft) -> Prepared:
    masked = text.mask(draft.code, draft.language.id)
    # Without this, node would look for a package.json in the folders above.
    files = {"package.json": "{}"}
    if not draft.signature:
        is_module = draft.language.id == "javascript" and _MODULE_SYNTAX.search(masked)
        return Prepared(draft.code, files, source="solution.mjs" if is_module else None)
    name = draft.signature.name
    edits = list(_trial_calls(masked, name))
    if draft.language.id == "javascript":
        edits += [(*found.span(), "") for found in _TEST_IMPORT.finditer(masked)]
        edits += [
            (*found.span(), "") for found in re.finditer(r"^export\s+(default\s|{[^}]*})?", masked, re.M)
        ]
    code = re.sub(r"\A#!.*", "", text.apply(draft.code, edits))
    target = (
        f"typeof {name} === 'undefined' && typeof Solution !== 'undefined' ? (...a) => new "
        f"Solution().{name}(...a) : {name}"
    )
    call = f";require('./driver.js').call({json.dumps(vars(draft.signature))}, {target});"
    return Prepared(f"require('./driver.js'); {code}\n{call}\n", files | {"driver.js": support("driver.js")})
