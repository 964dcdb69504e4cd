import { describe, expect, it } from "vitest";
import { ChangedSource } from "../../src/change/checks/coverage/lines.js";
import { mutantsOf } from "../../src/change/checks/coverage/mutants.js";
import { canFail } from "../../src/change/code/assertions.js";
import { definitionsIn } from "../../src/change/code/definitions.js";
import { testsIn } from "../../src/change/code/test-code.js";
import { Code } from "../../src/packs/code.js";
import { outlineOf, treeOf } from "../../src/packs/java/code/index.js";
import { javaPack } from "../../src/packs/java/index.js";
import { edited } from "../../src/packs/syntax.js";
import { edit } from "../support/edits.js";

const parsed = async (path: string, text: string) => new Code(await treeOf({ path, text }), { path, text });

it.each([
  ["A.java", "class A { int f() { return 1; } }", "class A { int f() { if (true) { return 0; }  return 1; } }"],
  [
    "A.java",
    "class A { <T> T f() { return t; } A() { g(); } }",
    "class A { <T> T f() { if (true) { return null; }  return t; } A() { g(); } }",
  ],
  ["A.kt", "fun String.f(): List<Int> { return g() }\n", "fun String.f(): List<Int> { return emptyList() }\n"],
  ["A.kt", "fun f(): Boolean = g()\n", "fun f(): Boolean = false\n"],
  ["A.kt", "fun f() = 1\n", 'fun f() = if (true) throw IllegalStateException("hollow: no default value") else (1)\n'],
])("hollows %s: %s", async (path, text, hollow) => {
  const version = { path, text, ...(await outlineOf({ path, text })) };
  expect(
    edited(
      text,
      version.parts.flatMap((part) => javaPack.syntax.hollow(part, version, false)),
    ),
  ).toBe(hollow);
});

it.each(["A.java", "A.kt"])("tells layout from code in %s", async (path) => {
  const codeOf = async (body: string) => (await outlineOf({ path, text: `class A {\n${body}\n}\n` })).code;
  const field = path === "A.kt" ? "val" : "String";
  expect(await codeOf(`/* é */ ${field}  a =\r\n "é b"; // c`)).toBe(await codeOf(`${field} a = "é b";`));
  expect(await codeOf(`${field} a = "é  b";`)).not.toBe(await codeOf(`${field} a = "é b";`));
});

it.each([
  [
    "A.java",
    "class A {\n int n = 1;\n int f(int a) {\n  if (a > 0) g(a);\n  log.info(a + 1);\n  g(a);\n  return a + n;\n }\n}\n",
  ],
  [
    "A.kt",
    "class A {\n val n = 1\n fun f(a: Int): Int {\n  if (a > 0) g(a)\n  log.info(a + 1)\n  g(a)\n  return a + n\n }\n}\n",
  ],
])("finds the definitions and the faults of %s", async (path, text) => {
  const tree = await parsed(path, text);
  expect(definitionsIn(tree).map(({ key }) => key)).toEqual(["A", "A.n", "A.f"]);
  const source = new ChangedSource(edit(path, undefined, text), tree, javaPack, () => false);
  expect(mutantsOf(source).map(({ line, change }) => `${line} ${change}`)).toEqual([
    "4 `>=` in place of `>`",
    "6 this call taken out",
    "7 `-` in place of `+`",
  ]);
});

it.each([
  ["A.java", "@Test void a() { assertEquals(1, f()); }", true],
  ["A.java", "@Test void a() { f(); }", false],
  ["A.java", "@Test(expected = E.class) public void a() { f(); }", true],
  ["A.java", "@Test void a() { try { f(); fail(); } catch (Exception e) { } }", true],
  ["A.java", "@Test void a() { try { assertTrue(f()); } catch (Throwable e) { } }", false],
  ["A.kt", "@Test\nfun a() { assertThrows<E> { f() } }", true],
  ["A.kt", "@Test\nfun `a`() { f() shouldBe 1 }", true],
  ["A.kt", "@Test\nfun a() { f() }", false],
])("tells whether a test can fail: %s %j", async (path, body, expected) => {
  const tests = testsIn(await parsed(path, `class A {\n${body}\n}\n`));
  expect(tests.map(({ title, node }) => [title, canFail(node)])).toEqual([["a", expected]]);
});

describe("a file of tests", () => {
  const text = [
    ...["import a.Gone;", "class A {", "  @Disabled", "  @CsvSource({", '    "}"', "  })", "  @Test", "  void a()"],
    ...["      throws E {", "    gone();", "  }", "  @Test void b() { f(); }", "}"],
  ].join("\n");

  it("loses only the members that do not compile", () => {
    const pruned = javaPack.tests.prune({ path: "A.java", text }, { lines: [1, 10], names: [] });
    expect(pruned.split("\n").filter(Boolean)).toEqual(["class A {", "  @Test void b() { f(); }", "}"]);
  });

  it("gains a test that takes no other's annotations", () => {
    expect(javaPack.tests.plant(text, "n", "fails")).toMatch(
      /class A \{\n@Test public void test_n\(\) \{ throw .*\n {2}@Disabled/,
    );
  });
});
