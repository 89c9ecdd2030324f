"""Small programs whose approach is known. In PYTHON every variable is one letter, so that tests can rename it."""

PYTHON = {
    "formula": "def f(n):\n    return n % 2",
    "dp-table": "def f(n):\n    t = [1] * (n + 1)\n    for i in range(2, n + 1):\n        t[i] = (t[i - 1] + t[i - 2]) % 1007\n    return t[n]",
    "dp-rolling": "def f(n):\n    a, b = 1, 1\n    for i in range(n):\n        a, b = b, a + b\n    return a",
    "memoised-recursion": "m = {}\ndef f(n):\n    if n not in m:\n        m[n] = n if n < 2 else f(n - 1) + f(n - 2)\n    return m[n]",
    "recursion": "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)",
    "explicit-stack": "def f(w):\n    s = []\n    for c in w:\n        if c == '(':\n            s.append(c)\n        else:\n            s.pop()\n    return not s",
    "simulation": "def f(n):\n    t = 0\n    while n > 0:\n        n -= 1\n        t = 1 - t\n    return t",
    "bit-iteration": "def f(n):\n    c = 0\n    while n:\n        n &= n - 1\n        c += 1\n    return c",
    "bfs": "def f(g):\n    q, d = deque([0]), {0: 0}\n    while q:\n        u = q.popleft()\n        for v in g[u]:\n            if v not in d:\n                d[v] = d[u] + 1\n                q.append(v)\n    return d",
    "dfs": "def f(g, u, s):\n    s[u] = True\n    for v in g[u]:\n        if not s[v]:\n            f(g, v, s)",
    "dijkstra": "def f(g, d):\n    h = [(0, 0)]\n    while h:\n        c, u = heappop(h)\n        for v, w in g[u]:\n            if c + w < d[v]:\n                d[v] = c + w\n                heappush(h, (d[v], v))",
    "backtracking": "def f(p, n):\n    if len(p) == n:\n        return print(p)\n    for i in range(n):\n        p.append(i)\n        f(p, n)\n        p.pop()",
    "binary-search": "def f(a, x):\n    l, r = 0, len(a)\n    while l < r:\n        m = (l + r) // 2\n        if a[m] < x:\n            l = m + 1\n        else:\n            r = m\n    return l",
    "two-pointers": "def f(a, x):\n    l, r = 0, len(a) - 1\n    while l < r:\n        if a[l] + a[r] < x:\n            l += 1\n        else:\n            r -= 1\n    return l",
    "union-find": "def f(p, x):\n    if p[x] != x:\n        p[x] = f(p, p[x])\n    return p[x]",
    "prefix-sum": "def f(a):\n    s = [0] * (len(a) + 1)\n    for i in range(len(a)):\n        s[i + 1] = s[i] + a[i]\n    return s",
    "sorting": "def f(a):\n    return sorted(a)[1]",
    "hashing": "def f(a):\n    s = set()\n    for x in a:\n        if x in s:\n            return x\n        s.add(x)",
    "heap": "def f(a):\n    h = []\n    for x in a:\n        heappush(h, x)\n    return heappop(h)",
}  # fmt: skip

# These bodies are valid in C, C++, Java, JavaScript and TypeScript once `int` is spelled each one's way.
_BODIES = {
    "formula": "return n % 2 == 0 ? 1 : 2;",
    "dp-table": "for (int i = 2; i <= n; i++) { if (t[i - 1] == 1) t[i] = 2; else t[i] = 1; } return t[n];",
    "dp-rolling": "int a = 0; int b = 1; for (int i = 0; i < n; i++) { int c = a + b; a = b; b = c; } return a;",
    "memoised-recursion": "if (t[n] != 0) return t[n]; t[n] = f(n - 1) + f(n - 2); return t[n];",
    "recursion": "if (n < 2) return n; return f(n - 1) + f(n - 2);",
    "simulation": "int c = 0; while (n > 0) { if (n >= 3) n -= 3; else n -= 1; c++; } return c % 2;",
    "bit-iteration": "int c = 0; while (n > 0) { c += n & 1; n >>= 1; } return c;",
    "dfs": "s[n] = 1; for (int i = 0; i < k; i++) { if (g[n][i] == 1 && s[i] == 0) f(i); } return 0;",
    "backtracking": "for (int i = 0; i < k; i++) { if (s[i] == 0) { s[i] = 1; f(n + 1); s[i] = 0; } } return 0;",
    "binary-search": "int l = 0; int r = n; while (l < r) { int m = l + (r - l) / 2; if (t[m] < k) l = m + 1; else r = m; } return l;",
    "two-pointers": "int l = 0; int r = n; while (l < r) { if (t[l] < t[r]) l++; else r--; } return l;",
    "union-find": "while (t[n] != n) n = t[n]; return n;",
    "prefix-sum": "for (int i = 1; i <= n; i++) s[i] = s[i - 1] + t[i]; return s[n];",
}  # fmt: skip
_FRAMES = {
    "c": "int f(int n) { %s }",
    "cpp": "int f(int n) { %s }",
    "java": "class A { int f(int n) { %s } }",
    "javascript": "const f = (n) => { %s };",
    "typescript": "function f(n: number): number { %s }",
}
_SEARCH = "while (%s) { %s; for (%s g[u]) { if (d[v] > d[u] + 1) { d[v] = d[u] + 1; %s; } } }"
IN_EVERY_LANGUAGE = [
    (label, language, frame % (body.replace("int ", "let ") if "script" in language else body))
    for label, body in _BODIES.items()
    for language, frame in _FRAMES.items()
] + [
    ("bfs", "cpp", "void f() { std::queue<int> q; %s }" % (_SEARCH % ("!q.empty()", "int u = q.front(); q.pop()", "int v :", "q.push(v)"))),
    ("dfs", "cpp", "void f() { std::stack<int> q; %s }" % (_SEARCH % ("!q.empty()", "int u = q.top(); q.pop()", "int v :", "q.push(v)"))),
    ("dijkstra", "cpp", "void f() { priority_queue<int> q; %s }" % (_SEARCH % ("!q.empty()", "int u = q.top(); q.pop()", "int v :", "q.push(v)"))),
    ("bfs", "java", "class A { void f() { Queue<Integer> q = new LinkedList<>(); %s } }" % (_SEARCH % ("!q.isEmpty()", "int u = q.poll()", "int v :", "q.add(v)"))),
    ("dijkstra", "java", "class A { void f() { Queue<Integer> q = new PriorityQueue<>(); %s } }" % (_SEARCH % ("!q.isEmpty()", "int u = q.poll()", "int v :", "q.add(v)"))),
    ("bfs", "javascript", "function f() { const q = [0]; %s }" % (_SEARCH % ("q.length", "const u = q.shift()", "const v of", "q.push(v)"))),
    ("hashing", "java", "class A { int f(int[] a) { Set<Integer> s = new HashSet<>(); for (int x : a) if (!s.add(x)) return x; return 0; } }"),
    ("sorting", "c", "int f(int *a, int n) { qsort(a, n, sizeof(int), g); return a[0]; }"),
    ("formula", "kotlin", 'fun main() {\n    val 개수 = readln().toInt()\n    println(if (개수 % 2 == 0) "CY" else "SK")\n}'),
    ("dp-table", "kotlin", "fun f(n: Int): Int {\n    val t = IntArray(n + 1)\n    for (i in 2..n) t[i] = t[i - 1] + t[i - 2]\n    return t[n]\n}"),
    ("dp-rolling", "kotlin", "fun f(n: Int): Int {\n    var a = 0\n    var b = 1\n    repeat(n) {\n        val c = a + b\n        a = b\n        b = c\n    }\n    return a\n}"),
    ("recursion", "kotlin", "fun f(n: Int): Int = if (n < 2) n else f(n - 1) + f(n - 2)"),
    ("bfs", "kotlin", "fun f() {\n    val q = ArrayDeque<Int>()\n    while (!q.isEmpty()) {\n        val u = q.removeFirst()\n        for (v in g[u]) {\n            q.add(v)\n        }\n    }\n}"),
    ("binary-search", "kotlin", "fun f(n: Int) {\n    var l = 0\n    var r = n\n    while (l < r) {\n        val m = (l + r) shr 1\n        if (t[m] < n) l = m + 1 else r = m\n    }\n}"),
]  # fmt: skip

LOOK_ALIKES = [
    ("dp-rolling", "python", "n = int(input())\nt = [0, 1]\nfor i in range(2, n + 1):\n    t[i % 2] = t[(i - 1) % 2] + t[i % 2]\nprint(t[n % 2])"),
    ("unknown", "python", "n = int(input())\nc = 0\nfor i in range(n):\n    c += 1\nprint(c % 2)"),
    ("unknown", "python", "n = int(input())\nprint(sum(range(n)) % 2)"),
    ("unknown", "python", "n = int(input())\np = [1] * n\nfor i in range(2, n):\n    if p[i]:\n        for j in range(i * i, n, i):\n            p[j] = 0\nprint(p)"),
    ("formula", "python", "for _ in range(int(input())):\n    n = int(input())\n    print(n % 2)"),
    ("dp-table", "cpp", "#define rep(i, n) for (int i = 1; i <= n; i++)\nint main() { rep(k, n) t[k] = !t[k - 1]; }"),
    ("formula", "c", "int main() { return n % 2; for (int i = 1; i < n; i++) t[i] = !t[i - 1]; }"),
    ("formula", "c", "int main() {\n#if 0\nfor (int i = 1; i < n; i++) t[i] = !t[i - 1];\n#endif\nreturn n % 2; }"),
    ("formula", "python", "def sorted(n):\n    return n % 2\nprint(sorted(int(input())))"),
    ("bit-iteration", "python", "n = int(input())\nc = 0\nwhile n:\n    c += n % 2\n    n //= 2\nprint(c)"),
    ("two-pointers", "python", "def f(a, b):\n    while b:\n        a = a.next\n        b = b.next\n    return a"),
    ("unknown", "python", "def f(t):\n    for i in range(len(t)):\n        j = len(t) - i\n        j = j - 1\n        x = t[j]\n        t[i] = x"),
    ("unknown", "python", "def f(t, at):\n    for x in t:\n        to = at + x\n        at = to\n    return at"),
    ("unknown", "javascript", "function f(a, p) { while (a) { const b = a.next; a.next = p; p = a; a = b; console.log(p); } return p === null; }"),
    ("hashing", "python", "def f(s):\n    t = {}\n    for c in s:\n        t[c] = t.get(c, -1) + 1\n    return t"),
    ("prefix-sum", "python", "def f(a, n):\n    t = [1] * n\n    for i in range(1, n):\n        t[n - i - 1] = t[n - i] * a[n - i]\n    return t"),
    ("memoised-recursion", "java", "class A { int f(int n) { if (n < t.size()) return t.get(n); int r = f(n - 1) + f(n - 2); t.add(r); return r; } }"),
    ("unknown", "go", "func main() {}"),
]  # fmt: skip
