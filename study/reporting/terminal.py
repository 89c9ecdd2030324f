"""Results as lines for a terminal. Members' text never starts a line, so it is safe in a workflow log too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from study.labels import LABELS, Label
from study.messages import ENGLISH, Message, joined, msg, rendered
from study.model import (
    INCONCLUSIVE,
    Checked,
    Claim,
    Failure,
    HiddenBug,
    Judgement,
    Result,
    Role,
    Solution,
    Verdict,
    Writeup,
    shown_values,
)
from study.reporting import figures
from study.reporting.advice import next_step
from study.reporting.columns import Style, padding, styled, table
from study.reporting.escaping import one_line, printable
from study.reporting.phrases import PHRASES
from study.reporting.shells import command_line
from study.reporting.streams import SHOWN_LINES, Row, first_rows, rows_of

LEVELS = {"error": msg("error"), "warning": msg("warning")}
_LEVEL_STYLES = {"error": Style.RED, "warning": Style.YELLOW}
_SHOWN_LOG_LINES = 16
_SHOWN_COLUMNS = 160
_SHOWN_CLAIMS = 2
_LONGEST_MESSAGE = 500
_LABEL_WIDTH = 8


def _sentence(message: Message, locale: str) -> str:
    return one_line(message.render(locale), _LONGEST_MESSAGE)


def _level(level: str, locale: str) -> str:
    return styled(LEVELS[level].render(locale), _LEVEL_STYLES[level])


def _label(label: Label, locale: str) -> str:
    """An id reads as English already."""
    return label if locale == ENGLISH else LABELS[label].title.render(locale)


def _line_number(number: int) -> Message:
    return msg("line {line}", line=number)


def _quoted_rows(label: str, rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        label = label or str(row.marked or "")
        margin = f"{padding(label, _LABEL_WIDTH)}{label} {'>' if row.marked else '|'}"
        line = printable(row.text)
        shown = line if len(line) <= _SHOWN_COLUMNS else f"{line[:_SHOWN_COLUMNS]}…"
        yield f"  {styled(margin, Style.BOLD if row.marked else Style.DIM)} {shown}"
        label = ""


def _quotation(label: str, text: str, most_lines: int = SHOWN_LINES) -> Iterator[str]:
    return _quoted_rows(label, first_rows(text, most_lines))


def _place_of(failure: Failure) -> Message:
    parts = []
    if failure.line:
        parts.append(_line_number(failure.line))
    if failure.test:
        parts.append(msg("test {name}", name=failure.test_title or failure.test))
    return joined(parts) if parts else msg("cause")


def _streams(failure: Failure, locale: str) -> Iterator[str]:
    for stream, label in {
        "input": msg("input"),
        "expected": msg("expected"),
        "actual": msg("actual"),
    }.items():
        if getattr(failure, stream) is not None:
            yield from _quoted_rows(label.render(locale), rows_of(failure, stream, locale))
    for label, text in {msg("printed"): failure.prints, msg("stderr"): failure.stderr}.items():
        if text.strip():
            yield from _quotation(label.render(locale), text)


def _failure_lines(result: Result, failure: Failure, locale: str) -> Iterator[str]:
    first, _, rest = failure.message.render(locale).partition("\n")
    yield f"  {one_line(_place_of(failure).render(locale))}: {one_line(first, _LONGEST_MESSAGE)}"
    if rest:
        yield from _quotation("", rest)
    if failure.line and (code := result.solution.line(failure.line).strip()):
        yield from _quotation(msg("code").render(locale), code)
    if failure.values:
        yield from _quotation(msg("values").render(locale), shown_values(failure.values))
    yield from _streams(failure, locale)
    if failure.truncated and failure.test and not failure.test_title and result.solution.problem:
        command = f"study problem show {result.solution.problem} --test {failure.test}"
        whole = msg("The whole input: {command}", command=command)
        yield f"  {_sentence(whole, locale)}"
    # With the line known, a crash's log adds nothing; a compiler's shows the column and further errors.
    if failure.detail and (result.verdict is Verdict.COMPILE_ERROR or not failure.line):
        yield from _quotation(msg("log").render(locale), failure.detail, _SHOWN_LOG_LINES)


def _claim(claim: Claim, result: Result) -> Message:
    measured = getattr(result.growth, claim.kind, INCONCLUSIVE)
    wordings = {
        "time": msg("time stated {stated}, measured {measured}"),
        "memory": msg("memory stated {stated}, measured {measured}"),
    }
    shown = PHRASES["compare.inconclusive"] if measured == INCONCLUSIVE else measured
    return wordings[claim.kind].filled(stated=claim.stated, measured=shown)


def _why_it_does_not_count(result: Result) -> Message:
    if result.solution.role is Role.ATTEMPT:
        return msg("an earlier attempt")
    if result.solution.role is Role.REVIEW:
        return PHRASES["compare.review"].filled(member=result.solution.member)
    if result.solution.is_superseded:
        return msg("another approach in this file decides")
    return msg("not part of this change")


def _facts(result: Result, judgement: Judgement, locale: str) -> Iterator[Message | str]:
    if judgement.total:
        yield msg("{passed}/{total} tests", passed=judgement.passed, total=judgement.total)
    for figure in (figures.cpu_time(judgement), figures.memory(judgement)):
        if figure != figures.UNKNOWN:
            yield figure
    if result.label is not Label.UNKNOWN:
        yield _label(result.label, locale)
    for claim in result.claims[:_SHOWN_CLAIMS]:
        yield _claim(claim, result)
    if not result.decides:
        yield _why_it_does_not_count(result)


def _verdict_style(verdict: Verdict, *, decides: bool) -> Style:
    if verdict is Verdict.ACCEPTED:
        return Style.GREEN
    return Style.RED if verdict.failed and decides else Style.YELLOW


def _verdict_word(result: Result) -> Message | Verdict:
    judgement = result.judgement
    assert judgement
    if judgement.is_not_started:
        return msg("not started")
    was_only_run = judgement.verdict is Verdict.UNTESTED and judgement.cpu_ms is not None
    return msg("finished") if was_only_run else judgement.verdict


def _headline(result: Result, judgement: Judgement, locale: str) -> str:
    style = _verdict_style(judgement.verdict, decides=result.decides)
    parts = [styled(str(rendered(_verdict_word(result), locale)), style), one_line(result.solution.place)]
    if facts := joined(_facts(result, judgement, locale)).render(locale):
        parts.append(styled(one_line(facts), Style.DIM))
    return "  ".join(parts)


def _hidden_bug(bug: HiddenBug) -> Message:
    return msg("hidden bug: {verdict}", verdict=bug.verdict)


def result_lines(result: Result, locale: str) -> Iterator[str]:
    judgement = result.judgement
    assert judgement
    yield _headline(result, judgement, locale)
    if judgement.hidden_bug:
        yield f"  {styled(_hidden_bug(judgement.hidden_bug).render(locale), Style.YELLOW)}"
    if failure := judgement.shown_failure:
        yield from _failure_lines(result, failure, locale)
        if advice := next_step(judgement):
            yield f"  {_sentence(joined([PHRASES['check.next'], advice], ': '), locale)}"
        if result.repeat:
            yield f"  {PHRASES['check.repeat'].render(locale)}: {command_line(result.repeat)}"
    for note in judgement.notes:
        placed = joined([_line_number(note.line), note.message], ": ") if note.line else note.message
        yield f"  {_level('warning', locale)}: {_sentence(placed, locale)}"
    for remark in result.remarks:
        placed = joined([_line_number(remark.line), remark.message], ": ")
        yield f"  {styled(PHRASES['check.remark'].render(locale), Style.DIM)}: {_sentence(placed, locale)}"
    if failure:
        yield ""


def first_failure(solution: Solution, failure: Failure) -> Message:
    """While the check goes on, and before there is a verdict."""
    said = msg("{place} fails test {test}: {cause}. Still checking…")
    return said.filled(place=solution.place, test=failure.test_title or failure.test, cause=failure.message)


def _finding_lines(writeup: Writeup, locale: str) -> Iterator[str]:
    for finding in writeup.findings:
        place = f"{one_line(writeup.path)}:{finding.line or 1}"
        yield f"{_level(finding.level, locale)}  {place}: {_sentence(finding.message, locale)}"


def _solutions_summary(results: Sequence[Result]) -> Message:
    counts = Counter(_verdict_word(result) for result in results if result.decides)
    parts = [msg("{count} {verdict}", count=count, verdict=verdict) for verdict, count in counts.items()]
    if others := len(results) - counts.total():
        parts.append(msg("{count} that cannot fail the check", count=others))
    summary = msg("Solutions: {counts}.", counts=joined(parts))
    if hidden_bugs := sum(result.hidden_bug is not None for result in results):
        return joined([summary, msg("Hidden bugs: {count}.", count=hidden_bugs)], " ")
    return summary


def _writeups_summary(writeups: Sequence[Writeup]) -> Message:
    flawed = sum(writeup.has_errors for writeup in writeups)
    parts = [msg("{count} complete", count=len(writeups) - flawed)]
    if flawed:
        parts.append(msg("{count} to mend", count=flawed))
    match writeups:
        case [only] if only.time.minutes:
            time = figures.time_spent(only.time)
            return msg("Write-ups: {counts} ({time} spent).", counts=joined(parts), time=time)
    return msg("Write-ups: {counts}.", counts=joined(parts))


def _summary(checked: Checked) -> Message:
    parts = []
    if checked.results:
        parts.append(_solutions_summary(checked.results))
    if checked.writeups:
        parts.append(_writeups_summary(checked.writeups))
    if checked.unplaced:
        parts.append(msg("Files left out: {count}.", count=len(checked.unplaced)))
    return joined(parts, " ") if parts or checked.faults else PHRASES["check.nothing"]


def check_text(checked: Checked, locale: str) -> str:
    lines = [line for result in checked.results for line in result_lines(result, locale)]
    lines += [line for writeup in checked.writeups for line in _finding_lines(writeup, locale)]
    if checked.shared_changes:
        shared = joined([PHRASES["check.shared"], joined(checked.shared_changes)], ": ")
        lines.append(f"{_level('warning', locale)}  {_sentence(shared, locale)}")
    lines.append(styled(_sentence(_summary(checked), locale), Style.BOLD))
    return "\n".join(lines)


def run_text(result: Result, locale: str) -> str:
    """What follows a single run's own output."""
    judgement = result.judgement
    assert judgement
    if failure := judgement.failure:
        was_started = judgement.verdict is not Verdict.COMPILE_ERROR
        is_compared = judgement.verdict is Verdict.WRONG_ANSWER
        unseen = replace(failure, prints="", stderr="", detail="" if was_started else failure.detail)
        if not is_compared:
            unseen = replace(unseen, test=None, input=None, expected=None, actual=None)
        result = replace(result, judgement=replace(judgement, failure=unseen))
    return "\n".join(result_lines(result, locale)).rstrip()


def _list_row(result: Result, locale: str) -> list[object]:
    solution = result.solution
    is_guess = solution.match and solution.match.guessed
    problem = msg("{problem} (guess)", problem=solution.problem) if is_guess else solution.problem
    return [solution.member, problem, solution.date, _label(result.label, locale), solution.place]


def list_text(checked: Checked, locale: str) -> str:
    if not checked.results:
        return msg("No solutions yet. Start one with `study new`.").render(locale)
    header = [msg("MEMBER"), msg("PROBLEM"), msg("DATE"), msg("APPROACH"), msg("PATH")]
    return table(header, [_list_row(result, locale) for result in checked.results], locale)
