"""Keeping what members and their programs wrote as text, wherever it is shown."""

import re
from urllib.parse import quote

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=^\d)[.)](?=\s)|(?<=\s)#(?=#*$)")
_CODE_SPAN = re.compile(r"\\.|(?<!`)(`+)(?!`)(.{1,300}?)(?<!`)\1(?!`)")
_JOINER = "&#8288;"


class Markdown(str):
    """Text that is markdown already. Templates escape everything else."""


def printable(text: str) -> str:
    """Without terminal escapes, or the older form of a workflow command, which works anywhere in a line."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text).replace("##[", "## [")


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def _inert(text: str) -> str:
    """No HTML, no mention, and no workflow command."""
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text).replace("<", "&lt;")
    return re.sub(r"^(\s*):(?=:)", r"\1&#58;", re.sub(r"(?<![^\W_])(?<!/)@(?=\w)", f"@{_JOINER}", text))


def escape(value: object) -> Markdown:
    if isinstance(value, Markdown):
        return value
    text = re.sub(r"[\n\t]", " ", printable("" if value is None else str(value)))
    return Markdown(_inert(_MARKUP.sub(r"\\\g<0>", text)).replace(">", "&gt;"))


def in_html(value: object) -> Markdown:
    """Between HTML tags a backslash escapes nothing, and would be shown."""
    return Markdown(re.sub(r"\\(.)", r"\1", escape(value)))


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: object) -> Markdown:
    line = one_line(str(text), 120).replace("|", "\\|")
    padding = " " * ("`" in line or not line)
    return Markdown(f"{_ticks(line, 1)}{padding}{line}{padding}{_ticks(line, 1)}")


def fence(text: str, language: str = "text") -> Markdown:
    body = re.sub(r"(?m)^(\s*):(?=:)", "\\1:\u2060", printable(text)).strip("\n")
    return Markdown(
        f"{_ticks(body, 3)}{re.sub(r'[^a-z+#]', '', language.lower())}\n{body}\n{_ticks(body, 3)}"
    )


def link(label: object, target: str) -> Markdown:
    """Only to the web or to a relative path; any other target leaves the plain label."""
    is_web = re.match(r"https?://", target)
    if not target or (not is_web and re.match(r"\w+:|/", target)):
        return escape(label)
    return Markdown(
        f"[{escape(label)}]({quote(target, safe='/:?=&%#+' if is_web else '/', errors='replace')})"
    )


def prose(line: str, *, keep_markup: bool = False) -> Markdown:
    """A line of a write-up with its code spans kept, and its other markup kept or shown as text."""
    pieces, position, line = [], 0, printable(line)
    outside = (
        (lambda text: _inert(re.sub(r"(\\[^`<&])|\\?`|\\$", lambda m: m[1] or "&#96;", text)))
        if keep_markup
        else escape
    )
    for span in _CODE_SPAN.finditer(line):
        # In a table a bar ends the cell, and the span with it.
        if span[2] and "|" not in span[2]:
            pieces += [outside(line[position : span.start()]), span[0]]
            position = span.end()
    return Markdown("".join([*pieces, outside(line[position:])]))
