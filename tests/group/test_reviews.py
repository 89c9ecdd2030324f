import json

import pytest

from study.group.reviews import reviews_owed
from study.group.standings import Standing
from study.workspace.people import People
from study.workspace.pulls import read_pulls
from study.workspace.rounds import Period
from study.workspace.settings import Settings
from tests.helpers import pull

NAMES = ["member-a", "member-b", "member-c", "member-d"]
APPROVAL = {"author": {"login": "member-b"}, "state": "APPROVED", "submittedAt": "2026-12-16T00:00:00Z"}


@pytest.mark.parametrize(
    ("week", "fields", "waiting"),
    [
        ("2026-W51", {}, [("member-b", "member-c")]),
        ("2026-W51", {"comments": [("member-b", "Nice.")]}, [("member-c",)]),
        ("2026-W51", {"reviewRequests": [{"login": "member-d"}, {"slug": "a-team"}]}, [("member-d",)]),
        ("2026-W51", {"reviews": [APPROVAL], "reviewRequests": []}, []),
        ("2026-W51", {"reviews": [APPROVAL], "reviewRequests": [{"login": "member-c"}]}, [("member-c",)]),
        ("2026-W52", {}, []),
        ("2026-W52", {"state": "OPEN"}, [("member-b", "member-c")]),
    ],
)
def test_who_is_waited_for(week, fields, waiting):
    pulls = read_pulls(json.dumps([pull(**fields)]).encode(), "prs.json")
    attendance = {Standing.SUBMITTED: NAMES[:3], Standing.EXCUSED: NAMES[3:]}
    owed = reviews_owed(Settings(), People.of([], NAMES), Period.week(week), pulls, attendance)
    assert [review.waiting_for for review in owed] == waiting
