import pytest

from tests.helpers import PARITY


def test_moving_or_reformatting_is_not_new_work(group):
    group.commit({"submissions/member-a/돌/solution.py": PARITY * 3}, "2026-03-01T16:00:00Z")
    group.git("mv", "submissions/member-a/돌", "submissions/member-a/boj-9655")
    group.commit({"submissions/member-a/boj-9655/solution.py": PARITY * 3 + "\n"}, "2026-06-01")
    assert group.listed("date", "date_source") == [("2026-03-02", "commit")]


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_a_starter_that_was_thrown_away_dates_nothing(group, locale):
    group.commit({"study.toml": f'locale = "{locale}"'}).study("new", "boj-1")
    group.commit({}, "2026-03-02").git("rm", "-rq", "submissions")
    group.study("new", "boj-2")
    group.commit({}, "2026-06-01")
    assert group.listed("problem", "date") == [("boj-2", "2026-06-01")]


@pytest.mark.parametrize(("author", "date"), [("member-a", "2026-03-02"), ("member-b", "2026-06-01")])
def test_content_that_comes_back_is_a_move_only_for_whoever_removed_it(group, author, date):
    group.commit({"submissions/member-a/boj-1/a.py": PARITY}, "2026-03-02").git("rm", "-rq", "submissions")
    group.commit({}, "2026-04-01").commit({f"submissions/{author}/boj-2/b.py": PARITY}, "2026-06-01", author)
    assert group.listed("date") == [(date,)]


@pytest.mark.parametrize(("copier", "date"), [("member-a", "2026-03-02"), ("member-b", "2026-05-01")])
def test_a_copy_whose_original_is_deleted_later_keeps_the_first_date(group, copier, date):
    group.commit({"study.toml": 'layout = "**/{member}/{problem}"', "member-a/1001.py": PARITY}, "2026-03-02")
    group.commit({f"old/{copier}/1001.py": PARITY}, "2026-05-01", copier).git("rm", "-rq", "member-a")
    group.commit({}, "2026-06-01")
    assert group.listed("date") == [(date,)]
