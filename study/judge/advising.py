"""Advice for a failure whose cause is plain from what was said or printed. Any other gets none."""

import re
from dataclasses import replace

from study.languages.adapter import Draft
from study.languages.registry import support_for
from study.messages import Message, msg
from study.model import Failure, Judgement, Verdict

_MISSING = re.compile(r"there is no (function|class) named")
_READS_INPUT = re.compile(r"\binput\(\)|\.read[lL]ine\(|\.next(Int|Long|Line)\(\)")
_QUOTED_CHARACTERS = 40
_INT_RANGE = 2**32
_WHOLE_NUMBER = re.compile(r"-?\d{1,30}")
_LIST_MARKS = str.maketrans("[](),'\"", " " * 7)


def with_advice(judgement: Judgement, draft: Draft) -> Judgement:
    failure = judgement.failure
    if not failure:
        return judgement
    advice = _for_call(failure, draft) or _for_language(failure, draft)
    if not advice and judgement.verdict is Verdict.WRONG_ANSWER and failure.actual and failure.expected:
        advice = _for_wrong_answer(failure, draft)
    return replace(judgement, failure=replace(failure, advice=advice))


def _failing_line(failure: Failure, draft: Draft) -> str:
    lines = draft.code.split("\n")
    return lines[failure.line - 1] if failure.line and failure.line <= len(lines) else ""


def _for_language(failure: Failure, draft: Draft) -> Message | None:
    said = f"{failure.message}\n{failure.detail}"
    line = _failing_line(failure, draft)
    known = support_for(draft.language.id).mistakes()
    return next(filter(None, (mistake.advice_for(said, line, draft.code) for mistake in known)), None)


def _for_call(failure: Failure, draft: Draft) -> Message | None:
    if not draft.calling:
        return None
    if _READS_INPUT.search(_failing_line(failure, draft)):
        return msg("This problem gives its values as the function's parameters. There is no input to read.")
    if not _MISSING.match(str(failure.message)):
        return None
    return msg(
        "The site calls your code by that name, with the parameters that it gives. "
        "Keep the class and the function as its starter has them."
    )


def _for_wrong_answer(failure: Failure, draft: Draft) -> Message | None:
    actual, expected = (failure.actual or "").strip(), (failure.expected or "").strip()
    if _has_overflowed(actual, expected) and support_for(draft.language.id).wraps_integers:
        return msg("The answer does not fit 32 bits, and has wrapped around. Compute it in a 64-bit type.")
    if not draft.calling:
        return None if failure.truncated else _for_printed(actual, expected)
    if failure.prints.strip() == expected or (actual == "null" and failure.prints.strip()):
        return msg("The site judges what the function returns, and not what it prints. Return the answer.")
    if actual == "null":
        return msg(
            "The function returns nothing on this input. Every way through it needs a `return` with a value."
        )
    return None


def _has_overflowed(actual: str, expected: str) -> bool:
    if not _WHOLE_NUMBER.fullmatch(actual) or not _WHOLE_NUMBER.fullmatch(expected):
        return False
    return (int(expected) - int(actual)) % _INT_RANGE == 0 and abs(int(expected)) > abs(int(actual))


def _for_printed(actual: str, expected: str) -> Message | None:
    if actual.split() == expected.split():
        return None
    if actual.translate(_LIST_MARKS).split() == expected.split():
        return msg(
            "It prints a list with its brackets and commas. Print the items alone, joined as the answer "
            "has them."
        )
    if re.sub(r"\.0\b", "", actual).split() == expected.split():
        return msg(
            "It prints `.0` after a whole number. Keep the value an integer: in Python, divide with `//`."
        )
    extra = _first_extra_line(actual, expected)
    if extra == "None":
        return msg(
            "It prints `None`, the result of a function that returns nothing. Call that without print()."
        )
    if extra:
        said = msg(
            "The answer is all there, but so is `{line}`. Remove a print that was for debugging, "
            "or move the last print out of its loop."
        )
        return said.filled(line=extra)
    if prompt := _words_before(actual, expected):
        return msg(
            "It prints `{words}` before the answer. Print the answer alone, with no prompt or label.",
            words=prompt,
        )
    return None


def _first_extra_line(actual: str, expected: str) -> str | None:
    """If the answer's lines are all among those printed, in their order."""
    wanted = [line.rstrip() for line in reversed(expected.split("\n"))]
    extra = []
    for line in reversed(actual.split("\n")):
        if wanted and line.rstrip() == wanted[0]:
            del wanted[0]
        elif line.strip():
            extra.append(line.strip())
    return None if wanted or not extra else _brief(extra[-1])


def _words_before(actual: str, expected: str) -> str | None:
    before = actual.removesuffix(expected)
    is_a_label = before != actual and re.search(r"[:>?=]\s*$|[^\W\d]\W+$", before)
    return _brief(before.strip()) if is_a_label else None


def _brief(text: str) -> str:
    return text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…"
