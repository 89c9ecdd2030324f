import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.errors import StudyError
from study.languages import local_files, text
from study.languages.signature import Signature
from tests.helpers import needs


def problem(group, params, returns, *tests):
    group.write(
        {
            "problems/f/problem.toml": f'title = "F"\n[function]\nname = "describe"\nparams = {params}\nreturns = "{returns}"\n'
        }
    )
    for number, (arguments, result) in enumerate(tests):
        group.write({f"problems/f/tests/{number}.in": arguments, f"problems/f/tests/{number}.out": result})


# Each uses a name that it never imports, prints, and would go wrong if state outlived a test.
EVERY_KIND = {
    "python": """calls = 0
class Solution:
    def describe(self, head: Optional[ListNode], tree: TreeNode, words: List[str], big: int) -> List[str]:
        global calls
        calls += 1
        print("debug")
        return [words[0], str(head.next.val + tree.right.val + big + calls)]
print(Solution().describe(None, None, [], 0))""",
    "java": """class Solution { static int calls;
  public List<String> describe(ListNode head, TreeNode tree, List<String> words, long big) {
    System.out.println("debug");
    return Arrays.asList(words.get(0), "" + (head.next.val + tree.right.val + big + ++calls)); }
  public static void main(String[] a) { throw new Error(); } }""",
    "kotlin": """import org.junit.jupiter.api.Test
var calls = 0
class `my-answer` {
  fun describe(head: ListNode?, tree: TreeNode?, words: Array<String>, big: Long): List<String> {
    println(LinkedList<Int>())
    return listOf(words[0], "" + (head!!.next!!.`val` + tree!!.right!!.`val` + big + ++calls))
  }
  @Test
  fun test() { 1 shouldBe 1 }
}""",
    "cpp": """int calls;
class Solution { public:
  vector<string> describe(ListNode* head, TreeNode* tree, vector<string>& words, long long big) {
    cout << "debug";
    return {words[0], to_string(head->next->val + tree->right->val + big + ++calls)}; } };
int main() { return 1; }""",
    "javascript": """let calls = 0;
var describe = function (head, tree, words, big) {
  console.log(new ListNode(1));
  return [words[0], String(head.next.val + tree.right.val + big + ++calls)]; };
console.log(describe(null, null, [], 0));""",
    "typescript": """let calls = 0;
export function describe(head: ListNode, tree: TreeNode, words: string[], big: number): string[] {
  return [words[0], String(head.next.val + tree.right.val + big + ++calls)]; }""",
}


@pytest.mark.parametrize("language", EVERY_KIND)
def test_the_site_supplies_what_a_function_expects(group, language):
    needs(language)
    first = '[1, 2]\n[5, null, 7]\n["돌 \\"a\\""]\n10000000000\n', '["돌 \\"a\\"", "10000000010"]'
    problem(
        group,
        ["ListNode", "TreeNode", "string[]", "long"],
        "string[]",
        first,
        ('[0,0]\n[0,1,0]\n[""]\n0\n', '["", "1"]'),
    )
    judgement = group.judge(EVERY_KIND[language], language, "f")
    assert (judgement.verdict, judgement.passed) == ("accepted", 2), judgement


def test_a_void_function_is_judged_on_its_first_argument(group):
    problem(group, ["int[]"], "void", ("[2, 1]", "[1, 2]"))
    assert group.judge("def describe(items): items.sort()", problem="f").verdict == "accepted"
    assert group.judge("def describe(items): return sorted(items)", problem="f").verdict == "wrong-answer"


@pytest.mark.parametrize(
    ("language", "code", "notes"),
    [
        ("python", "def describe(self, n): return n", []),
        ("python", "def describe(n): return n + 1\ndescribe = (lambda f: lambda n: f(n) - 1)(describe)", []),
        ("python", "def describe(n): return n if n < 2 else ONE + 2\nONE = describe(1)\ndescribe([])", []),
        ("javascript", "let k = 0;\nfunction it(n) { k = n; }\nit(1);\nconst describe = (n) => n * k;", []),
        ("python", "def describe2(n): return n", ["function-name"]),
        (
            "java",
            "class Solution { int describe(int n) { return 0; } }\nclass Solution { int describe(int n) { return n; } }",
            ["several-versions"],
        ),
    ],
)
def test_leftovers_around_a_function(group, language, code, notes):
    needs(language)
    problem(group, ["int"], "int", ("3", "3"))
    judgement = group.judge(code, language, "f")
    assert (judgement.verdict, [note.code for note in judgement.notes]) == ("accepted", notes)


def test_an_unrelated_function_is_not_taken_for_the_answer(group):
    problem(group, ["int"], "int", ("3", "3"))
    assert "no function named describe" in group.judge("def helper(n): return n", problem="f").failure.message


def test_signatures_in_either_order():
    expected = Signature("twoSum", ("int[]", "int"), "int[]")
    assert (
        Signature.parse("twoSum(int[], int) -> int[]")
        == Signature.parse("int[] twoSum(int[] nums, int target)")
        == expected
    )
    with pytest.raises(StudyError, match="not a type"):
        Signature.parse("f(map) -> int")


@given(
    st.lists(
        st.sampled_from(['"', "'", "/*", "*/", "//", "#", "\n", "\\", "open(", "freopen(", ")", "a", ","])
    ).map("".join),
    st.sampled_from(["python", "cpp", "javascript"]),
)
def test_adapting_never_moves_a_line(code, language):
    masked, redirected = text.mask(code, language), local_files.redirect(code, language)
    assert (len(masked), masked.count("\n")) == (len(code), code.count("\n"))
    assert not redirected or redirected.code.count("\n") == code.count("\n")
