import pytest

from tests.helpers import DOUBLER, needs
from tests.languages.helpers import function_problem

FOLDER = "submissions/member-a/double"
WITH_A_HELPER = {
    "python": {
        "main.py": "from solution import twice\nprint(twice(int(input())))",
        "solution.py": "import start\ndef twice(n): return start.FACTOR * n",
        "start.py": "FACTOR = 2",
    },
    "java": {
        "Main.java": "package week1;\nclass Main { public static void main(String[] a) {"
        " System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } }",
        "Twice.java": "package week1;\npublic class Twice { static int of(int n) { return 2 * n; } }",
    },
    "c": {
        "main.c": '#include <stdio.h>\n#include "twice.h"\n'
        'int main() { int n; scanf("%d", &n); printf("%d", TWICE(n)); }',
        "twice.h": "#define TWICE(n) (2 * (n))",
    },
    "javascript": {
        "main.js": "import fs from 'fs';\nimport { twice } from './twice.js';\n"
        "console.log(twice(fs.readFileSync(0)));",
        "twice.js": "export const twice = (n) => 2 * n;",
    },
}


def submit(group, files, folder=FOLDER):
    return group.write({f"{folder}/{name}": code for name, code in files.items()})


@pytest.mark.slow
@pytest.mark.parametrize("language", WITH_A_HELPER)
def test_a_helper_is_used_with_a_note_and_not_judged(group, language):
    needs(language)
    (found,) = submit(group, WITH_A_HELPER[language]).solutions("check", "--no-sanitize")
    assert (found["path"].lower().split("/")[-1][:4], found["verdict"]) == ("main", "accepted")
    assert any("takes one file" in note["message"] and note["rejected_online"] for note in found["notes"])


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.js": "import { same } from './same.js';\nconst describe = (n) => same(n);",
            "same.js": "export const same = (n) => n;",
        },
        {
            "a.js": "const same = require('./same');\nconst describe = (n) => same(n);",
            "same.js": "module.exports = (n) => n;",
        },
        {"a.py": "from same import same\ndef describe(n): return same(n)", "same.py": "same = int"},
    ],
)
def test_a_functions_helper(group, files):
    needs("javascript")
    function_problem(group, ["int"], "int", [([3], 3)])
    assert [one["verdict"] for one in submit(group, files, "submissions/member-a/f").solutions("check")] == [
        "accepted"
    ]


def test_naming_or_editing_a_helper_judges_the_file_that_uses_it(group):
    submit(group, WITH_A_HELPER["python"]).study("check")
    submit(group, {"start.py": "FACTOR = 3"})
    (found,) = group.solutions("check", f"{FOLDER}/start.py", status=1)
    assert (found["path"], found["verdict"]) == (f"{FOLDER}/main.py", "wrong-answer")


def test_a_solution_that_has_a_modules_name_is_no_helper(group):
    submit(
        group,
        {
            "main.py": f"import heapq\nif False:\n  import other\n{DOUBLER}",
            "heapq.py": DOUBLER,
            "other.py": DOUBLER,
        },
    )
    assert [one["verdict"] for one in group.solutions("check")] == ["accepted"] * 3
