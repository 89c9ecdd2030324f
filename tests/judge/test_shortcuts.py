import pytest

from tests.helpers import needs

PROGRAMS = {
    "java": (
        "class Main { public static void main(String[] a) "
        "{ System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"
    ),
    "cpp": "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
}


@pytest.mark.slow
@pytest.mark.parametrize(("language", "made"), [("java", "*.jsa"), ("cpp", "*.gch")])
def test_it_is_made_on_the_third_command_and_harms_nothing_when_damaged(
    group, tmp_path, monkeypatch, language, made
):
    needs(language)
    monkeypatch.setenv("STUDY_CACHE_DIR", str(tmp_path / "cache"))

    def judge(edit):
        return group.judge(f"{PROGRAMS[language]}\n{edit}", language)

    for number in range(3):
        assert not list(tmp_path.rglob(made))
        assert judge(f"// edit {number}").verdict == "accepted"
    (kept,) = tmp_path.rglob(made)
    mistake = judge("oops;")
    assert (mistake.verdict, mistake.failure.line) == ("compile-error", PROGRAMS[language].count("\n") + 2)
    kept.write_bytes(kept.read_bytes()[:100_000])
    assert judge("// after the damage").verdict == "accepted"
