"""The sections that a group asks of a write-up."""

import re
from dataclasses import dataclass

from study.messages import Message, msg, quoted
from study.writeups.markdown import Document
from study.writeups.sections import Kind, Section, kind_named, plain_name, sections

_MARKED_OPTIONAL = re.compile(r"[(\[].*(선택|optional)", re.IGNORECASE)


@dataclass(frozen=True)
class Required:
    # How study.toml names it.
    key: str
    name: Message
    headings: tuple[str, ...]

    @property
    def kind(self) -> Kind | None:
        return kind_named(self.key)

    def is_met_by(self, section: Section) -> bool:
        if self.kind:
            return section.kind is self.kind
        return plain_name(section.name) == plain_name(self.key)


USUAL = (
    Required("link", msg("link"), ("## 🔗 문제 링크", "## Link")),
    Required("time", msg("time spent"), ("## ✔️ 소요된 시간", "## Time spent")),
    Required("reasoning", msg("reasoning"), ("## ✨ 수도 코드", "## Reasoning")),
    Required("lessons", msg("lessons"), ("## 📚 새롭게 알게된 내용", "## Lessons")),
)


def required_section(name: str) -> Required:
    """A usual section under any of its names, or else a heading of the group's own."""
    usual = (section for section in USUAL if section.kind is kind_named(name))
    return next(usual, Required(name, quoted(name), (f"## {name}",)))


def asked_by(template: Document) -> tuple[Required, ...] | None:
    """The usual sections that a template has. None if it is no write-up's, as a bare checklist is not."""
    found = list(sections(template))
    kinds = {section.kind for section in found}
    has_usual = sum(required.kind in kinds for required in USUAL)
    if has_usual < 2 and Kind.REASONING not in kinds:
        return None
    asked = [section for section in found if not _MARKED_OPTIONAL.search(section.name)]
    return tuple(required for required in USUAL if any(map(required.is_met_by, asked)))
