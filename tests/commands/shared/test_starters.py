import pytest

from tests.helpers import each_language, needs

BUILT = ["python", "java", "kotlin", "cpp", "c", "javascript", "typescript", "go", "rust"]
CLASS = "class Bag { Bag(int size) {} void add(String[] words) {} List<Long> sizesOf(TreeNode root) {} }"


def starter(group, problem, language="python"):
    said = group.study("new", problem, "--language", language).stdout
    return group.read(said.splitlines()[1].split()[1])


@each_language(BUILT)
@pytest.mark.slow
def test_a_starter_builds_and_fails(group, language):
    needs(language)
    group.study(
        "problem",
        "add",
        "leetcode-f",
        "--function",
        "f(int[], string) -> long[][]",
        stdin='[1] "a"\n.\n[[1]]',
    )
    group.study(
        "problem", "add", "bag", "--function", CLASS, stdin='["Bag", "add"] [[1], [["a"]]]\n.\n[null, null]'
    )
    for problem in ("leetcode-f", "bag"):
        starter(group, problem, language)
    untouched = group.solutions("check", status=1)
    assert [one["notes"][0]["code"] for one in untouched] == ["not-started"] * 2
    verdicts = [group.judge(group.read(one["path"]), language, one["problem"]).verdict for one in untouched]
    assert verdicts == ["runtime-error"] * 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("site", "language", "head"),
    [
        ("leetcode", "python", "    def pairUp(self, allNums: list[int], k: int) -> list[int]:"),
        ("programmers", "python", "def pairUp(allNums: list[int], k: int) -> list[int]:"),
        ("leetcode", "kotlin", "    fun pairUp(allNums: IntArray, k: Int): IntArray {"),
        ("leetcode", "rust", "    pub fn pair_up(all_nums: Vec<i32>, k: i32) -> Vec<i32> {"),
        ("leetcode", "c", "int* pairUp(int* allNums, int allNumsSize, int k, int* returnSize) {"),
        ("programmers", "c", "int* pairUp(int* allNums, size_t allNums_len, int k) {"),
    ],
)
def test_it_has_the_sites_names_and_form(group, site, language, head):
    group.study("problem", "add", f"{site}-1", "--function", "int[] pairUp(int[] allNums, int k)")
    assert head in starter(group, f"{site}-1", language).splitlines()


def test_names_come_from_another_members_solution(group):
    link = "https://school.programmers.co.kr/learn/courses/30/lessons/42576"
    solution = "class Solution { public String solution(String[] participant, String[] completion) {} }"
    group.write({"submissions/member-b/programmers-42576/Solution.java": solution})
    assert "def solution(participant: list[str], completion: list[str]) -> str:" in starter(group, link)


@pytest.mark.parametrize(
    ("link", "head"),
    [
        ("https://school.programmers.co.kr/learn/courses/30/lessons/1", "def solution():"),
        ("https://leetcode.com/problems/add-digits/", "    def addDigits(self):"),
    ],
)
def test_an_unknown_function_is_shown_as_a_guess_and_reads_no_input(group, link, head):
    text = starter(group, link)
    assert head in text.splitlines()
    assert text.startswith("# Make the function's head match")
    assert "stdin" not in text
