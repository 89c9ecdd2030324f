"""A period in a few plain lines, to paste into a chat. Not every chat shows markdown."""

import re
from collections.abc import Iterator, Sequence

from study.group.standings import Standing, Tally
from study.group.week import Week
from study.messages import Message, joined, msg
from study.reporting.escaping import one_line
from study.reporting.omissions import some_of
from study.reporting.phrases import PHRASES

# Discord's limit. It is counted here in UTF-16, where an emoji is two.
LIMIT = 2000
# How many names a line may have, tried in turn.
_MOST_NAMES = (100, 50, 25, 12, 6, 3, 1)
_LONGEST_NAME = 40
# `@everyone`, and Discord's and Slack's `<@1234>` and `<!channel>`.
_MENTION_MARK = re.compile(r"[@＠]|<(?=[!#@])")


def _entry(tally: Tally) -> str:
    name = one_line(tally.name, _LONGEST_NAME)
    is_short = tally.standing in (Standing.PARTIAL, Standing.UNCLEAR)
    return f"{name} {tally.solved}/{tally.required}" if is_short else name


def _line(label: Message, items: Sequence[str], most: int) -> Message:
    return joined([label, some_of(items, most)], ": ")


def _lines(week: Week, page: str, most: int) -> Iterator[Message]:
    period = week.period
    title = PHRASES["report.round" if period.number else "report.week"].filled(key=period.key)
    yield joined([title, f"({period.first} ~ {period.last})"], " ")
    if week.is_running:
        yield PHRASES["report.running"]
    if titles := [
        one_line(match.title or match.problem, _LONGEST_NAME) for match in week.assignment.required
    ]:
        yield _line(PHRASES["report.assigned"], titles, most)
    for standing in Standing:
        if entries := [_entry(tally) for tally in week.tallies if tally.standing is standing]:
            yield _line(joined([PHRASES[f"report.{standing}"], f"({len(entries)})"], " "), entries, most)
    if week.fine and not week.is_running:
        fined = [tally for tally in week.tallies if tally.fine]
        total = PHRASES["season.fines"].filled(total=f"{week.fine:,}")
        yield _line(total, [f"{one_line(tally.name, _LONGEST_NAME)} {tally.fine:,}" for tally in fined], most)
    if week.owed:
        waited_for = sorted(
            {one_line(name, _LONGEST_NAME) for owed in week.owed for name in owed.waiting_for}
        )
        yield _line(PHRASES["report.owed"], waited_for, most)
    yield msg("The evidence, and the comparisons: {page}", page=page)


def chat_text(week: Week, page: str, locale: str) -> str:
    for most in _MOST_NAMES:
        lines = "\n".join(line.render(locale) for line in _lines(week, page, most))
        text = _MENTION_MARK.sub("\\g<0>\N{WORD JOINER}", lines)
        if len(text.encode("utf-16-le")) < 2 * LIMIT:
            break
    return text
