"""Every meter on the same algorithm: a table of 3 by 4 cells, filled by a function, and a list of 5."""

import re
from inspect import cleandoc

import pytest

from study.files import MB
from study.judge.build import build
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.meter import READING, Probing
from study.languages.registry import support_for
from study.process.spec import Limits
from study.workspace.root import Workspace
from tests.helpers import needs

SCRIPT = """
    #!/usr/bin/env node
    const 표 = { 0: {}, 1: {}, 2: {} }, list = [];
    const fill = (row) => { for (let column = 0; column < 4; column++) 표[row][column] = 1; };
    function main() {
      for (const row of [0, 1, 2]) fill(row);
      while (list.length < 5) list.push(0);
    }
    main();
    """
PROGRAMS = {
    "python": """
        from __future__ import annotations
        from collections import UserDict
        표 = UserDict({0: {}, 1: {}, 2: {}})
        def fill(row):
            for column in range(4): 표[row][column] = 1
        def main():
            for row in range(3):
                fill(row)
            zeros = [0 for _ in range(5)]
        main()
        """,
    "c": """
        #define rep(i, n) for (int i = 0; i < n; i++)
        int table[3][4], zeros[5];
        void fill(int row) { rep(column, 4) table[row][column] = 1; }
        int main(void) {
            rep(row, 3) fill(row);
            rep(i, 5) zeros[i] = 0;
        }
        """,
    "cpp": """
        #include <vector>
        constexpr int width() { return 4; }
        int table[3][width()];
        int main() {
            auto fill = [](int row) { for (int column = 0; column < 4; column++) table[row][column] = 1; };
            for (int row : {0, 1, 2}) fill(row);
            std::vector<int> zeros;
            while (zeros.size() < 5) zeros.push_back(0);
        }
        """,
    "java": """
        class Main {
            static int[][] 표 = new int[3][4];
            static void fill(int row) { for (int column = 0; column < 4; column++) 표[row][column] = 1; }
            public static void main(String[] args) {
                for (int row : new int[] {0, 1, 2}) fill(row);
                var zeros = new java.util.ArrayList<Integer>();
                while (zeros.size() < 5) zeros.add(0);
            }
        }
        """,
    "javascript": SCRIPT,
    "typescript": SCRIPT,
}


@pytest.mark.slow
@pytest.mark.parametrize("language", PROGRAMS)
def test_steps_and_cells_are_counted_alike(group, language):
    needs(language)
    workspace = Workspace(group.root)
    metered = support_for(language).with_meter(cleandoc(PROGRAMS[language]), Probing())
    with Session(workspace, 1, sanitize=False) as session:
        program = build(session, Draft(metered, workspace.languages[language]))
        outcome = program.run(b"", Limits(20, 1024, MB))
    reading = READING.search(outcome.stderr)
    steps, cells = int(reading["steps"]), int(reading["cells"])
    calls, turns = 1 + 3, 3 + 12 + 5
    depth, table, zeros = 2, 12, 5
    assert (steps, cells) == (calls + turns, depth + table + zeros)
    by_line = dict(pair.split(":") for pair in reading["lines"].split())
    assert sum(map(int, by_line.values())) == steps
    assert all(
        re.search(r"for|while|\(", cleandoc(PROGRAMS[language]).split("\n")[int(line) - 1])
        for line in by_line
    )
