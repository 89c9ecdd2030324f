import datetime

import pytest

from study.discovery.written_dates import DateStyle, day_near

MARCH_4 = datetime.date(2026, 3, 4)


@pytest.mark.parametrize(
    "text", ["2026.03.04", "2026. 3. 4.(수)", "26.3.4", "2026/03/04", "26/03/04", "2026년 3월 4일"]
)
def test_a_year_first(text):
    assert DateStyle().read(text) == MARCH_4


@pytest.mark.parametrize("text", ["03/04/26", "03/04/2026", "03.04.2026", "24/07/21"])
def test_two_meanings_are_none(text):
    assert len(DateStyle().meanings(text)) == 2
    assert DateStyle().read(text) is None


def test_another_row_settles_the_order():
    assert DateStyle(["03/25/26"]).read("03/04/26") == MARCH_4
    assert DateStyle(["13/03/26"]).read("04/03/26") == MARCH_4


@pytest.mark.parametrize(
    ("text", "date"), [("12.30(화)", "2025-12-30"), ("3/4", "2026-03-04"), ("3월 4일", "2026-03-04")]
)
def test_a_day_takes_the_nearest_year(text, date):
    assert str(day_near(text, datetime.date(2026, 1, 10))) == date
