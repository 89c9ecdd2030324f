import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("chek", "there is no command called 'chek'\n  hint: Did you mean check?"),
        ("problem new", "there is no command called 'new'\n  hint: See `study problem --help`."),
        ("check --chnged", "there is no option --chnged\n  hint: Did you mean --changed?"),
        ("check --base", "--base needs a value"),
        ("check --strict=yes", "--strict takes no value"),
        ("check -j 0", "--jobs takes a whole number from 1 to 256"),
        ("check --format xml", "--format takes one of text, json, markdown, github"),
        ("stress a.py --seed x", "--seed takes a whole number\n"),
        ("stress a.py --seconds=-1", "--seconds takes a number that is 0 or more"),
        ("compare", "PROBLEM is missing"),
        ("problem add 백준 1000", "there are more arguments than it takes: 1000"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(empty, call, said):
    assert empty.study(*call.split(), status=2).stderr.startswith(f"error: {said}")
