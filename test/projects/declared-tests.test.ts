// Which files the census takes for tests.
import { expect, it } from "vitest";
import type { Tree } from "../../src/core/repository.js";
import { packOf } from "../../src/packs/registry.js";

const declares = (file: string, text: string) =>
  packOf(file)?.tests.areDeclaredIn(file, { text: () => text } as unknown as Tree) ?? false;

it.each([
  ["test_a.py", "def test_a():\n    run()\n"],
  ["tests/checks.py", "class Sums(unittest.TestCase):\n    def test_a(self):\n        pass\n"],
  ["tests/checks.py", "def test_a():\n    assert run()\n"],
  ["a.test.ts", 'for (const n of all) {\n  it("a", () => {});\n}\n'],
  ["a.test.js", 'all.forEach((n) => test("a" + n, () => {}));\n'],
  ["a.test.js", 'import { test as check } from "node:test";\n'],
  ["test/a.js", 'describe("a", () => {});\n'],
  ["a_test.go", "func TestA(t *testing.T) {}\n"],
  ["a_test.go", "func ExampleA() {\n\t// Output: a\n}\n"],
  ["src/a.rs", "#[tokio::test]\nasync fn a() {}\n"],
])("takes %s for a test file: %j", (file, text) => expect(declares(file, text)).toBe(true));

it.each([
  ["a fixture", "test_a.py", "@pytest.fixture\ndef test_client():\n    pass\n"],
  ["a test in a string", "test_a.py", 'TEXT = """\ndef test_a():\n    assert 1\n"""\n'],
  ["a mixin", "tests/base.py", "class Shared:\n    def test_a(self):\n        assert 1\n"],
  ["a test of types", "tests/typing/a.py", "def test_a() -> None:\n    assert_type(run(), int)\n"],
  ["product code", "shop/probe.py", "def test_connection():\n    assert 1\n"],
  ["a helper", "test/shared.js", 'export function behaves() {\n  it("a", () => {});\n}\n'],
  ["a document", "spec/a.md", 'it("a", () => {});\n'],
  ["set-up", "a_test.go", "func TestMain(m *testing.M) {}\n"],
  ["an example that only compiles", "a_test.go", "func ExampleA() {}\n"],
  ["a module of helpers", "tests/common/mod.rs", "pub fn setup() {}\n"],
])("does not take %s for one", (_, file, text) => expect(declares(file, text)).toBe(false));
