"""What the judges' sites supply in C++: bits/stdc++.h, their own classes, and a caller for a function."""

import re
from collections.abc import Iterator
from dataclasses import replace

from study.calling import kinds
from study.languages.adapter import Draft, Prepared
from study.languages.c.adapter import EMPTY_MAIN, assemble, site_macros, with_driver
from study.languages.cpp.shortcut import ALL_HEADERS
from study.languages.cpp.source import CppSource
from study.languages.cpp.types import SPELLING
from study.languages.packages import support_file
from study.languages.target import Routine, Target

# Searched after the compiler's own folders, so it only counts where the compiler lacks the header.
_FALLBACK = "fallback"
_INTERVAL_AS_OBJECT = re.compile(r"\bInterval\b|\bpair\s*<[\w\s,]+>")


def _type_of(kind: str, declared: str) -> str:
    """As wide as the member declared it, and an interval in the form that the member takes it in."""
    as_object = _INTERVAL_AS_OBJECT.search(declared)
    if as_object and kinds.loosely(kind).startswith("int[]"):
        return SPELLING.of(kinds.loosely(kind)).replace(SPELLING.of("int[]"), as_object.group())
    own = SPELLING.kind_of(declared)
    return SPELLING.of(own if own and kinds.loosely(own) == kinds.loosely(kind) else kind)


def _step(routine: Routine, callee: str) -> Iterator[str]:
    names = [f"study_{position}" for position in range(len(routine.takes))]
    for position, kind in enumerate(routine.takes):
        yield f"auto {names[position]} = study::read<{_type_of(kind, routine.declared_type(position))}>();"
    call = f"{callee}({', '.join(names)})"
    yield f"{call}; study::reply();" if routine.signature.is_void else f"study::reply({call});"
    if routine.changes is not None:
        yield f"study::reply({names[routine.changes]});"


def _main(source: CppSource, target: Target) -> str:
    scope = "::".join(target.owners)
    is_class = bool(target.owners) and not source.mentions(rf"\bnamespace\s+{target.owners[-1]}\b")
    if is_class:
        holder, state = "study_object->", f"{scope}* study_object = nullptr;"
        constructor = f"study_object = new {scope}"
    else:
        holder, state, constructor = f"{scope}::", "", "void"
    callees = [constructor, *(holder + method.name for method in target.methods)]
    cases = "".join(
        f"if (study_routine == {number}) {{ {' '.join(_step(routine, callees[number]))} }}\n"
        for number, routine in enumerate(target.routines)
    )
    return f"int main() {{ {state} study::play([&](int study_routine) {{\n{cases}}}); }}\n"


def _assembled(draft: Draft) -> Prepared:
    source = CppSource(draft.code)
    if not draft.is_function:
        return assemble(draft, source)
    prelude = f"#include <{ALL_HEADERS}>\n{site_macros(source, draft)}{support_file('cpp', 'site.hpp')}"
    if not draft.target:
        return assemble(draft, source, prelude=prelude, ending=EMPTY_MAIN)
    return with_driver(
        draft, source, prelude, support_file("cpp", "driver.hpp") + _main(source, draft.target)
    )


def adapt(draft: Draft) -> Prepared:
    prepared = _assembled(draft)
    fallback = {f"{_FALLBACK}/{ALL_HEADERS}": support_file("cpp", "all_headers.hpp")}
    return replace(
        prepared, extra_files=prepared.extra_files | fallback, extra_flags=("-idirafter", _FALLBACK)
    )
