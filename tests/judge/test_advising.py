import textwrap

import pytest

from study.reporting.advice import next_step
from tests.helpers import needs

# Prints the sum of a line's two numbers, and then the numbers.
PAIR = {
    "problems/pair/problem.toml": 'title = "Pair"\n',
    "problems/pair/tests/1.in": "1 2\n",
    "problems/pair/tests/1.out": "3\n1 2\n",
    "problems/total/problem.toml": """
        title = "Total"
        function = {name = "solution", params = ["int[]"], returns = "long"}
    """,
    "problems/total/tests/1.in": "[2000000000, 2000000000]\n",
    "problems/total/tests/1.out": "4000000000\n",
}
READ = "a, b = map(int, input().split())\n"


def advice(group, code, language="python", problem="pair"):
    needs(language)
    judgement = group.write(PAIR).judge(textwrap.dedent(code), language, problem)
    assert judgement.verdict.failed
    said = next_step(judgement)
    return said and str(said)


def java(body, head="import java.io.*; import java.util.*;", members="", throws="throws IOException"):
    main = f"public static void main(String[] args) {throws} {{\n{body}\n}}"
    return f"{head}\npublic class Main {{ {members}\n{main} }}"


IN_PYTHON = {
    "import sys\nlines = sys.stdin.read()\ninput()": "has already taken all of the input",
    "int(input().split())": "not a list of them",
    "map(int, input().split)": "named and not called",
    "import sys\ninput = sys.stdin.readline()\ninput()": "takes no `()`",
    "raise NotImplementedError": "the starter's",
    "stack = []\nprint(stack[-1])": "something that is empty",
    "' '.join([1])": "join() takes only text",
    "n = 3\nfor i in n: pass": "`range(n)`",
    "items = [1]\nitems(0)": "square brackets",
    "[1, 2][: 2 / 2]": "divide with `//`",
    "def solve():\n    print('3\\n1 2')\nprint(solve())": "Call that without print()",
    "n = int(input())": "several numbers, and int() takes one",
    "digits = list(map(int, input()))": "A space or a line end was taken for a digit",
    "input()\ninput()": "reads more than the input holds",
    "import sys\ninput()\nint(sys.stdin.readline())": "reads more than the input holds",
    "a, b, c = input().split()": "names 3 values",
    "a, b = input().split()\nprint(a + 1)": "Text is used as a number",
    "print(map(int, input().split())[0])": "map() gives no list",
    "import colections": "no module called colections",
    "print(sys.argv)": "Add `import sys`",
    "queue = deque()": "`from collections import deque`",
    "print(totl)": "Nothing called totl",
    "count = 0\ndef add():\n    count += 1\nadd()": "assigns to count",
    "sum = 0\nprint(sum([1]))": "taken the name of a built-in",
    "[].pop()": "something that is empty",
    "print([1][1])": "n items are numbered",
    "print({}['x'])": "The key 'x' is not there",
    "print(1 % 0)": "is 0 on this input",
    "print([1, 2][2 / 2])": "divide with `//`",
    "items = [2, 1].sort()\nprint(items[0])": "Do not assign their result",
    "word = 'ab'\nword[0] = 'c'": "A string cannot be changed",
    "if True:\nprint(1)": "equally far in",
    "if True\n    print(1)": "ends in `:`",
    "print((1)": "bracket is opened",
    "print(“3”)": "curly quotes",
    "def solution(a, b):\n    return a + b": "no print()",
    "def main():\n    print(3)": "never calls one",
    READ + "print('got', a)\nprint(a + b)\nprint(a, b)": "but so is `got 1`",
    "a, b = map(int, input('Numbers: ').split())\nprint(a + b)\nprint(a, b)": "`Numbers:` before the answer",
    READ + "print(a + b)\nprint([a, b])": "brackets and commas",
    READ + "print((a + b) / 1)\nprint(a, b)": "`.0` after a whole number",
}


@pytest.mark.parametrize("code", IN_PYTHON)
def test_a_common_mistake_in_python_has_its_own_advice(group, code):
    assert IN_PYTHON[code] in advice(group, code)


@pytest.mark.parametrize(
    "code",
    [
        READ + "print(a - b)\nprint(a, b)",
        READ + "print(10 + a + b)\nprint(a, b)",
        READ + "print(-a - b)\nprint(a, b)",
        READ + "if a > b:\n    print(a)",
        "raise RuntimeError('my own')",
        "print(None[0])",
        "print(3(4))",
        "print(1 +* 2)",
    ],
)
def test_there_is_no_advice_where_the_cause_is_not_plain(group, code):
    assert advice(group, code) is None


LINE = "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n"
IN_JAVA = {
    "the starter's": java("return;\nthrow new UnsupportedOperationException();"),
    "use it everywhere": java("new Scanner(System.in).nextInt();\nnew Scanner(System.in).nextInt();"),
    "one character's code": java(LINE + "int n = in.read(); in.readLine();\nin.readLine().trim();"),
    "`String.valueOf(number)`": java("Writer out = new PrintWriter(System.out);\nout.write(3); out.flush();"),
    "`import java.util.*;`": java("Scanner in = new Scanner(System.in);", head="", throws=""),
    "Nothing called totl": java("System.out.println(totl);\nScaner in;"),
    "before its `{`": java(LINE + "in.readLine();", throws=""),
    "use twice only if": java("twice();", members="void twice() {}"),
    "type long, and may not fit int": java("int n = Long.parseLong(args[0]);"),
    "Add a `return`": java("", members="static int half(int n) { if (n > 0) return n; }"),
    "lacks its `;`": java("int n = 1"),
    "bracket is opened": java("if (true) {"),
    "starts at `public static void main": "class Solution { int solution(int a) { return a; } }",
    "parseInt takes one": java(LINE + "Integer.parseInt(in.readLine());"),
    "once more between them": java(
        "Scanner in = new Scanner(System.in);\nin.nextInt(); in.nextInt();\nin.nextLine().charAt(0);"
    ),
    "no more words": java(LINE + 'new StringTokenizer("").nextToken();'),
    "reads more than": java(LINE + "in.readLine();\nin.readLine().trim();"),
    "index is 2, but there are 2 items": java("int[] items = new int[2];\nitems[2] = 1;"),
    "their own `new`": java("List<Integer>[] lists = new List[1];\nlists[0].add(1);"),
    "Call flush()": java("new PrintWriter(System.out).println(3);"),
}
IN_CPP = {
    "`using namespace std;`": "#include <iostream>\nint main() { cout << 3; }",
    "vector needs the `#include`": "#include <cstdio>\nusing namespace std;\nint main() { vector<int> "
    "items; }",
    "Nothing called totl": "int main() { return totl; }",
    "lacks its `;`": "int main() { int n = 1\nreturn 0; }",
    "bracket is opened": "int main() { if (true) { return 0; }",
    "starts at `int main()`": "int solution(int n) { return n; }",
    "`return 0;`": "int main() { return 3; }",
}
IN_JAVASCRIPT = {
    "no browser here": "prompt();",
    "Declare it with `let`": "const n = 1; n = 2;",
    "is undefined": "console.log([][0][0]);",
}
IN_OTHERS = {"java": IN_JAVA, "cpp": IN_CPP, "javascript": IN_JAVASCRIPT}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "words"), [(language, words) for language, cases in IN_OTHERS.items() for words in cases]
)
def test_a_common_mistake_in_another_language_has_its_own_advice(group, language, words):
    assert words in advice(group, IN_OTHERS[language][words], language)


def test_a_function_that_prints_its_answer_is_told_to_return_it(group):
    assert "not what it prints" in advice(group, "def solution(items): print(sum(items))", problem="total")
    assert "needs a `return`" in advice(group, "def solution(items): sum(items)", problem="total")


def test_a_function_is_told_what_is_particular_to_functions(group):
    assert "no input to read" in advice(group, "def solution(items): input()", problem="total")
    appends = "def solution(items):\n    items = items.append(1)\n    return items"
    assert "Do not assign their result" in advice(group, appends, problem="total")


def test_a_missing_function_is_told_what_the_site_calls(group):
    assert "calls your code by that name" in advice(group, "print(4000000000)", problem="total")


def test_a_sum_that_wraps_around_is_told_so(group):
    code = "class Solution { long solution(int[] items) { return items[0] + items[1]; } }"
    assert "64-bit type" in advice(group, code, "java", "total")
