import pytest

from tests.helpers import DOUBLER

SETTINGS, PROBLEM = "study.toml", "problems/double/problem.toml"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "lines", "said"),
    [
        (
            SETTINGS,
            ["", 'local = "en"'],
            "study.toml:2: `local` is not a known key\n  hint: Did you mean locale?",
        ),
        (SETTINGS, ["locale = en"], "study.toml:1: is not valid TOML\n  hint: Put text in quotes"),
        (SETTINGS, ["[members.가나]"], "Korean or spaces in quotes"),
        (
            SETTINGS,
            ['site = "boj"', 'site = "boj"'],
            "study.toml:2: is not valid TOML\n  hint: Give each key",
        ),
        (SETTINGS, ['ignore = ["a" "b"]'], "put commas in lists"),
        (SETTINGS, [r'ignore = ["old\work"]'], "Write paths with /"),
        (SETTINGS, ["format = 2"], "newer than the format 1"),
        (SETTINGS, ['timezone = "Asia/Soul"'], "Asia/Seoul"),
        (SETTINGS, ['layout = "{memer}/{problem}"'], "Did you mean member?"),
        (SETTINGS, ["[rounds]", "start = 2026-03-02", 'locale = "en"'], "goes above the first [table]"),
        (PROBLEM, ['title = "D"', "tolerance = 1"], "problem.toml:2: `tolerance` must be below 1"),
        (PROBLEM, ['title = "D"', 'scripts_from = "double"'], "borrows in a circle"),
        (PROBLEM, [], "`title` is missing"),
    ],
)
def test_a_bad_setting_is_named(group, file, lines, said):
    group.write({"submissions/member-a/double/solution.py": DOUBLER, file: "\n".join(lines)})
    assert said in group.study("check", status=2).stderr
