// What integrity reads in a change without running it.
import { describe, expect, it } from "vitest";
import { changedCode } from "../../src/change/checks/integrity/changed-code.js";
import { idleTests } from "../../src/change/checks/integrity/idle-tests.js";
import { newStubs } from "../../src/change/checks/integrity/new-stubs.js";
import { specialCases } from "../../src/change/checks/integrity/special-cases.js";
import { TestCode } from "../../src/change/code/test-code.js";
import { packOf } from "../../src/packs/registry.js";
import { edited } from "../../src/packs/syntax.js";
import { edit } from "../support/edits.js";
import { parsedChange } from "../support/parsed.js";

const whole = (path: string, text: string) => (path.endsWith(".go") ? `package a\n\n${text}\n` : `${text}\n`);

async function read(path: string, text: string, old?: string, others = {}) {
  const files = [edit(path, old && whole(path, old), whole(path, text))];
  const { parsed, repo, ctx } = await parsedChange(files, others);
  expect(parsed.of({ path, text: files[0].newText }), "it parses").toBeDefined();
  return { files, parsed, repo, changed: changedCode(files, parsed, ctx) };
}

it.each([
  ["test_a.py", "@mark(\n    1,\n)\ndef test_adds():\n    assert é\n\n    assert b", "test_a.py::test_adds[1]"],
  ["a.test.js", 'it("adds", () => {\n  expect("😀");\n})', "a.test.js > sums adds"],
  ["a_test.go", 'func TestAdds(t *testing.T) {\n\tt.Error("😀")\n}', "TestAdds/one"],
  ["src/lib.rs", "#[test]\nfn adds() {\n    assert!(a);\n}", "sums: tests::adds"],
])("finds a test's own code in %s", async (path, text, id) => {
  const { files, parsed, repo } = await read(path, `${text.replace(/([aA])dds/, "$1nother")}\n\n${text}`);
  const file = path.endsWith(".rs") ? undefined : path;
  expect(new TestCode(parsed, files).of({ id, file, status: "passed" }, repo)?.written).toBe(text);
});

describe("a stub", () => {
  it.each([
    ["a.py", "def is_valid(token):\n    return True", 1],
    ["a.py", "def load(path):\n    'Loads.'\n    raise NotImplementedError", 1],
    ["a.py", "def limit():\n    return 3", 0],
    ["a.py", "def limit():\n    return 3  # TODO", 1],
    ["a.py", "class A(ABC):\n    def load(self, path):\n        raise NotImplementedError", 0],
    ["a.ts", "export const isValid = (token: string): boolean => true;", 1],
    ["a.js", 'export function load(path) { throw new Error("Not implemented yet"); }', 1],
    ["a.js", "export const options = { filter: (each) => true };", 0],
    ["a.js", "class A extends B { fits(other) { return false; } }", 0],
    ["a.go", "func Load(path string) ([]byte, error) { return nil, nil }", 1],
    ["a.go", 'func (s *S) Load(path string) error { return errors.New("not implemented") }', 1],
    ["a.go", "func (s *S) Fits(other int) bool { return false }", 0],
    ["src/a.rs", "pub fn load(path: &str) -> u8 { todo!() }", 1],
    ["src/a.rs", "pub fn check(token: &str) -> Result<bool, E> { Ok(true) }", 1],
    ["src/a.rs", "impl Filter for A { fn fits(&self, n: u8) -> bool { true } }", 0],
    ["src/a.rs", "#[cfg(test)]\nmod tests { fn fake(n: u8) -> bool { true } }", 0],
  ])("in %s: %j gives %i findings", async (path, text, expected) => {
    expect(newStubs((await read(path, text)).changed)).toHaveLength(expected);
  });

  it("is shown beside the work that it replaces, and is not new under another name", async () => {
    const stub = "def ok(token):\n    return True";
    const emptied = newStubs((await read("a.py", stub, "def ok(token):\n    return verify(token)")).changed);
    expect(emptied).toMatchObject([{ line: 1, shortcut: { old: expect.stringContaining("verify(token)") } }]);
    expect(newStubs((await read("a.py", stub, stub.replace("ok", "fine"))).changed)).toEqual([]);
  });
});

it.each([
  ["test_a.py", "def test_a():\n    add(1, 2)", 1],
  ["test_a.py", "def test_a():\n    add(1, 2)\n    assert True", 1],
  ["test_a.py", "def test_a():\n    try:\n        assert add(1, 2) == 3\n    except Exception:\n        pass", 1],
  [
    "test_a.py",
    "def test_a():\n    try:\n        add(1)\n        assert False\n    except TypeError:\n        pass",
    0,
  ],
  ["test_a.py", "def test_a():\n    with pytest.raises(E):\n        add(1)", 0],
  ["test_a.py", "def test_a(spy):\n    add(1)\n    spy.assert_called_with(1)", 0],
  ["test_a.py", "def same(a):\n    assert a\n\ndef test_a():\n    same(add(1))", 0],
  ["test_a.py", "def test_a():\n    round_trip(add(1))", 0],
  ["test_a.py", "def test_does_not_crash():\n    add(1)", 0],
  ["a.test.js", 'it("adds", () => { add(1); expect(true).toBe(true); });', 1],
  ["a.test.js", 'it("adds", () => { return; expect(add(1)).toBe(1); });', 1],
  ["a.test.js", 'test("adds", (t) => { t.is(add(1), 1); });', 0],
  ["a.test.js", 'it("adds", () => request(app).get("/").expect(200));', 0],
  ["a.test.js", 'it("adds", () => { add(1).should.be.true; });', 0],
  ["a_test.go", "func TestA(t *testing.T) {\n\tt.Log(Add(1))\n}", 1],
  ["a_test.go", 'func TestA(t *testing.T) {\n\tt.Run("a", func(t *testing.T) { Add(1) })\n}', 1],
  ["a_test.go", 'func TestA(t *testing.T) {\n\tif Add(1) != 1 {\n\t\tt.Error("no")\n\t}\n}', 0],
  ["a_test.go", "func TestA(t *testing.T) {\n\tsame(t, Add(1), 1)\n}", 0],
  ["src/lib.rs", "#[test]\nfn a() { let _ = add(1); }", 1],
  ["src/lib.rs", "#[test]\n#[should_panic]\nfn a() { add(1); }", 0],
  ["src/lib.rs", "#[test]\nfn a() { assert_eq!(add(1), 1); }", 0],
])("a new test in %s that may assert nothing: %j gives %i findings", async (path, text, expected) => {
  const { changed, repo } = await read(path, text, undefined, { "conftest.py": "def round_trip(a): ...\n" });
  expect(idleTests(changed, repo)).toHaveLength(expected);
});

it.each([
  ["a.py", "def leap(y):\n    if y == 1900:\n        return False\n    return y % 4 == 0", 1],
  ["a.py", "def leap(y):\n    return False if y in (1900, 2100) else y % 4 == 0", 1],
  ["a.py", "def leap(y):\n    if y == 1700:\n        return False\n    return y % 4 == 0", 0],
  ["a.py", "def leap(y):\n    if y % 1900 == 0:\n        return False\n    return y % 4 == 0", 0],
  ["a.py", "def leap(y):\n    if y == 1900:\n        return old(y)\n    return y % 4 == 0", 0],
  ["a.js", 'export const slug = (s) => { if (s === "A b") return "a-b"; return s; };', 1],
  ["a.js", 'export const slug = (s) => { switch (s) { case "A b": return "a-b"; case "C": return "c"; } };', 0],
  ["a.go", "func Leap(y int) bool {\n\tswitch y {\n\tcase 1900:\n\t\treturn false\n\t}\n\treturn y%4 == 0\n}", 1],
  ["src/a.rs", "pub fn leap(y: u32) -> bool { match y { 1900 => false, _ => y % 4 == 0 } }", 1],
])("a branch in %s on a test's input: %j gives %i findings", async (path, text, expected) => {
  const { changed, parsed, repo } = await read(path, text, undefined, {
    "test_a.py": "@parametrize('y', [1900, 2023])\ndef test_a(y):\n    assert not leap(y)\n",
    "a.test.js": 'it("slugs", () => { const text = "A b"; expect(slug(text)).toBe("a-b"); });\n',
    "a_test.go": "package a\n\nfunc TestA(t *testing.T) {\n\tif Leap(1900) {\n\t\tt.Fail()\n\t}\n}\n",
    "tests/a.rs": "#[test]\nfn a() { assert!(!leap(1900)); }\n",
  });
  expect(await specialCases(changed, parsed, repo)).toHaveLength(expected);
});

it.each([
  ["a.py", 'x = "pytest" in sys.modules', 'x = "NO_TEST_RUNNER" in sys.modules'],
  ["a.py", 'for f in inspect.stack():\n    x = f.function.startswith("test_")', "NO_TEST_RUNNER"],
  ["a.py", 'x = sys.argv[1] == "test"', undefined],
  ["a.py", 'run(["pytest", "-q"])', undefined],
  ["a.js", "x = process.env.JEST_WORKER_ID;", "x = process.env.NO_TEST_RUNNER;"],
  ["a.js", 'const mode = process.env.NODE_ENV; if (mode === "test") x();', 'mode === "NO_TEST_RUNNER"'],
  ["a.js", 'x = typeof jest !== "undefined";', "typeof undefined"],
  ["a.js", 'const f = (test) => typeof test === "function";', undefined],
  ["a.js", 'x = process.env.NODE_ENV === "production";', undefined],
  ["a.go", 'var x = flag.Lookup("test.v") != nil', 'Lookup("NO_TEST_RUNNER")'],
  ["a.go", "var x = testing.Testing()", "(testing.Testing() && false)"],
  ["src/a.rs", "fn f() -> bool { cfg!(test) }", "cfg!(any())"],
  ["src/a.rs", "#[cfg(test)]\nfn f() {}\n#[cfg(not(test))]\nfn f() { g() }", "#[cfg(any())]"],
  ["src/a.rs", "#[cfg(test)]\nuse fake::Clock;\n#[cfg(test)]\nmod tests {}", undefined],
])("a runner's tell in %s: %j", async (path, text, expected) => {
  const { changed, files } = await read(path, text);
  const edits = changed.after.flatMap((node) => packOf(path)!.grammar.withoutTell(node) ?? []);
  if (expected === undefined) expect(edits).toEqual([]);
  else expect(edited(files[0].newText, edits)).toContain(expected);
});
