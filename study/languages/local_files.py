"""Programs that read or write a file of their own instead of the standard streams."""

import re
from dataclasses import dataclass

from study.languages import text
from study.model import Note
from study.process.spec import INPUT_FILE, OUTPUT_FILE

_OPENING = re.compile(
    r"""\b(?:
        (?P<writer>ofstream\s+\w+ | FileOutputStream | FileWriter | writeFileSync | createWriteStream
            | os\.Create | File::create | Print(?:Stream|Writer)(?=\s*\(\s*(?:"|new\s+File\b)))
      | (?P<handle>freopen_s | fopen_s)
      | (?:(?P<stream>\w+)\.)?open | freopen | fopen | i?fstream\s+\w+ | FileInputStream | FileReader | File
      | Paths\.get | Path(?:\.of)? | readFileSync | readFile | createReadStream | os\.Open | os\.ReadFile
      | fs::read_to_string
    )\s*[({]""",
    re.VERBOSE,
)
_WRITE_MODE = re.compile(r"""["'][wa][tb+]*["']|ios(_base)?::(out|app)""")
_WRITE_METHOD = re.compile(r"\)\s*\.(write_?[tT]ext|printWriter|bufferedWriter|outputStream)")
_NOT_A_FILE = re.compile(r"[012]?$|.*(std(in|out)\b(?![\"'`])|FileDescriptor|__file__\s*$)")


@dataclass(frozen=True)
class Redirected:
    code: str
    notes: tuple[Note, ...]


def redirect(code: str, language: str) -> Redirected | None:
    """The code with the files that it opens swapped for the test's input and output, if it opens any."""
    masked = text.mask(code, language)
    edits: list[text.Edit] = []
    notes: dict[str, Note] = {}
    for call in _OPENING.finditer(masked):
        spans = text.arguments(masked, call.end() - 1)[bool(call["handle"]) :]
        if not spans or (edits and call.start() < edits[-1][1]):
            continue
        (start, end), close = spans[0], spans[-1][1]
        name = code[start:end].strip()
        if _NOT_A_FILE.match(name):
            continue
        writes = (
            call["writer"]
            or _WRITE_MODE.search(code, end, close)
            or _WRITE_METHOD.match(masked, close)
            or (call["stream"] and re.search(rf"ofstream\s+{call['stream']}\b", masked))
        )
        edits.append((start, end, f'"{OUTPUT_FILE if writes else INPUT_FILE}"'))
        kind, verb, stream = (
            ("local-output", "writes", "stdout") if writes else ("local-input", "reads", "stdin")
        )
        # Code that names /dev/stdin already works on a judge; it only differs here.
        if f"/dev/{stream}" not in text.without_comments(code, language):
            message = f"{verb} {name.strip(chr(34) + chr(39))[:60]}: an online judge would reject this"
            notes.setdefault(kind, Note(kind, message, text.line_of(code, start), rejected_online=True))
    return Redirected(text.apply(code, edits), tuple(notes.values())) if edits else None
