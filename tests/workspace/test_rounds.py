import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.errors import StudyError
from study.workspace.rounds import Rounds
from study.workspace.settings import read_settings

START = datetime.date(2026, 3, 2)
WITH_BREAKS = Rounds(START, 7, ((3, datetime.date(2026, 4, 1)), (5, datetime.date(2026, 4, 10))))
ROUNDS = "[rounds]\nstart = 2026-03-02\n[rounds.starts]\n"


def test_the_round_before_a_restart_lasts_until_then():
    assert [WITH_BREAKS.number(number).days for number in range(1, 7)] == [7, 23, 7, 2, 7, 7]


@given(st.dates(START, datetime.date(2027, 1, 1)))
def test_every_day_is_in_its_round(date):
    assert date in WITH_BREAKS.containing(date)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (ROUNDS + "3 = 2026-03-09", 4, "must be after 2026-03-09"),
        (ROUNDS + "1 = 2026-03-09", 4, "is no round after the first"),
        ("[rules]\nquota = 0", 2, "must be at least 1"),
        ('[rules]\nfine = "5,000원"', 2, "must be a whole number"),
        ('[rules]\nholidays = ["추석"]', 2, "which is no period"),
        ("[members.member-a]\nfines = { 3 = -1 }", 2, "must be at least 0"),
        ('[writeup]\nrequired = ["lesons"]', 2, "which is no section"),
    ],
)
def test_a_slip_in_the_rules_has_its_line(empty, text, line, said):
    with pytest.raises(StudyError, match=said) as raised:
        read_settings(empty.write({"study.toml": text}).root)
    assert raised.value.line == line
