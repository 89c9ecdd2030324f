"""Reading members' files as they saved them, and writing without ever losing text."""

import math
import os
import re
import unicodedata
from pathlib import Path

import charset_normalizer

from study.errors import StudyError
from study.messages import msg
from study.model import Encoding

MB = 1 << 20
TEXT_LIMIT = 1 * MB
TEST_LIMIT = 32 * MB

_PACKAGE = Path(__file__).parent
# A wheel carries problems/ and templates/ inside the package; a checkout has them beside it.
BUILTIN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent

_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)

# Likeliest first: short text is valid in several, and the library's ranking would take "홀수" for UTF-16.
# The Western code pages let a file in any other encoding open, with its ASCII intact.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "cp1252", "cp437", "utf_16_le", "utf_16_be"]
# The library's measure of garbled text. Code dense with punctuation stays below this, and NULs go above.
_MOST_CHAOS = 2.0
_LONGEST_NAME = 60
UNSEEN_SPACE = re.compile("[\u00a0\u2002-\u200b\u202f\u2060\u3000\ufeff]")
_CONFLICT = re.compile(r"^<{7} (?=(?s:.*?)^={7}$(?s:.*?)^>{7} )", re.MULTILINE)
# What Korean text is made of. Other encodings often pass for CP949, and then give Hanja and rare syllables.
_KOREAN_LEAD_BYTES = range(0xA1, 0xC9)


def _reading(data: bytes, path: Path | str | None) -> charset_normalizer.CharsetMatch:
    readings = charset_normalizer.from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        steps=1,
        chunk_size=256,
        preemptive_behaviour=False,
    )
    # The library finds a lone `°` garbled, but bytes are not valid UTF-8 by chance.
    texts = [
        one for one in readings if one.chaos <= _MOST_CHAOS or (one.encoding == "utf_8" and 0 not in data)
    ]
    if not texts:
        raise StudyError(msg("is not text"), path=path, hint=msg("Save it as UTF-8."))
    return min(texts, key=lambda reading: _ENCODINGS.index(reading.encoding))


def decode(data: bytes, path: Path | str | None = None) -> str:
    """Text with LF line ends, from whichever encoding an editor chose."""
    return with_lf(str(_reading(data, path)).lstrip("\N{BYTE ORDER MARK}"))


def guessed_encoding(data: bytes) -> Encoding | None:
    """None for Unicode, which shows what it is."""
    reading = _reading(data, None)
    if reading.encoding.startswith("utf"):
        return None
    pairs = re.findall(rb"[\x80-\xff].", data, re.DOTALL)
    is_korean = reading.encoding == "cp949" and all(lead in _KOREAN_LEAD_BYTES for lead, _ in pairs)
    return Encoding(reading.encoding.upper(), is_likely=is_korean)


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def with_plain_spaces(pasted: str) -> str:
    """Web pages keep a sample's spacing with no-break spaces, which no program takes for spaces."""
    return UNSEEN_SPACE.sub(lambda found: " " if found[0].isspace() else "", pasted)


def conflict_line(text: str) -> int | None:
    """Where git's marks of an unfinished merge begin."""
    found = _CONFLICT.search(text) if "<<<<<<< " in text else None
    return text.count("\n", 0, found.start()) + 1 if found else None


def inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def relative_path(path: Path, start: Path) -> str:
    """With forward slashes, and `..` where needed."""
    try:
        return Path(os.path.relpath(path, start)).as_posix()
    except ValueError:  # Another drive, on Windows.
        return path.as_posix()


def refuse_escape(path: Path, root: Path) -> None:
    if not inside(path, root):
        raise StudyError(
            msg("is a link that leaves the workspace"), path=path, hint=msg("Put the real file here.")
        )


def read_bytes(path: Path, limit: int = TEXT_LIMIT, *, root: Path | None = None) -> bytes:
    if root:
        refuse_escape(path, root)
    if not path.is_file():
        raise StudyError(msg("is not a file"), path=path, hint=msg("Check the path."))
    if path.stat().st_size > limit:
        too_large = msg("is larger than the limit of {limit} MB", limit=limit // MB)
        raise StudyError(too_large, path=path, hint=msg("Make it smaller."))
    return path.read_bytes()


def read_text(path: Path, *, root: Path | None = None) -> str:
    return decode(read_bytes(path, root=root), path)


def replace(path: Path, content: str | bytes) -> None:
    """Write a file so that a reader, or a crash, sees either the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def create(path: Path, content: str | bytes) -> bool:
    """Write a file only if there is none. Returns whether it did."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        replace(path, content)
    except BaseException:
        path.unlink()
        raise
    return True


def safe_name(text: str) -> str:
    """A file name that is legal on Windows, macOS and Linux."""
    text = "".join(" " if unicodedata.category(char)[0] in "CZ" else char for char in nfc(text))
    name = re.sub(r'[<>:"/\\|?* ]+', "-", text)[:_LONGEST_NAME].strip(".-")
    if _RESERVED.fullmatch(name):
        name = f"_{name}"
    return name or "unnamed"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """What is left of a name when case, spacing, punctuation and Unicode form are ignored."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
