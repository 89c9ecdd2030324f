"""Programs as members write them, each through its real toolchain."""

import shutil
import unicodedata

import pytest

from tests.helpers import DOUBLER, needs, require

JAVA_MAIN = "public static void main(String[] a) throws Exception { %s System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }"
PROGRAMS = {
    "python-descriptor": ("python", "print(2 * int(open(0).read()))", []),
    "python-device": ("python", "print(2 * int(open('/dev/stdin').read()))", []),
    "python-local-files": ("python", "import sys\nsys.stdin = open('입력.txt')\nsys.stdout = open('o.txt', 'w')\n" + DOUBLER, ["local-input", "local-output"]),
    "python-declared-encoding": ("python", "# -*- coding: cp949 -*-\n# 난수 😀\n" + DOUBLER, []),
    "python-device-in-a-comment": ("python", "print(2 * int(open('in.txt').read()))  # not /dev/stdin", ["local-input"]),
    "c-lucky-on-the-first-test": ("c", '#include <stdio.h>\nint main(){int n=2;freopen("a.txt","r",stdin);scanf("%d",&n);printf("%d",2*n);}', ["local-input"]),
    "c-freopen": ("c", '#include <stdio.h>\nint main(){int n;freopen("a.txt","r",stdin);scanf("%d",&n);printf("%d",2*n);}', ["local-input"]),
    "c-guarded-freopen": ("c", '#include <stdio.h>\nint main(){int n;\n#ifndef ONLINE_JUDGE\nfreopen("a.txt","r",stdin);\n#endif\nscanf("%d",&n);printf("%d",2*n);}', []),
    "cpp-visual-studio": ("cpp", '#include "pch.h"\n#include <cstdio>\n#include <cstdlib>\nint main(){int n;scanf_s("%d",&n);printf("%d",2*n);system("pause");}', ["visual-studio"]),
    "cpp-deep-stack": ("cpp", '#include <cstdio>\nint main(){volatile char big[20000000];int n;scanf("%d",&n);big[0]=n;printf("%d",2*big[0]);}', []),
    "java-package-nested": ("java", "package a.b;\npublic class Outer { static class Inner { %s } }" % (JAVA_MAIN % ""), ["package"]),
    "java-bare-members": ("java", "static List<Integer> unused;\n" + JAVA_MAIN % "", []),
    "java-local-file": ("java", "class Main { %s }" % (JAVA_MAIN % 'System.setIn(new java.io.FileInputStream("in.txt"));'), ["local-input"]),
    "kotlin": ("kotlin", "package a.b\nfun main() = println(2 * readln().trim().toInt())", ["package"]),
    "javascript-local-file": ("javascript", 'console.log(2 * require("fs").readFileSync("./in/1.txt", "utf8"));', ["local-input"]),
    "javascript-module": ("javascript", 'import fs from "fs";\nconsole.log(2 * fs.readFileSync(0, "utf8"));', []),
    "javascript-deep": ("javascript", 'const f = (n) => (n ? f(n - 1) + 0 : 2);\nconsole.log(f(9000) * require("fs").readFileSync(0, "utf8"));', []),
    "typescript": ("typescript", 'const n: number = Number(require("fs").readFileSync(0, "utf8"));\nconsole.log(2 * n);', []),
    "go": ("go", 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }', []),
    "rust": ("rust", 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", 2 * s.trim().parse::<i32>().unwrap()); }', []),
}  # fmt: skip


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_runs_as_written(group, name):
    language, code, notes = PROGRAMS[name]
    needs(language)
    judgement = group.judge(code, language)
    assert judgement.verdict == "accepted", judgement
    assert sorted(note.code for note in judgement.notes) == notes


def test_odd_names_and_encodings(group):
    names = ["random.py", "돌\u2005게임 (1).py", unicodedata.normalize("NFD", "하노이.py")]
    encodings = ["cp949", "utf-16", "utf-8-sig"]
    code = f"import random  # 난수\r\nrandom.seed()\r\n{DOUBLER}"
    group.write(
        {
            f"submissions/member-a/double/{name}": code.encode(how)
            for name, how in zip(names, encodings, strict=True)
        }
    )
    assert [solution["verdict"] for solution in group.solutions("check")] == ["accepted"] * 3


def test_strict_fails_what_a_judge_would_reject(group):
    group.write({"a.py": "import sys\nsys.stdin = open('in.txt')\n" + DOUBLER})
    assert "line 2: reads in.txt" in group.study("check", "a.py", "--problem", "double").stdout
    group.study("check", "a.py", "--problem", "double", "--strict", status=1)


def test_clang_with_libcxx_gets_the_missing_header_and_hardening(group):
    require(shutil.which("clang++"), "clang++")
    build = '["{tool}", "-stdlib=libc++", "-std=c++17", "{source}", "-o", "{program}"]'
    group.write(
        {
            "study.toml": f'[languages.cpp]\ntool = "clang++"\nbuild = {build}\nsanitize = ["-DNO_SANITIZERS"]\n'
        }
    )
    code = "#include <bits/stdc++.h>\nint main(){int n;std::cin>>n;std::vector<int> v(3);v.reserve(99);v[n]=2*n;std::cout<<v[n];}"
    judgement = group.judge(code, "cpp", sanitize=True)
    assert (judgement.verdict, judgement.passed, judgement.failure.input) == (
        "undefined-behaviour",
        1,
        "21\n",
    )


def test_pypy_by_setting(group):
    require(shutil.which("pypy3"), "pypy3")
    group.write({"study.toml": '[languages.python]\ntool = "pypy3"\n'})
    assert group.judge("import __pypy__\n" + DOUBLER).verdict == "accepted"


def test_a_language_is_skipped_until_it_is_configured(group):
    require(shutil.which("sh"), "sh")
    assert group.judge("print(4)", "swift").verdict == "skipped"
    group.write({"study.toml": '[languages.shell]\nextensions = [".sh"]\nrun = ["sh", "{source}"]\n'})
    assert group.judge("read n; echo $((2 * n))", "shell").verdict == "accepted"


def test_a_missing_compiler_is_not_the_members_failure(group):
    group.write(
        {
            "study.toml": '[languages.c]\ntool = "no-such-cc"\n',
            "submissions/member-a/double/solution.c": "int main(){}",
        }
    )
    assert "Install it with" in group.study("check", status=3).stdout
    assert "skipped" in group.study("check", "--allow-skipped").stdout


@pytest.mark.parametrize(
    ("language", "code", "verdict", "line", "words"),
    [
        ("python", "def f(n):\n    return f(n + 1)\nf(0)", "runtime-error", 2, "setrecursionlimit"),
        ("python", "x = 1\nprint(x", "compile-error", 2, "SyntaxError"),
        ("python", "import typer", "runtime-error", 1, "ModuleNotFoundError"),
        ("c", "int main() {\n  return x;\n}", "compile-error", 2, "undeclared"),
        (
            "java",
            "package p;\n\nclass A { public static void main(String[] a) {\n a[3] = null; } }",
            "runtime-error",
            4,
            "ArrayIndex",
        ),
        ("javascript", "\nnull.x;", "runtime-error", 2, "TypeError"),
    ],
)
def test_errors_keep_the_members_line(group, language, code, verdict, line, words):
    needs(language)
    judgement = group.judge(code, language)
    assert (judgement.verdict, judgement.failure.line) == (verdict, line)
    assert words in judgement.failure.message
    assert "solution." not in judgement.failure.detail
