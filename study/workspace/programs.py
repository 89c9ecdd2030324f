"""The whole programs among a markdown text's fenced blocks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from study.languages.prepare import is_complete
from study.languages.table import Languages
from study.model import Role, Solution
from study.workspace.markdown import Document, Fence
from study.workspace.problem import Problem
from study.workspace.sections import replies

_UNTAGGED = {
    "cpp": r"#include\s*<",
    "java": r"\bstatic\s+void\s+main\b",
    "kotlin": r"\bfun\s+main\b",
    "javascript": r"\brequire\(.(fs|readline).\)",
    "python": r"\bint\((input|sys\.stdin)|\binput\(\)\.split|^def \w+\(.*:$",
}


def essence(code: str) -> str:
    """Equal for a program and a quoted copy of it."""
    return "\n".join(line.rstrip() for line in code.split("\n") if line.strip())


def _language(fence: Fence, languages: Languages) -> str | None:
    if not fence.tag:
        return next(
            (name for name, sign in _UNTAGGED.items() if re.search(sign, fence.code, re.MULTILINE)), None
        )
    language = languages.called(fence.tag)
    if language and language.id == "c" and re.search(r"using namespace|std::|<iostream>", fence.code):
        return "cpp"
    return language.id if language else None


def programs_in(
    document: Document, like: Solution, problem: Problem | None, languages: Languages, seen: set[str]
) -> Iterator[Solution]:
    """Copies of `like`, one for each program that is not yet in `seen`."""
    function = problem.signature.name if problem and problem.signature else None
    needs_input = not problem or problem.takes_input
    voices = replies(document)
    for fence in document.fences:
        language = _language(fence, languages)
        if not language or essence(fence.code) in seen:
            continue
        if is_complete(fence.code, language, function, needs_input=needs_input):
            seen.add(essence(fence.code))
            program = replace(like, language=language, code=fence.code, start_line=fence.line + 1)
            reviewer = next((name for line, name in reversed(voices) if line < fence.line), None)
            yield replace(program, role=Role.REVIEW, member=reviewer) if reviewer else program
