"""What GitHub reads: annotations, and markdown within its size limits."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from study.messages import Message, joined, msg, quoted
from study.model import Checked, Failure, Judgement, Result, Verdict, shown_values
from study.reporting.advice import next_step
from study.reporting.escaping import printable
from study.reporting.phrases import PHRASES
from study.writeups.markdown import parse

# One less than GitHub's limit, for the final line end.
BODY_LIMIT = 65_535
SUMMARY_LIMIT = 1 << 20
ANNOTATION_LIMIT = 10
_MESSAGE_LIMIT = 2000
_QUOTED_LIMIT = 200
_LEFT_OUT = {
    "error": msg("{count} more errors are not shown here; the summary and the log have them."),
    "warning": msg("{count} more warnings are not shown here; the summary and the log have them."),
    "notice": msg("{count} more remarks are not shown here; the summary and the log have them."),
}


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")


def _property(name: str, value: str) -> str:
    return f"{name}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"


class _Annotation(NamedTuple):
    level: str
    title: Message
    message: Message
    path: str = ""
    line: int | None = None

    def command(self, folder: str, locale: str) -> str:
        properties = [_property("title", self.title.render(locale))]
        if self.path:
            place = [_property("file", posixpath.join(folder, self.path)), f"line={self.line or 1}"]
            properties = place + properties
        return (
            f"::{self.level} {','.join(properties)}::{_escaped(self.message.render(locale)[:_MESSAGE_LIMIT])}"
        )


def _story(judgement: Judgement, failure: Failure) -> Message:
    lines = [failure.message]
    streams = {
        "check.values": shown_values(failure.values),
        "check.input": failure.input,
        "check.expected": failure.expected,
        "check.actual": failure.actual,
    }
    for key, text in streams.items():
        if text:
            lines.append(joined([PHRASES[key], text.rstrip()[:_QUOTED_LIMIT]], ": "))
    if advice := next_step(judgement):
        lines.append(advice)
    return joined(lines, "\n")


def _about(result: Result) -> Iterator[_Annotation]:
    judgement, solution = result.judgement, result.solution
    if not judgement:
        return
    if failure := judgement.shown_failure:
        level = "error" if result.decides and not judgement.hidden_bug else "warning"
        title = PHRASES["verdict.hidden_bug"] if judgement.hidden_bug else quoted(judgement.verdict)
        line = failure.line or solution.first_line
        yield _Annotation(level, title, _story(judgement, failure), solution.path, line)
    for note in judgement.notes:
        yield _Annotation("warning", quoted(note.code), note.message, solution.path, note.line)
    for remark in result.remarks:
        yield _Annotation("notice", quoted(remark.code), remark.message, solution.path, remark.line)


def _by_importance(checked: Checked) -> Iterator[_Annotation]:
    if checked.shared_changes:
        yield _Annotation("warning", PHRASES["check.shared"], joined(checked.shared_changes, "\n"))
    for fault in checked.faults:
        yield _Annotation("error", quoted(Verdict.JUDGE_ERROR), fault.placed_message)
    for file in checked.unplaced:
        yield _Annotation("warning", PHRASES["check.left_out"], file.reason, file.path)
    for warning in (*checked.warnings, *checked.asides):
        yield _Annotation("warning", PHRASES["check.title"], warning.placed_message)
    for result in sorted(checked.results, key=lambda result: not result.decides):
        yield from _about(result)
    for writeup in checked.writeups:
        for finding in writeup.findings:
            yield _Annotation(
                finding.level, quoted(finding.code), finding.message, writeup.path, finding.line
            )


def annotations(checked: Checked, locale: str, folder: str = "") -> Iterator[str]:
    """`folder` is the workspace's place in the repository."""
    everything = list(_by_importance(checked))
    for level, left_out in _LEFT_OUT.items():
        same = [annotation for annotation in everything if annotation.level == level]
        for annotation in same[:ANNOTATION_LIMIT]:
            yield annotation.command(folder, locale)
        if len(same) > ANNOTATION_LIMIT:
            yield f"::notice::{left_out.filled(count=len(same) - ANNOTATION_LIMIT).render(locale)}"


def _with_fence_closed(markdown: str) -> str:
    """No longer than it was: the closing fence takes the place of the last few characters of code."""
    lines = markdown.split("\n")
    fences = parse(f"{markdown}\n\nend").fences
    unclosed = next((fence for fence in fences if fence.last_line > len(lines)), None)
    if not unclosed:
        return markdown
    *before, opening = lines[: unclosed.line]
    ticks = "`" * opening.count("`")
    code = "\n".join(lines[unclosed.line :])[: -len(f"\n{ticks}\n")]
    return "\n".join([*before, opening, code, ticks] if code else before)


def shortened(markdown: str, limit: int, locale: str) -> str:
    """At most `limit` bytes, cut at the end of a line, with any open code block closed."""
    if len(markdown.encode()) <= limit:
        return markdown
    note = f"\n\n> {PHRASES['check.shortened'].render(locale)}\n"
    room = limit - len(note.encode())
    whole_lines, _, _ = markdown.encode()[:room].decode(errors="ignore").rpartition("\n")
    return _with_fence_closed(whole_lines) + note
