// Which lines count as able to run, and which fault each gets.
import { describe, expect, it } from "vitest";
import { ChangedSource } from "../../src/change/checks/coverage/lines.js";
import { mutantsOf } from "../../src/change/checks/coverage/mutants.js";
import { packOf } from "../../src/packs/registry.js";
import { parsedChange } from "../support/parsed.js";
import { lacks } from "../support/toolchains.js";

const AROUND = {
  py: (body: string) => `def f(a, b):\n    ${body.replaceAll("\n", "\n    ")}\n`,
  ts: (body: string) => `function f(a: number, b: number) {\n${body}\n}\n`,
  go: (body: string) => `package p\nfunc f(a, b int) int {\n${body}\n}\n`,
  rs: (body: string) => `fn f(a: i32, b: i32) -> i32 {\n${body}\n}\n`,
};

async function sourceOf(ending: string, text: string) {
  const path = `a.${ending}`;
  const file = { path, after: path, oldText: "", newText: text };
  const tree = (await parsedChange([file])).parsed.of({ path, text })!;
  return new ChangedSource(file, tree, packOf(path)!, () => false);
}

describe.skipIf(lacks("python3", "go"))("changed lines", () => {
  it.each([
    ["py", "return a + 1 if (a) >= (b) else 0", ["return a + 1 if (a) > (b) else 0"]],
    ["py", "return a is not None", ["return a is None"]],
    ["py", "a += b", ["a -= b"]],
    ["py", "return g(a)", ["return None"]],
    ["py", "if not a:\n    g(b)", ["if a:", "pass"]],
    ["py", "if a > b:\n    b = a", ["if not (a > b):"]],
    ["py", 'if a > 1:\n    log.info("%s", a + 1)\nraise Bad(a * 2)', []],
    ["py", 'g("é" + a, timeout=5)', ["pass"]],
    ["ts", "return a === b && a > 0;", ["return a === b && a >= 0;"]],
    ["ts", "return a\n  + b;", ["- b;"]],
    ["ts", "const c = new Map<string, number>();\nconsole.log(a + b);", []],
    ["ts", "// zero-check-equivalent: both are 0\nreturn a - b;", []],
    ["go", "if a != b {\npanic(a + 1)\n}\nreturn len(make([]int, 0, 8))", ["if a == b {"]],
    ["go", "a *= b\nreturn 7", ["a /= b", "return 8"]],
    ["rs", "let c: Vec<i32> = Vec::with_capacity(8);\nassert!(a < b);\na % b", ["a * b"]],
    ["rs", "a += b;\na <<= 2;\na", ["a -= b;", "a <<= 3;"]],
  ])("in %s, %j gets %j", async (ending, body, expected) => {
    expect(mutantsOf(await sourceOf(ending, AROUND[ending](body))).map((each) => each.new)).toEqual(expected);
  });

  it.each([
    [
      "py",
      'import a\nA = 1\nclass B:\n    c: int = 1\n    @d\n    def e(self, f=1):\n        """Doc."""\n        return 1\n    def g(self): ...\n',
      [[2], [8]],
    ],
    ["py", "def a(b):\n    if b:  # pragma: no cover\n        return 1\n    else:\n        return 2\n", [[5]]],
    [
      "ts",
      'import a from "a";\nexport { a };\ntype B = 1;\nlet c: B;\nexport const d = () => {\n  return 1;\n};\n',
      [[6]],
    ],
    ["ts", "/* c8 ignore start */\na();\nb();\n/* c8 ignore stop */\nc();\n", [[5]]],
    ["go", "package p\nconst A = 1\ntype B struct{ c int }\nfunc D() {\nvar e int\ng(e,\n1)\n}\n", [[6, 7]]],
    [
      "rs",
      "const A: i32 = 1;\nfn b() {\n    c();\n}\n#[cfg(test)]\nmod tests {\n    fn d() {\n        b();\n    }\n}\n",
      [[3]],
    ],
  ])("in %s, %j can run at %j", async (ending, text, expected) => {
    expect((await sourceOf(ending, text)).stretches).toEqual(expected);
  });

  it("are the same with Windows line ends", async () => {
    const source = await sourceOf("py", AROUND.py("c = a\nreturn c < b").replaceAll("\n", "\r\n"));
    expect(mutantsOf(source)).toMatchObject([{ line: 3, new: "return c <= b" }]);
  });
});
