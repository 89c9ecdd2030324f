"""C and C++: Visual Studio habits, a missing bits/stdc++.h, and the driver for a function."""

import re
from collections.abc import Iterator

from study.languages import text
from study.languages.adapter import Draft, Prepared
from study.languages.signature import Signature, spell
from study.languages.table import support
from study.model import Note

ALL_HEADERS = "bits/stdc++.h"
_C_HEADERS = "".join(f"#include <{name}.h>\n" for name in ("limits", "stdbool", "stdint", "stdlib", "string"))
_HABITS = (
    (r'#\s*include\s*["<](pch|stdafx)\.h[">]', ""),
    (r'\bsystem\s*\(\s*"(?i:pause)[^"\n]*"\s*\)', "(void)0"),
    (r"\b__int64\b", "long long"),
    (r"\bvoid(?=\s+main\s*\()", "int"),
)
_SECURE_CALL = re.compile(r"\b([fs]?scanf|f?printf|fopen|freopen)_s\s*\(")
_CONVERSION = re.compile(r"%%|%(\*?)\d*[hlLzjt]*(\[\^?\]?[^\]]*\]|\w)")


def _without_sizes(code: str, spans: list[text.Span]) -> Iterator[text.Edit]:
    """scanf_s takes a buffer size after each text argument, which scanf would read as a pointer."""
    rest = iter(spans)
    for conversion in _CONVERSION.finditer(code, *next(rest, (0, 0))):
        if conversion[2] and not conversion[1] and next(rest, None) and conversion[2][0] in "cs[":
            size = next(rest, None)
            if size:
                yield size[0] - 1, size[1], ""


def _visual_studio_edits(code: str, masked: str) -> Iterator[text.Edit]:
    for pattern, replacement in _HABITS:
        for found in re.finditer(pattern, code):
            if masked[found.start()] != " ":
                yield found.start(), found.end(), replacement
    for call in _SECURE_CALL.finditer(masked):
        name, spans = call[1], text.arguments(masked, call.end() - 1)
        if name.endswith("open") and len(spans) > 1:
            yield call.start(), spans[1][0], f"!(*({code[slice(*spans[0])]}) = {name}("
            yield spans[-1][1], spans[-1][1], ")"
        else:
            yield call.start(), call.end(), f"{name}("
            if name.endswith("scanf"):
                yield from _without_sizes(code, spans[name != "scanf" :])


def _call(signature: Signature, masked: str) -> str:
    names = [f"study_{number}" for number in range(len(signature.params))]
    owner = "(new Solution())->" if re.search(r"\b(class|struct)\s+Solution\b", masked) else ""
    call = f"{owner}{signature.name}({', '.join(names)})"
    reads = "".join(
        f"{spell(kind, 'cpp')} {name}{{}}; study::read({name}); "
        for kind, name in zip(signature.params, names, strict=True)
    )
    finish = (
        f"{call}; study::finish({names[0]});" if signature.returns == "void" else f"study::finish({call});"
    )
    return f"int main() {{ {reads}{finish} }}\n"


def _site_prelude(masked: str) -> str:
    nodes = [
        name for name in ("ListNode", "TreeNode") if not re.search(rf"(struct|class)\s+{name}\s*{{", masked)
    ]
    wanted = "".join(f"#define STUDY_{name}\n" for name in nodes)
    return f"#include <{ALL_HEADERS}>\n{wanted}{support('site.hpp')}"


def prepare(draft: Draft) -> Prepared:
    masked = text.mask(draft.code, draft.language.id)
    edits = list(_visual_studio_edits(draft.code, masked))
    code, notes = text.apply(draft.code, edits), []
    # A judge's shell only fails to find `pause`; the other habits do not compile there.
    if rejected := [start for start, _, replacement in edits if replacement != "(void)0"]:
        message = "works only in Visual Studio: an online judge would reject this"
        notes.append(Note("visual-studio", message, text.line_of(draft.code, min(rejected)), True))
    prelude = support("assertions.h")
    if draft.signature:
        prelude += _site_prelude(masked) + "#define main study_unused_main\n"
        code += f'\n#undef main\n#line 1 "driver"\n{support("driver.hpp")}{_call(draft.signature, masked)}'
    elif draft.build_only:
        prelude += _site_prelude(masked) if draft.language.id == "cpp" else _C_HEADERS
        code += "\nint main() { return 0; }"
    return Prepared(
        f'#line 1 "prelude"\n{prelude}#line 1 "{draft.language.source}"\n{code}\n',
        # gcc quotes a faulty line from the file that #line names, so that file has no prelude.
        {f"fallback/{ALL_HEADERS}": support("all_headers.hpp"), draft.language.source: draft.code},
        tuple(notes),
        source=f"whole{draft.language.extensions[0]}",
        extra_flags=("-idirafter", "fallback"),
    )
