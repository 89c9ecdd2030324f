import json

import pytest

from study.workspace.pulls import read_pulls
from tests.helpers import pull


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[{}]", "'number' is missing"), ("[", "not valid JSON"), ("{}", "not of the kind")],
)
def test_a_file_that_is_not_ghs_gets_the_cause_and_the_command(group, text, cause):
    said = group.study("list", "--prs", "-", stdin=text, status=2).stderr
    assert cause in said
    assert "study pulls FILE" in said


def test_powershells_file_a_deleted_account_and_a_closed_request():
    items = [pull("돌\r\n게임", author=None), pull(state="CLOSED")]
    (only,) = read_pulls(json.dumps(items, ensure_ascii=False).encode("utf-16"), "prs.json")
    assert (only.author, only.body) == ("", "돌\n게임")
