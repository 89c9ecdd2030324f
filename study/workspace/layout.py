"""Where a group keeps its files, as patterns such as `{member}/**/{topic}/{problem}`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from study.errors import StudyError, did_you_mean

DEFAULT = "submissions/{member}/{problem}/*"
_FIELDS = ("member", "problem", "topic", "week", "site")
_PART = re.compile(r"\{(\w*)\}|\*\*/|\*|[^{*]+|\{")


@dataclass(frozen=True)
class Place:
    member: str | None
    problem: str
    topic: str
    # Whether the folder holds this one submission and nothing else.
    own_folder: bool
    week: str = ""


def _compile(pattern: str, member: str) -> re.Pattern[str]:
    def translate(part: re.Match[str]) -> str:
        if part[1] is None:
            return {"**/": "(?:[^/]+/)*", "*": "[^/]*"}.get(part[0]) or re.escape(part[0])
        return f"(?P<{part[1]}>{ {'member': member, 'week': '[0-9]+'}.get(part[1], '[^/]+') })"

    return re.compile(_PART.sub(translate, pattern), re.IGNORECASE)


def validate(pattern: str) -> None:
    names = re.findall(r"\{(\w*)\}", pattern)
    for name in names:
        if name not in _FIELDS or names.count(name) > 1:
            hint = did_you_mean(
                name, set(_FIELDS) - {name}, f"Use each of these once at most: {', '.join(_FIELDS)}."
            )
            raise StudyError(f"cannot use {{{name}}} there", hint=hint)
    if "problem" not in names or re.search(r"^/|\\|:|(^|/)\.\.(/|$)", pattern):
        raise StudyError("must be a relative path that holds {problem}", hint=f'The default is "{DEFAULT}".')


class Layout:
    """The patterns describe a path without its extension. The first one also places new files."""

    def __init__(self, patterns: Iterable[str] = (DEFAULT,), members: Iterable[str] = ()) -> None:
        self.patterns = tuple(patterns)
        # Known names go first, so that `boj_1197_member_a` keeps its member whole.
        names = "|".join(map(re.escape, sorted(members, key=len, reverse=True)))
        self._matchers = [
            (_compile(pattern, member), pattern)
            for pattern in self.patterns
            for member in (names, "[^/]+")
            if member
        ]

    @property
    def is_default(self) -> bool:
        return self.patterns == (DEFAULT,)

    @property
    def own_folders(self) -> bool:
        return self.patterns[0].endswith("/*")

    def place(self, path: str) -> Place | None:
        stem = path.rpartition(".")[0]
        for matcher, pattern in self._matchers:
            if found := matcher.fullmatch(stem):
                fields = found.groupdict()
                return Place(
                    fields.get("member"),
                    fields["problem"],
                    fields.get("topic", ""),
                    pattern.endswith("/*"),
                    fields.get("week", ""),
                )
        return None

    def new_stem(self, **fields: str) -> str:
        pattern = re.sub(r"/\*$", "/solution", self.patterns[0].replace("**/", ""))
        return _PART.sub(
            lambda part: fields[part[1]] if part[1] else part[0].replace("*", fields["topic"]), pattern
        )
