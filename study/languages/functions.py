"""What members leave around a function: a second version, another name, a unit test."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace

from study.languages import text
from study.languages.adapter import Draft
from study.model import Note

_DECLARED = re.compile(
    r"\b(?:def|fun|function)\s+(\w+)|\b(\w+)\s*=\s*(?:function\b|\([^()]*\)[^=;\n]*=>)|[\w>\]]\s+(\w+)\s*\([^()]*\)\s*{"
)
_TEST_IMPORT = re.compile(
    r"^import\s+(?:static\s+)?(?:io\.kotest|org\.junit|org\.assertj|kotlin\.test)\b.*", re.MULTILINE
)
_REFUSED = "an online judge would reject this"


def _unit_tests(masked: str) -> Iterator[text.Edit]:
    yield from ((*found.span(), "") for found in _TEST_IMPORT.finditer(masked))
    for found in re.finditer(r"@Test\b[^{]*{", masked):
        if spans := text.arguments(masked, found.end() - 1):
            yield found.start(), spans[-1][1] + 1, ""


def _earlier_versions(masked: str) -> list[re.Match[str]]:
    found = re.finditer(r"\bclass\s+(Solution)\b(?!\s*;)", masked)
    return [one for one in found if masked.count("{", 0, one.start()) == masked.count("}", 0, one.start())][
        :-1
    ]


def tidy(draft: Draft) -> tuple[Draft, tuple[Note, ...]]:
    """The draft as a judge's site would have been sent it, with a note for each liberty taken."""
    masked, notes = text.mask(draft.code, draft.language.id), []
    edits = list(_unit_tests(masked)) if draft.language.id in ("java", "kotlin") else []
    if draft.language.id != "python" and (earlier := _earlier_versions(masked)):
        edits += [(*found.span(1), f"EarlierSolution{number}") for number, found in enumerate(earlier)]
        message = f"has more than one class Solution, and only the last was judged: {_REFUSED}"
        notes.append(Note("several-versions", message, text.line_of(masked, earlier[0].start()), True))
    signature = draft.signature
    if signature and not re.search(rf"\b{signature.name}\b", masked):
        names = ["".join(groups) for groups in _DECLARED.findall(masked)]
        close = [name for name in names if name.startswith(signature.name)] or difflib.get_close_matches(
            signature.name, names, cutoff=0.8
        )
        if close and close[0].isascii():
            notes.append(
                Note(
                    "function-name",
                    f"has no {signature.name}, so {close[0]} was judged: {_REFUSED}",
                    None,
                    True,
                )
            )
            signature = replace(signature, name=close[0])
    return replace(draft, code=text.apply(draft.code, edits), signature=signature), tuple(notes)
