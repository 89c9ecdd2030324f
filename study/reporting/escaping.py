"""Keeping what members and their programs wrote as text, wherever it is shown."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from study.patterns import on_first_use

_UNPRINTABLE = on_first_use(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_MARKUP = on_first_use(
    r"""[\\`*\[\]|~$]               # anywhere
    | (?<![^\W_])_ | _(?![^\W_])    # an underscore, unless it is inside a word
    | ^[#+=-]                       # a heading, bullet or underline
    | (?<=^\d)[.)](?=\s)            # a numbered item
    | (?<=\s)\#(?=\#*$)             # a heading's closing marks
    """,
    re.VERBOSE,
)
_CODE_SPAN = on_first_use(r"\\.|(?<!`)(?P<ticks>`+)(?!`)(?P<code>.{1,300}?)(?<!`)(?P=ticks)(?!`)")
_LOOSE_TICK_OR_BACKSLASH = on_first_use(r"(?P<harmless>\\[^`<&])|\\?`|\\$")
_ENTITY_START = on_first_use(r"&(?=#?\w+;)")
_MENTION_MARK = on_first_use(r"(?<![^\W_])(?<!/)@(?=\w)")
_WORKFLOW_COMMAND = on_first_use(r"^(\s*):(?=:)", re.MULTILINE)
_WHOLE_WORKFLOW_COMMAND = on_first_use(r"^([^\S\n]*):(?=:[^:\n].*::)", re.MULTILINE)
_WORD_JOINER = "\u2060"
_LONGEST_CODE_SPAN = 120


class Markdown(str):
    """Text that is markdown already. Templates escape everything else."""


def printable(text: str) -> str:
    """Without terminal escapes, or the older form of a workflow command, which works anywhere in a line."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text).replace("##[", "## [")


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def in_a_log(text: str) -> str:
    """A program's whole output, of which no line may be taken for a workflow command."""
    return _WHOLE_WORKFLOW_COMMAND.sub(r"\1: ", printable(text))


def _inert(text: str) -> str:
    """No HTML, no mention, and no workflow command."""
    text = _ENTITY_START.sub("&amp;", text).replace("<", "&lt;")
    text = _MENTION_MARK.sub(f"@&#{ord(_WORD_JOINER)};", text)
    return _WORKFLOW_COMMAND.sub(r"\1&#58;", text)


def escape(value: object) -> Markdown:
    if isinstance(value, Markdown):
        return value
    text = re.sub(r"[\n\t]", " ", printable("" if value is None else str(value)))
    return Markdown(_inert(_MARKUP.sub(r"\\\g<0>", text)).replace(">", "&gt;"))


def in_html(value: object) -> Markdown:
    """Between HTML tags a backslash escapes nothing, and would be shown."""
    return Markdown(re.sub(r"\\(.)", r"\1", escape(value)))


def joined(items: Iterable[object], mark: str = ", ") -> Markdown:
    return Markdown(mark.join(escape(item) for item in items if item))


def _ticks_around(text: str, fewest: int) -> str:
    longest_inside = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(fewest, longest_inside + 1)


def code(text: object) -> Markdown:
    line = one_line(str(text), _LONGEST_CODE_SPAN).replace("|", "\\|")
    ticks = _ticks_around(line, 1)
    padding = " " if "`" in line or not line else ""
    return Markdown(f"{ticks}{padding}{line}{padding}{ticks}")


def fence(text: str, language: str = "text") -> Markdown:
    body = _WORKFLOW_COMMAND.sub(rf"\1:{_WORD_JOINER}", printable(text)).strip("\n")
    ticks = _ticks_around(body, 3)
    tag = re.sub(r"[^a-z+#]", "", language.lower())
    return Markdown(f"{ticks}{tag}\n{body}\n{ticks}")


def link(label: object, target: str) -> Markdown:
    """Only to the web or to a relative path; any other target leaves the plain label."""
    is_web = re.match(r"https?://", target)
    is_relative = target and not re.match(r"\w+:|/", target)
    if not is_web and not is_relative:
        return escape(label)
    address = quote(target, safe="/:?=&%#+" if is_web else "/", errors="replace")
    return Markdown(f"[{escape(label)}]({address})")


def _with_markup_kept(text: str) -> str:
    """A loose tick could pair with one on another line, and so turn a code span's inside into markup."""
    return _inert(_LOOSE_TICK_OR_BACKSLASH.sub(lambda found: found["harmless"] or "&#96;", text))


def prose(line: str, *, keep_markup: bool = False) -> Markdown:
    """A line of a write-up with its code spans kept, and its other markup kept or shown as text."""
    line = printable(line)
    outside_code = _with_markup_kept if keep_markup else escape
    pieces = []
    position = 0
    for span in _CODE_SPAN.finditer(line):
        # In a table a bar ends the cell, and the span with it.
        if span["code"] and "|" not in span["code"]:
            pieces += [outside_code(line[position : span.start()]), span[0]]
            position = span.end()
    return Markdown("".join([*pieces, outside_code(line[position:])]))
