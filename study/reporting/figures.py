"""Numbers rounded to what their noise allows."""

from study.model import Judgement, TimeSpent
from study.reporting.phrases import phrases

UNKNOWN = "—"


def _rounded(value: float, digits: int) -> str:
    return f"{float(f'{value:.{digits}g}'):,g}"


def cpu_time(judgement: Judgement | None) -> str:
    if not judgement or judgement.cpu_ms is None or judgement.timed_out:
        return UNKNOWN
    if judgement.cpu_ms < 10:
        return "<10 ms"
    return (
        f"{_rounded(judgement.cpu_ms, 1)} ms"
        if judgement.cpu_ms < 950
        else f"{_rounded(judgement.cpu_ms / 1000, 2)} s"
    )


def memory(judgement: Judgement | None) -> str:
    if not judgement or not judgement.memory_kb or judgement.timed_out:
        return UNKNOWN
    return f"{_rounded(max(1, round(judgement.memory_kb / 1024)), 2)} MB"


def duration(minutes: float, locale: str) -> str:
    hours, rest = divmod(max(1, round(minutes)), 60)
    words = phrases(locale)
    return " ".join(
        [words["time.hours"].format(hours=hours)] * bool(hours)
        + [words["time.minutes"].format(minutes=rest)] * bool(rest)
    )


def time_spent(time: TimeSpent, locale: str) -> str:
    if not time.countable or time.minutes is None:
        return time.raw[:30] or UNKNOWN
    wordings = (
        phrases(locale).get(f"time.{qualifier}") for qualifier in sorted(time.qualifiers, reverse=True)
    )
    return next(filter(None, wordings), "{time}").format(time=duration(time.minutes, locale))
