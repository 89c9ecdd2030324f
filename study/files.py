"""Reading members' files as they saved them, and writing without ever losing text."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from study.errors import StudyError

MB = 1 << 20
TEXT_LIMIT = 1 * MB
TEST_LIMIT = 32 * MB

_PACKAGE = Path(__file__).parent
# A wheel carries problems/ and templates/ inside the package; a checkout has them beside it.
BUILTIN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent

_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)


def decode(data: bytes) -> str:
    """Text with LF line ends, from whichever encoding an editor chose."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[:200].count(0) * 4 > len(data[:200]):
        encodings = ["utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp949"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    else:
        text = data.decode("utf-8", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def refuse_escape(path: Path, root: Path) -> None:
    if not inside(path, root):
        raise StudyError("is a link that leaves the workspace", path=path, hint="Put the real file here.")


def read_bytes(path: Path, limit: int = TEXT_LIMIT, *, root: Path | None = None) -> bytes:
    if root:
        refuse_escape(path, root)
    if not path.is_file():
        raise StudyError("is not a file", path=path, hint="Check the path.")
    if path.stat().st_size > limit:
        raise StudyError(f"is larger than the limit of {limit // MB} MB", path=path, hint="Make it smaller.")
    return path.read_bytes()


def read_text(path: Path, *, root: Path | None = None) -> str:
    return decode(read_bytes(path, root=root))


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
    name = re.sub(r'[<>:"/\\|?* ]+', "-", text)[:60].strip(".-")
    if _RESERVED.fullmatch(name):
        name = f"_{name}"
    return name or "unnamed"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """What is left of a name when case, spacing, punctuation and Unicode form are ignored."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
