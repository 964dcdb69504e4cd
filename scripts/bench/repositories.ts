// The repositories that the benchmark generates.
import { readFileSync } from "node:fs";
import { at } from "../../test/support/projects.js";

type Files = Record<string, string>;
const times = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, n) => make(n));
const all = (parts: Files[]): Files => Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
const FUNCTIONS = 10;
const each = (line: (n: number) => string, between = "\n"): string => `${times(FUNCTIONS, line).join(between)}\n`;

function python(name: string, modules: number, dependencies = ""): Files {
  return all([
    {
      "pyproject.toml": `[project]\nname = "${name}"\nversion = "1.0"\nrequires-python = ">=3.10"\ndependencies = [${dependencies}]\n`,
    },
    ...times(modules, (m) => ({
      [`m${m}.py`]: each((n) => `def f${n}(values):\n    return sum(v * ${n} for v in values)`, "\n\n\n"),
      [`test_m${m}.py`]: `import m${m}\n\n\n${each((n) => `def test_${n}():\n    assert m${m}.f${n}([1, 2]) == ${3 * n}`, "\n\n\n")}`,
    })),
  ]);
}

function go(name: string, packages: number): Files {
  return all([
    { "go.mod": `module example.test/${name}\n\ngo 1.22\n` },
    ...times(packages, (p) => ({
      [`p${p}/p.go`]: `package p${p}\n\n${each((n) => `func F${n}(v int) int { return v * ${n} }`)}`,
      [`p${p}/p_test.go`]: `package p${p}\n\nimport "testing"\n\n${each((n) => `func Test${n}(t *testing.T) {\n\tif F${n}(3) != ${3 * n} {\n\t\tt.Fail()\n\t}\n}`)}`,
    })),
  ]);
}

function javascript(name: string, modules: number): Files {
  return all([
    { "package.json": JSON.stringify({ name, type: "module", scripts: { test: "node --test" } }) },
    ...times(modules, (m) => ({
      [`m${m}.js`]: each((n) => `export const f${n} = (v) => v * ${n};`),
      [`m${m}.test.js`]: `import assert from "node:assert";\nimport { test } from "node:test";\nimport * as m from "./m${m}.js";\n${each((n) => `test("f${n}", () => assert.equal(m.f${n}(3), ${3 * n}));`)}`,
    })),
  ]);
}

function typescript(modules: number): Files {
  const ours = (JSON.parse(readFileSync("package.json", "utf8")) as { devDependencies: Files }).devDependencies;
  const devDependencies = Object.fromEntries(
    ["eslint", "typescript", "typescript-eslint", "vitest"].map((name) => [name, ours[name]]),
  );
  return all([
    {
      "package.json": JSON.stringify({ name: "web", type: "module", scripts: { test: "vitest run" }, devDependencies }),
      "tsconfig.json": JSON.stringify({
        compilerOptions: { strict: true, module: "nodenext", skipLibCheck: true },
        include: ["src"],
      }),
      "eslint.config.js": 'import ts from "typescript-eslint";\nexport default ts.configs.recommended;\n',
    },
    ...times(modules, (m) => ({
      [`src/m${m}.ts`]: each((n) => `export const f${n} = (v: number): number => v * ${n};`),
      [`src/m${m}.test.ts`]: `import { expect, test } from "vitest";\nimport * as m from "./m${m}.js";\n${each((n) => `test("f${n}", () => expect(m.f${n}(3)).toBe(${3 * n}));`)}`,
    })),
  ]);
}

export const mixed = (): Files =>
  ({
    ".gitignore": "node_modules\n",
    ...at("api", python("api", 50, '"idna==3.7"')),
    ...at("worker", go("worker", 10)),
    ...at("web", typescript(15)),
  }) as Files;

export const monorepo = (projects: number, modules: number): Files =>
  all(times(projects, (n) => at(`projects/s${n}`, [python, javascript][n % 2]?.(`s${n}`, modules) ?? {}) as Files));

/** One project with one dependency. */
export function small(language: "python" | "node"): Files {
  if (language === "python") return python("small", 5, '"idna==3.7"');
  const files = javascript("small", 5);
  const manifest = { ...(JSON.parse(files["package.json"] ?? "") as object), dependencies: { "is-number": "7.0.0" } };
  return { ...files, ".gitignore": "node_modules\n", "package.json": JSON.stringify(manifest) };
}

/** Six more files for the mixed repository, whose tests compute for half a second each, and the last for seven times that. */
export const slowTests = (): Files =>
  all(
    times(6, (n) => ({
      [`api/slow${n}.py`]: `def answer():\n    [pow(3, 4_000_000) for _ in range(${n === 5 ? 7 : 1})]\n    return ${n}\n`,
      [`api/test_slow${n}.py`]: `import slow${n}\n\n\ndef test_answer():\n    assert slow${n}.answer() == ${n}\n`,
    })),
  );

/** Python projects that chose a type checker and a formatter. Each module's handler passes request data to a helper. */
export function checked(projects: number, modules: number): { files: Files; change: Files } {
  const handler = (m: number): string =>
    `import flask  # type: ignore\n\nimport m${m}\n\n\ndef handle():\n    return m${m}.f1(flask.request.args["a"])\n`;
  const own = (name: string): Files => {
    const files = python(name, modules);
    const settings = `${files["pyproject.toml"]}\n[tool.mypy]\n\n[tool.ruff.format]\n`;
    return all([files, { "pyproject.toml": settings }, ...times(modules, (m) => ({ [`h${m}.py`]: handler(m) }))]);
  };
  const files = all(times(projects, (n) => at(`s${n}`, own(`s${n}`)) as Files));
  const edited = Object.entries(files).filter(([name]) => /\/m\d*0\.py$/.test(name));
  return { files, change: Object.fromEntries(edited.map(([name, text]) => [name, text.replace("v * 2", "2 * v")])) };
}

/** A hundred files in each project. */
export const wide = (projects: number): Files =>
  all(
    times(projects, (n) => {
      const [make, ending] = (
        [
          [python, "py"],
          [go, "go"],
          [javascript, "js"],
        ] as const
      )[n % 3] ?? [python, "py"];
      const filler = all(times(97, (f) => ({ [`d${f % 10}/f${f}.${ending}`]: "" })));
      return at(`g${n % 20}/s${n}`, { ...make(`s${n}`, 1), ...filler }) as Files;
    }),
  );

/** Each line is an unused import. */
export const flawed = (findings: number): Files =>
  all([
    { ...python("flawed", 1), "ruff.toml": 'lint.select = ["F"]\n' },
    ...times(findings / 100, (f) => ({ [`bad${f}.py`]: times(100, (n) => `import unused${n}\n`).join("") })),
  ]);

export const flooding = (megabytes: number): Files => ({
  ...python("flooding", 1),
  "pytest.ini": "[pytest]\naddopts = -s\n",
  "test_flood.py": `def test_flood():\n    for _ in range(${megabytes}):\n        print("x" * 1024 * 1024)\n`,
});

/** One Python project. A tenth of its files are tests, and a tenth of those lie in a folder that it ignores. */
export const deep = (files: number): Files =>
  all([
    { ...python("deep", 0), "pytest.ini": "[pytest]\naddopts = --ignore=apart\n" },
    ...times(files, (f) => {
      const folder = `${f % 100 === 0 ? "apart" : "src"}/d${Math.floor(f / 100)}`;
      return f % 10 === 0
        ? { [`${folder}/test_${f}.py`]: each((n) => `def test_${n}():\n    assert sum([${n}]) == ${n}`, "\n\n\n") }
        : { [`${folder}/m${f}.py`]: each((n) => `def f${n}(values):\n    return sum(values) * ${n}`, "\n\n\n") };
    }),
  ]);
