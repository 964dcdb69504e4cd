// Small healthy projects for tests to start from.
export const PYPROJECT = `[project]
name = "sums"
version = "0.1.0"
requires-python = ">=3.10"

[dependency-groups]
dev = ["pytest"]
`;

export const PYTHON = {
  "pyproject.toml": PYPROJECT,
  // It has chosen a linter, so an unused import blocks.
  "tox.ini": "[testenv:lint]\ncommands = ruff check\n",
  "sums.py": "def total(values):\n    return sum(values)\n",
  "test_sums.py": "from sums import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n",
};

export const goTest = (body: string, imports = "") => `package sums\n\nimport (\n\t"testing"${imports}\n)\n\n${body}\n`;

export const GO = {
  "go.mod": "module example.test/sums\n\ngo 1.22\n",
  "sums.go":
    "// Package sums adds.\npackage sums\n\n// Total adds a and b.\nfunc Total(a, b int) int { return a + b }\n",
  "sums_test.go": goTest('func TestTotal(t *testing.T) {\n\tif Total(1, 2) != 3 {\n\t\tt.Fatal("wrong")\n\t}\n}'),
};

/** The same files, in a folder. */
export const at = (folder: string, files: Record<string, string | Buffer>) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

export const packageJson = (fields: object = {}) =>
  `${JSON.stringify({ name: "sums", version: "1.0.0", type: "module", ...fields }, null, 2)}\n`;

export const nodeTest = (body: string) =>
  `import assert from "node:assert";\nimport { describe, test } from "node:test";\n${body}\n`;

export const NODE = {
  "package.json": packageJson({ scripts: { test: "node --test" } }),
  ".gitignore": "node_modules\n",
  "sums.js": "export const total = (a, b) => a + b;\n",
  "sums.test.js": nodeTest('import { total } from "./sums.js";\ntest("total", () => assert.equal(total(1, 2), 3));'),
};

export const cargoToml = (name: string, more = "") =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

export const RUST = {
  "Cargo.toml": cargoToml("sums"),
  "src/lib.rs":
    "pub fn total(a: i32, b: i32) -> i32 {\n    a + b\n}\n\n#[test]\nfn adds() {\n    assert_eq!(total(1, 2), 3);\n}\n",
};
