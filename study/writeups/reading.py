"""Reading a write-up: its link, time, lessons and samples, and what is still missing from it."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from study.catalog import links
from study.catalog.sites import site_of
from study.files import conflict_line, with_plain_spaces
from study.messages import msg, one_of
from study.model import Finding, Line, ProblemMatch, ProblemSource, Sample, TimeSpent, Writeup
from study.writeups.accounts import declared_topic
from study.writeups.markdown import Document
from study.writeups.required import USUAL, Required
from study.writeups.sections import Kind, Section, own_prose, plain_name, sections
from study.writeups.timespent import TOTAL, read_time

# From any name of a problem to its id.
Canonical = Callable[[str], str]

_PLACEHOLDER = re.compile(
    r"^\W{0,8}(TODO|TBD|FIXME)\b|\]\((URL|url|링크)?\)|\{\{ ?[a-z_.]+ ?\}\}"
    r"|^\W{0,8}(여기에 .{0,30}(작성|적어)|작성 ?예정)"
)
_CODE_SPAN = re.compile(r"`[^`]*`")
_FILE_LINK = re.compile(r"\W{0,4}\[[^\]]*\]\((?!https?:)[^)]*\.\w+>?\)\s*")
# With no link section, a link this near the top is taken for the problem's.
_OPENING_LINES = 20
_MOST_TIME_LINES = 10
_LONGEST_TOPIC = 60
_QUOTED_TIME = 40


@dataclass(frozen=True)
class _Linked:
    line: int
    match: ProblemMatch


def _sample_text(document: Document, section: Section) -> str:
    """The fenced block under the heading, or else the first paragraph."""
    if not section.content:
        return ""
    first_number = section.content[0].number
    if fence := document.fence_at(first_number):
        return fence.code
    paragraph = [line for number, line in enumerate(section.content, first_number) if line.number == number]
    return "".join(f"{line.text.strip().strip('`')}\n" for line in paragraph)


def _content_of(found: Iterable[Section]) -> list[Line]:
    """The link to the solution comes filled in, so it shows no work by the member, except as their code."""
    lines = {
        line
        for section in found
        for line in section.content
        if section.kind in (Kind.LINK, Kind.CODE) or not _FILE_LINK.fullmatch(line.text)
    }
    return sorted(lines)


class Reader:
    """One markdown document, read as a write-up."""

    def __init__(
        self, document: Document, canonical: Canonical, required: Sequence[Required] = USUAL
    ) -> None:
        self.document = document
        self._canonical = canonical
        self._required = required
        self._sections = list(sections(document, {plain_name(section.key) for section in required}))
        self._prose = own_prose(document)

    @property
    def is_writeup(self) -> bool:
        """False for the READMEs that other tools and habits leave beside solutions."""
        return any(section.kind in (Kind.TIME, Kind.REASONING, Kind.LESSONS) for section in self._sections)

    @property
    def linked_problem(self) -> ProblemMatch | None:
        return self._links[0].match if self._links else None

    def read(self, blank: Writeup) -> Writeup:
        """Fills `blank`, which holds what is known from outside: its path, member and problem."""
        findings = [
            *self._time_findings(),
            *self._gaps(),
            *self._placeholders(),
            *self._conflicts(),
            *self._link_findings(blank.match),
        ]
        return replace(
            blank,
            match=self._described(blank.match),
            time=self._time,
            topic=self._topic() or blank.topic,
            lessons=self._lessons(),
            reasoning=self._reasoning(),
            findings=tuple(sorted(findings, key=lambda finding: finding.line or 0)),
            prose=self._prose,
            samples=tuple(self._samples()),
        )

    def _of_kind(self, kind: Kind) -> list[Section]:
        return [section for section in self._sections if section.kind is kind]

    def _content(self, kind: Kind) -> list[Line]:
        return _content_of(self._of_kind(kind))

    def _requires(self, kind: Kind) -> bool:
        return any(required.kind is kind for required in self._required)

    def has_filled_in(self, required: Required) -> bool:
        return bool(_content_of(filter(required.is_met_by, self._sections)))

    def _topic(self) -> str:
        lines = self._content(Kind.TOPIC)
        return lines[0].text.strip(" -*`")[:_LONGEST_TOPIC] if lines else self._topic_in_prose()

    def _topic_in_prose(self) -> str:
        return declared_topic("\n".join(line.text for line in self._prose))

    def _lessons(self) -> str:
        lines = next((section.lines for section in self._of_kind(Kind.LESSONS) if section.content), ())
        return "\n".join(line.text.strip() for line in lines if line.number not in self.document.fenced)

    def _reasoning(self) -> tuple[str, ...]:
        """The innermost such section, since an outer one often begins by retelling the problem."""
        found = [section for section in self._of_kind(Kind.REASONING) if section.content]
        lines = min(found, key=lambda section: len(section.content)).content if found else ()
        said = (line for line in lines if line.number not in self.document.fenced)
        return tuple(line.text for line in said if not _FILE_LINK.fullmatch(line.text))

    def _samples(self) -> Iterator[Sample]:
        inputs = []
        for section in self._sections:
            if section.kind is Kind.SAMPLE_INPUT:
                inputs.append(_sample_text(self.document, section))
            elif section.kind is Kind.SAMPLE_OUTPUT and inputs:
                expected = _sample_text(self.document, section)
                sample = Sample(with_plain_spaces(inputs.pop(0)), with_plain_spaces(expected))
                if sample.expected.strip():
                    yield sample

    @functools.cached_property
    def _time(self) -> TimeSpent:
        times = [read_time(line.text) for line in self._content(Kind.TIME)[:_MOST_TIME_LINES]]
        readable = [time for time in times if time.minutes is not None]
        totals = [time for time in readable if TOTAL.search(time.raw)]
        return next(iter(totals or readable or times), TimeSpent())

    def _time_findings(self) -> Iterator[Finding]:
        lines = self._content(Kind.TIME)
        if lines and self._time.minutes is None:
            message = msg(
                "the time {time!r} cannot be read; write it like 40분, 1시간 30분 or 1h 30m",
                time=self._time.raw[:_QUOTED_TIME],
            )
            admits_unknown = bool(self._time.qualifiers)
            is_error = self._requires(Kind.TIME) and not admits_unknown
            yield Finding("error" if is_error else "warning", "unreadable-time", message, lines[0].number)

    def _gaps(self) -> Iterator[Finding]:
        for required in self._required:
            found = list(filter(required.is_met_by, self._sections))
            if not found:
                headings = one_of(f"`{heading}`" for heading in required.headings)
                message = msg(
                    "there is no {name} section; add {headings}", name=required.name, headings=headings
                )
                yield Finding("error", "missing-section", message, 1)
            elif not self.has_filled_in(required):
                message = msg("the {name} section is empty", name=required.name)
                yield Finding("error", "empty-section", message, found[0].line)

    def _placeholders(self) -> Iterator[Finding]:
        for line in self._prose:
            if _PLACEHOLDER.search(_CODE_SPAN.sub("", line.text)):
                message = msg("a placeholder is still here; replace it with your own words")
                yield Finding("error", "placeholder", message, line.number)

    def _conflicts(self) -> Iterator[Finding]:
        if line := conflict_line("\n".join(line.text for line in self.document.lines)):
            message = msg("a merge conflict is still here; keep one side, and delete git's marks")
            yield Finding("error", "merge-conflict", message, line)

    @functools.cached_property
    def _links(self) -> list[_Linked]:
        found = []
        for line in self._content(Kind.LINK) or self._prose[:_OPENING_LINES]:
            link = links.find_link(line.text)
            if link and link.problem:
                problem = self._canonical(link.problem)
                match = ProblemMatch(problem, ProblemSource.WRITEUP, title=link.title, url=link.url)
                found.append(_Linked(line.number, match))
        return found

    def _links_agree_with(self, match: ProblemMatch) -> bool:
        """Any link suits a problem that has no address of its own."""
        has_address = match.url or site_of(match.problem)
        return not has_address or any(linked.match.problem == match.problem for linked in self._links)

    def _described(self, match: ProblemMatch | None) -> ProblemMatch | None:
        """With the link's title and address, where the problem has none."""
        linked = self.linked_problem
        if match and linked and self._links_agree_with(match):
            return replace(match, title=match.title or linked.title, url=match.url or linked.url)
        return match

    def _link_findings(self, match: ProblemMatch | None) -> Iterator[Finding]:
        lines = self._content(Kind.LINK)
        if not match or not lines:
            return
        if not self._links:
            has_address = any(links.URL.search(line.text) for line in lines)
            if match.url and not has_address and self._requires(Kind.LINK):
                message = msg("there is no link here; add {url}", url=match.url)
                yield Finding("error", "missing-link", message, lines[0].number)
        elif not self._links_agree_with(match):
            first = self._links[0]
            message = msg(
                "the link is to {linked}, not {problem}", linked=first.match.problem, problem=match.problem
            )
            yield Finding("error", "wrong-link", message, first.line)
