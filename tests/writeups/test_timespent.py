import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.writeups.timespent import read_time
from tests.helpers import jumbles


@pytest.mark.parametrize(
    ("text", "minutes", "qualifiers"),
    [
        ("1시간 반", 90, ""),
        ("2h 5m", 125, ""),
        ("1h+", 60, "at_least"),
        ("약 25분", 25, "approx"),
        ("20~40분", 30, "range"),
        ("3일", 4320, "calendar"),
        ("13:10 ~ 14:00", 50, ""),
        ("2시간 15", 135, ""),
        ("2,5 hours", 150, ""),
        ("2¼ hours", 135, ""),
        ("열한 시간", 660, ""),
        ("두 시간 사십오분", 165, ""),
        ("two hours 10 min", 130, ""),
        ("오전 11시 반 ~ 오후 1시 5분", 95, ""),
        ("1시간 10분 ~ 1시간 30분", 80, "range"),
        ("40분 (2트)", 40, ""),
        ("구상 20분, 구현 40분, 총 1시간", 60, ""),
        ("구상 10분 + 구현 20분 = 30분", 30, ""),
        ("~~30 min~~ 50 min", 50, ""),
        ("2~30분", 25, "range"),
        ("10 min reading, 20 min coding", None, ""),
        ("제한 60분 중 40분", None, ""),
        ("quarter of an hour", None, ""),
        ("2 x 30 min", None, ""),
        ("10분 30", None, ""),
        ("3시 10분", None, ""),
        ("1시간 70", None, ""),
        ("스무 시간 30분", None, ""),
        ("?", None, "unknown"),
        ("실행 시간: 36 ms", None, ""),
    ],
)
def test_time_spent(text, minutes, qualifiers):
    time = read_time(text)
    assert (time.minutes, time.qualifiers, time.raw) == (minutes, set(qualifiers.split()), text)
    assert time.countable == (minutes is not None and qualifiers != "calendar")


@given(
    st.integers(1, 23),
    st.integers(1, 59),
    st.sampled_from(["{}시간 {}분", "{}h{}m", "{} hours and {} minutes"]),
)
def test_hours_and_minutes_add_up(hours, minutes, form):
    assert read_time(form.format(hours, minutes)).minutes == 60 * hours + minutes


@given(jumbles("1", "0", "시간", "분", "~", ":", ".", "**", "<!--", "-->") | st.text())
def test_no_text_takes_no_time(text):
    assert read_time(text).minutes != 0
