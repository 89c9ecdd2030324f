import pytest

from tests.helpers import DOUBLER


def test_a_fresh_submission_fails_until_it_is_filled_in(empty):
    empty.study("init", "--locale", "ko")
    empty.study("new", "stone-game")
    text = empty.read("submissions/member-a/boj-9655/README.md")
    assert "## 🔗 문제 링크" in text
    assert "[solution.py](solution.py)" in text
    shown = empty.study("check", status=1).stdout
    assert shown.startswith("시작 전")
    assert shown.count("항목이 비어 있습니다") == 3


def test_nothing_is_overwritten(group):
    group.write(
        {"submissions/member-a/double/README.md": "mine", "submissions/member-a/double/solution.py": DOUBLER}
    )
    assert group.study("new", "double", "--language", "python").stdout.count("Kept") == 2
    assert (
        group.read("submissions/member-a/double/README.md"),
        group.read("submissions/member-a/double/solution.py"),
    ) == ("mine", DOUBLER)


@pytest.mark.parametrize(
    ("typed", "folder"),
    [
        ("https://leetcode.com/problems/two-sum/", "leetcode-two-sum"),
        ("백준 1000", "boj-1000"),
        ("CON", "_con"),
        ("what: is it?.", "what-is-it"),
        ("../../up", "up"),
    ],
)
def test_any_name_becomes_a_legal_folder(group, typed, folder):
    group.study("new", typed)
    assert [path.name for path in (group.root / "submissions/member-a").iterdir()] == [folder]


def test_a_typo_gets_a_suggestion(group):
    assert "Did you mean stone-game" in group.study("new", "stone-gmae", status=2).stderr


@pytest.mark.parametrize(
    ("words", "folder"),
    [(["돌게임"], "boj-9655"), (["Stone", "Game"], "boj-9655"), (["백준", "10869"], "boj-10869")],
)
def test_a_title_or_unquoted_words(group, words, folder):
    assert f"member-a/{folder}/" in group.study("new", *words).stdout


def test_a_given_title_is_kept_and_then_known(group):
    group.study("new", "boj", "10869", "--title", "사칙연산")
    assert group.read("submissions/member-a/boj-10869/README.md").startswith("# 사칙연산")
    group.study("new", "사칙", "연산", "--member", "member-b")
    assert group.read("submissions/member-b/boj-10869/README.md").startswith("# 사칙연산")


def test_a_title_outlives_a_problem_folder_that_has_none(group):
    group.study("new", "boj", "10869", "--title", "사칙연산")
    group.study("problem", "add", "boj-10869", stdin="1\n.\n1\n")
    assert "member-b/boj-10869/" in group.study("new", "사칙연산", "--member", "member-b").stdout


def test_another_members_file_may_give_the_title(group):
    group.write({"study.toml": 'layout = "{member}/{problem}"'})
    group.write({"member-b/구명보트.py": "# https://school.programmers.co.kr/learn/courses/30/lessons/42885"})
    assert "member-a/programmers-42885.py" in group.study("new", "구명보트", "--member", "member-a").stdout


@pytest.mark.parametrize(
    ("typed", "meant"), [("입국심시", "programmers-43238"), ("올바른 괄로", "programmers-12909")]
)
def test_a_mistyped_title_gets_a_suggestion_and_may_still_be_a_new_problem(group, typed, meant):
    assert f"Did you mean {meant}?" in group.study("check", typed, status=2).stderr
    assert f"This is a new problem. Did you mean {meant}?" in group.study("new", typed).stdout
    assert "Did you mean" not in group.study("new", typed, "--member", "member-b").stdout


def test_a_title_with_another_number_is_another_problem(group):
    assert "Did you mean" not in group.study("new", "올바른 괄호 2").stdout


def test_a_title_of_several_problems_is_not_guessed(group):
    group.write(
        {"problems/twice/problem.toml": 'title = "두 배"', "problems/x2/problem.toml": 'title = "두배"'}
    )
    assert "Did you mean twice or x2?" in group.study("new", "두배", status=2).stderr


def test_a_bare_number_needs_its_judge(group):
    assert "boj-1000 or programmers-1000" in group.study("new", "1000", status=2).stderr
    assert "Did you mean boj-9655?" in group.study("new", "9655", status=2).stderr
    assert not (group.root / "submissions").exists()
    assert "boj-1000/" in group.write({"study.toml": 'site = "boj"'}).study("new", "1000").stdout


def test_the_statement_is_shown_or_the_lack_of_tests(group):
    assert "`SK` or `CY`" in group.study("new", "stone-game").stdout
    assert "study problem add boj-1000" in group.study("new", "boj-1000").stdout


def test_the_statement_is_in_the_groups_language_where_there_is_one(group):
    group.write({"study.toml": 'locale = "ko"', "problems/double/README.md": "Double it."})
    assert "Double it." in group.study("new", "double").stdout
    shown = group.write({"problems/double/README.ko.md": "두 배로 만드세요."}).study("new", "double").stdout
    assert "두 배로 만드세요." in shown
    assert "Double it." not in shown


def test_no_blank_readme_displaces_a_finished_write_up(group):
    group.write({"submissions/member-a/double/풀이.md": "## 풀이\n\n두 배로 한다."})
    assert "Kept submissions/member-a/double/풀이.md" in group.study("new", "double").stdout
    assert not (group.root / "submissions/member-a/double/README.md").exists()
