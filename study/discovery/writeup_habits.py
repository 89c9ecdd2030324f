"""Which sections a group's write-ups need: by study.toml, by its own template, or by what members write."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from study.errors import StudyError
from study.files import nfc, read_text
from study.workspace.root import Workspace
from study.workspace.templates import find_template
from study.writeups import markdown
from study.writeups.reading import Reader
from study.writeups.required import USUAL, Required, asked_by, required_section

_TEMPLATE_FOLDERS = (".", "docs", "templates", "template", ".github", ".github/PULL_REQUEST_TEMPLATE")
_TEMPLATE_NAME = re.compile(r"(?!.*issue).*(template|템플릿|양식).*\.md", re.IGNORECASE)
# Fewer write-ups show no habit.
_FEWEST_WRITEUPS = 5
_LEAST_SHARE = 0.8


def _templates(workspace: Workspace) -> Iterator[Path]:
    """The one for `study new` goes first, and a pull request's last."""
    for_new = find_template(workspace, "writeup.md", workspace.settings.locale)
    if for_new and for_new.root == workspace.root:
        yield for_new.path
    for folder in _TEMPLATE_FOLDERS:
        for path in sorted((workspace.root / folder).glob("*")):
            if _TEMPLATE_NAME.fullmatch(nfc(path.relative_to(workspace.root).as_posix())):
                yield path


def required_in(workspace: Workspace) -> tuple[Required, ...]:
    if (names := workspace.settings.required_sections) is not None:
        return tuple(map(required_section, names))
    for path in _templates(workspace) if workspace.exists else ():
        with contextlib.suppress(StudyError):
            asked = asked_by(markdown.parse(read_text(path, root=workspace.root)))
            if asked is not None:
                return asked
    return USUAL


def habitual_sections(asked: Sequence[Required], posts: Sequence[str]) -> list[Required]:
    """Of the sections that are asked for, those that members really fill in."""
    readers = (Reader(markdown.parse(text), canonical=str) for text in posts)
    writeups = [reader for reader in readers if reader.is_writeup]
    if len(writeups) < _FEWEST_WRITEUPS:
        return list(asked)
    least = _LEAST_SHARE * len(writeups)
    return [section for section in asked if sum(one.has_filled_in(section) for one in writeups) >= least]
