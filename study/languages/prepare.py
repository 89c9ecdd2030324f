"""Turning a member's text into a program that reads standard input."""

import json
import re
from dataclasses import replace

from study.languages import functions, jvm, native, node
from study.languages.adapter import Adapter, Draft, Prepared
from study.languages.table import support
from study.languages.text import mask
from study.languages.toolchain import MissingToolchain

FUNCTION_LANGUAGES = ("python", "java", "kotlin", "cpp", "javascript", "typescript")
_STDIN = r"\binput\s*\(|stdin|\bopen\s*\(|\breadFile|\breadline|System\.in"
_ENTRY_POINTS = {
    "python": r"^(if|for|while|try|with)\b|^(?!\s|def |class |import |from |@|$).*\(",
    "javascript": r"console\.log|stdout",
    "typescript": r"console\.log|stdout",
}


def _python(draft: Draft) -> Prepared:
    if re.match(r"#!.*python2", draft.code) and "{python}" in draft.language.tool:
        raise MissingToolchain("it asks for Python 2. Name one as [languages.python] `tool` in study.toml.")
    # The copy is UTF-8, whatever the original declared.
    code = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding(?=[:=])", r"\1was", draft.code)
    if not draft.signature:
        return Prepared(code, {"start.py": support("start_program.py")})
    signature = json.dumps(vars(draft.signature))
    return Prepared(code, {"start.py": support("start_function.py"), "signature.json": signature})


_ADAPTERS: dict[str, Adapter] = {
    "python": _python,
    "c": native.prepare,
    "cpp": native.prepare,
    "java": jvm.prepare_java,
    "kotlin": jvm.prepare_kotlin,
    "javascript": node.prepare,
    "typescript": node.prepare,
}


def prepare(draft: Draft) -> Prepared:
    is_function = draft.signature or (draft.build_only and draft.language.id in ("go", "rust"))
    if is_function and draft.language.id not in FUNCTION_LANGUAGES:
        raise MissingToolchain(
            f"study cannot call a {draft.language.name} function: it has no driver for one."
        )
    adapter = _ADAPTERS.get(draft.language.id)
    draft, notes = functions.tidy(draft) if draft.signature or draft.build_only else (draft, ())
    prepared = adapter(draft) if adapter else Prepared(draft.code)
    return replace(prepared, notes=(*notes, *prepared.notes))


def has_entry_point(code: str, language: str) -> bool:
    return bool(re.search(_ENTRY_POINTS.get(language, r"\bmain\s*\("), mask(code, language), re.MULTILINE))


def is_complete(code: str, language: str, function: str | None, *, needs_input: bool = True) -> bool:
    """Whether a fenced block is a whole answer, not a few lines under discussion."""
    masked = mask(code, language)
    if function:
        return bool(re.search(rf"(?<![=(,.])[ \t*&]{function}\s*(=|\([^;]*?\)[^;(]*?[:{{=])", masked))
    if language not in _ENTRY_POINTS:
        return has_entry_point(code, language)
    prints = re.search(r"print|stdout|console\.log", masked)
    return bool(prints and has_entry_point(code, language) and (not needs_input or re.search(_STDIN, masked)))
