import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { withPackages } from "../support/node-modules.js";
import { GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const ESCAPE = ["warning type-escape"];

describe("where tsc runs", () => {
  const project = withPackages("typescript@5");
  const AGE = "export function age(ages: Map<string, number>): number {\n  return ages.size;\n}\n";
  const BASE = {
    "package.json": packageJson({ devDependencies: { typescript: "5" } }),
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "lib": ["es2022"], "skipLibCheck": true, "types": [] } }',
    "age.ts": AGE,
  };
  const returning = (value: string) => AGE.replace("ages.size", value);

  it.for([
    ["as any", returning('ages.get("ann") as any')],
    ["as unknown as", returning('(ages.get("ann") as unknown) as number')],
    [": any", returning('ages.get("ann")').replace("): number", "): any")],
  ])("`%s` is shown with the error that it hides", async ([name, text]) => {
    const { rules, findings } = await judgedChange(project(BASE), { "age.ts": text });
    expect(rules).toEqual(ESCAPE);
    expect(findings[0].message).toContain(`\`${name}\`, which hides TS2322`);
  });

  it("a comment is reported once, and an annotation that hides nothing not at all", async () => {
    const commented = returning('ages.get("ann")').replace("  return", "  // @ts-ignore\n  return");
    const change = { "age.ts": commented, "one.ts": "export const one: any = 1;\n" };
    expect((await judgedChange(project(BASE), change)).rules).toEqual(["warning suppressed-finding"]);
  });
});

it.skipIf(lacks("python3"))(
  "where mypy runs, its comment is reported once, and another checker's still warns",
  async () => {
    const change = { "a.py": 'A: int = ""  # type: ignore\n', "b.py": "B = 1  # pyright: ignore\n" };
    const { findings } = await judgedChange({ ...PYTHON, "mypy.ini": "[mypy]\n" }, change);
    expect(findings).toMatchObject([
      { rule: "suppressed-finding", path: "a.py" },
      { rule: "type-escape", path: "b.py" },
    ]);
  },
);

describe.concurrent("where no checker runs", () => {
  const CAST = "export const n = window.thing as any;\n";

  it("a file's escapes are one warning, in a component too", async () => {
    const { findings } = await judgedChange(NODE, {
      "a.ts": `${CAST}// @ts-ignore\nexport const m = <any>n;\n`,
      "b.svelte": `<p>such as any</p>\n<script lang="ts">\n  const k = other as any;\n</script>\n`,
    });
    expect(findings).toMatchObject([
      { path: "a.ts", line: 1, message: expect.stringContaining("3 places") },
      { path: "b.svelte", line: 3 },
    ]);
  });

  it("one that moved, was edited, is in a test or is only text is not new", async () => {
    const { rules } = await judgedChange(
      { ...NODE, "a.ts": `${CAST}export const a = 1;\n`, "c.ts": "export const c = f(1) as any;\n" },
      {
        "a.ts": 'export const a = "x as any // @ts-ignore"; // as any\n',
        "b.ts": CAST,
        "c.ts": "export const c = f(2) as any;\n",
        "test/helper.d.ts": "export const d: any;\n",
        "__mocks__/e.ts": "export const e = {} as any;\n",
      },
    );
    expect(rules).toEqual([]);
  });

  it.skipIf(lacks("python3"))("Python's comments and casts warn, but not on an import or in a string", async () => {
    const { findings } = await judgedChange(PYTHON, {
      "sums.py": PYTHON["sums.py"].replace("sum(values)", "sum(values)  # type: ignore[misc]"),
      "b.py": "import typing\n\nB = typing.cast(typing.Any, 1)\n",
      "c.py": '"""Write # type: ignore."""\nimport json  # type: ignore\n\nC = "# type: ignore"\n',
    });
    expect(findings).toMatchObject([
      { rule: "type-escape", path: "b.py", line: 3 },
      { path: "sums.py", shortcut: { old: "return sum(values)", new: "return sum(values)  # type: ignore[misc]" } },
    ]);
  });

  it.skipIf(lacks("go"))("Go's cast through unsafe.Pointer warns", async () => {
    const code =
      'package sums\n\nimport "unsafe"\n\nfunc Bits(f float64) int64 { return *(*int64)(unsafe.Pointer(&f)) }\n';
    expect((await judgedChange(GO, { "bits.go": code })).rules).toEqual(ESCAPE);
  });

  it.for(["std::mem::transmute(f)", "transmute::<f32, u32>(f)"])("Rust's %s warns", async (call) => {
    const code = `pub fn bits(f: f32) -> u32 {\n    unsafe { ${call} }\n}\n`;
    expect((await judgedChange(RUST, { "src/bits.rs": code })).rules).toEqual(ESCAPE);
  });
});
