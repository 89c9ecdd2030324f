"""Closed forms such as `a_n = 2^n - 1`, held against the values that the problem declares."""

import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

from study.analysis.arithmetic import values_of
from study.catalog.problem import Quantity
from study.messages import Message, msg, one_of
from study.model import Finding, Writeup

# By n, what one reading of a formula gives where the truth is something else.
Misses: TypeAlias = dict[int, Fraction]

# `a_n`, `a_{n}`, `f(n)`, `d[n]` or `an`, and then the line's last `=`.
_STATEMENT = re.compile(
    r"(?<![\w+*/^-])[a-z](?:_\{?n\}?|[(\[]n[)\]]|(?<=a)n)\s*=\s*(?P<right_side>[^=]*)$", re.IGNORECASE
)
# Arithmetic in n alone, up to the line's end or to where prose goes on.
_EXPRESSION = re.compile(r"[\dn\s+*/^().-]{1,60}(?=$|[^\x00-\x7f]|[,`$]|\s[a-z]{2,}\b)")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻]+")
_BOLD = re.compile(r"(?<!\S)\*\*(?=\S)(?P<text>.*?\S)\*\*(?![\w(])")
_SYMBOLS = {
    "**": "^",
    "\\times": "*",
    "\\cdot": "*",
    "×": "*",
    "·": "*",
    "−": "-",
    "{": "(",
    "}": ")",
    "N": "n",
}
# A bare exponent, with each term that its writer may have meant to raise too. A space ends it.
_EXPONENT = re.compile(r"\^\s*(?P<sure>\d*n|\d+)(?P<doubtful>(?:[+*/-](?:\d+|n))*)")
# As in `2n` and `n(n + 1)`.
_UNWRITTEN_TIMES = re.compile(r"(?<=[\dn)])\s*(?=[n(])")
# These two keep the work small, whatever a write-up holds.
_LONGEST_LINE = 300
_MOST_READINGS = 64
# Small enough to count by hand, and large enough to convince.
_BEST_EXAMPLE = 3
_LARGEST_SHOWN = 10**30


def check_formulas(writeup: Writeup, quantity: Quantity) -> Iterator[Finding]:
    """A formula is wrong only if every way to read it is."""
    for number, line in writeup.prose:
        formula = _closed_form(line)
        if not formula:
            continue
        readings = list(_misses_of_each_reading(formula, quantity))
        if readings and all(readings):
            yield Finding("warning", "wrong-formula", _counter_example(formula, readings, quantity), number)


def _closed_form(line: str) -> str | None:
    line = _in_plain_notation(line[:_LONGEST_LINE])
    statement = _STATEMENT.search(line)
    if not statement or _ends_in_operator(line[: statement.start()]):
        return None
    expression = _EXPRESSION.match(statement["right_side"])
    if not expression or "n" not in expression.group():
        return None
    return expression.group().strip(" .")


def _in_plain_notation(line: str) -> str:
    """From Markdown, TeX and Unicode's small letters."""
    line = _SUPERSCRIPT.sub(r"^(\g<0>)", line.replace("ₙ", "_n"))
    line = _BOLD.sub(r"\g<text>", unicodedata.normalize("NFKC", line))
    for symbol, meaning in _SYMBOLS.items():
        line = line.replace(symbol, meaning)
    return line.replace("_(n)", "_n")


def _ends_in_operator(text: str) -> bool:
    """As the text before `a_n` does in `1 + a_n = 2^n`. A line's first character is a list's bullet."""
    return text[1:].rstrip().endswith(("+", "-", "*", "/"))


def _misses_of_each_reading(formula: str, quantity: Quantity) -> Iterator[Misses]:
    for reading in _readings(formula):
        values = values_of(reading, len(quantity.values))
        if values is not None:
            pairs = enumerate(zip(values, quantity.values, strict=True), 1)
            yield {n: value for n, (value, truth) in pairs if value != truth}


def _readings(formula: str) -> Iterator[str]:
    """In Python's notation. `2^n-1` may be (2^n) - 1 or 2^(n-1)."""
    pieces: list[list[str]] = []
    done = 0
    for exponent in _EXPONENT.finditer(formula):
        pieces += [[formula[done : exponent.start()]], _bracketings(exponent)]
        done = exponent.end()
    pieces.append([formula[done:]])
    for chosen in itertools.islice(itertools.product(*pieces), _MOST_READINGS):
        yield _UNWRITTEN_TIMES.sub("*", "".join(chosen)).replace("^", "**")


def _bracketings(exponent: re.Match[str]) -> list[str]:
    sure, doubtful = exponent.group("sure", "doubtful")
    ends = [boundary.start() for boundary in re.finditer(r"[+*/-]|$", doubtful)]
    return [f"^({sure}{doubtful[:end]}){doubtful[end:]}" for end in ends]


def _counter_example(formula: str, readings: list[Misses], quantity: Quantity) -> Message:
    n = _clearest_miss(readings)
    values = dict.fromkeys(_shown(misses[n]) for misses in readings if n in misses)
    return msg(
        "the formula {formula} gives {values} for n = {n}, but there are {count} {things}",
        formula=formula,
        values=one_of(values),
        n=n,
        count=quantity.values[n - 1],
        things=quantity.name,
    )


def _shown(value: Fraction) -> str:
    """Python refuses to write out a number of thousands of digits, and nobody would read it."""
    if max(abs(value.numerator), value.denominator) < _LARGEST_SHOWN:
        return str(value)
    exponent = round(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    return f"≈{'-' if value < 0 else ''}10^{exponent}"


def _clearest_miss(readings: list[Misses]) -> int:
    """By preference, an n at which every reading is wrong."""
    first, *others = readings
    candidates = set(first).intersection(*others) or set(first)
    return min(sorted(candidates), key=lambda n: abs(n - _BEST_EXAMPLE))
