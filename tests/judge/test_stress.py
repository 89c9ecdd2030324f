import json

SUBARRAY = {
    "problems/best/problem.toml": 'title = "Best"\nsizes = [1, 200]\nvalues = [-9, 9]\n[function]\nname = "best"\nparams = ["int[]"]\nreturns = "int"\n',
    "problems/best/reference.py": "def best(a):\n    return max(sum(a[i:j + 1]) for i in range(len(a)) for j in range(i, len(a)))\n",
    "submissions/member-a/best/solution.py": "def best(a):\n    top = run = 0\n    for x in a:\n        run = max(x, run + x)\n        top = max(top, run)\n    return top\n",
}


def test_a_failure_is_shrunk_and_saved(group):
    (found,) = group.write(SUBARRAY).solutions("stress", "submissions/member-a/best", "--save", status=1)
    (element,) = json.loads(found["failure"]["input"])
    assert element < 0
    assert group.solutions("check", status=1)[0]["failure"]["input"] == found["failure"]["input"]


def test_a_generator_is_shrunk_through_its_random_choices(group):
    group.write(
        {
            "problems/sum/problem.toml": 'title = "Sum"\nsizes = [1, 60]\n',
            "problems/sum/generate.py": "def generate(size, rng):\n    return ' '.join(str(rng.randint(0, 99)) for _ in range(size)) + '\\n'\n",
            "problems/sum/reference.py": "print(sum(map(int, input().split())))",
            "a.py": "print(sum(set(map(int, input().split()))))",
        }
    )
    (found,) = group.solutions("stress", "a.py", "--problem", "sum", "--seconds", "60", status=1)
    first, second = found["failure"]["input"].split()
    assert first == second == "1"


def test_the_majority_is_not_assumed_right(group):
    group.write(
        {
            f"submissions/member-{name}/double/solution.py": "n = int(input())\nprint(2 * n + (n == 7))"
            for name in "bc"
        }
    )
    group.write({"submissions/member-a/double/mine.py": "print(2 * int(input()))"})
    (found,) = group.solutions("stress", "submissions/member-a/double", "--save", status=3)
    assert (found["failure"]["input"], found["notes"][0]["code"]) == ("7\n", "disagreement")
    assert "member-b/double/solution.py gives" in found["failure"]["message"]
    assert len(list(group.root.glob("problems/double/tests/*.in"))) == 2


def test_a_broken_generator_is_a_judge_error(group):
    group.write(
        {
            "problems/double/generate.py": "def generate(size, rng):\n    return 1 / 0",
            "problems/double/reference.py": "print(2 * int(input()))",
            "a.py": "print(4)",
        }
    )
    assert "generate.py:2" in group.study("stress", "a.py", "--problem", "double", status=3).stdout


def test_peers_that_never_answer_do_not_count_as_agreeing(group):
    group.write(
        {
            "submissions/member-a/double/solution.py": "print(2 * int(input()))",
            "submissions/member-b/double/solution.py": "raise SystemExit(1)",
        }
    )
    (found,) = group.solutions("stress", "submissions/member-a/double", "--seconds", "0", status=3)
    assert "no other solution gave an answer" in found["notes"][0]["message"]


def test_agreement_does_not_outweigh_a_shared_test(group):
    group.write({f"submissions/member-{name}/double/solution.py": "print(4)" for name in "ab"})
    (found,) = group.solutions("stress", "submissions/member-a/double", "--seconds", "0", status=1)
    assert found["failure"]["input"] == "21\n"
