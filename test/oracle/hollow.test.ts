import { describe, expect, it } from "vitest";
import { changedParts, hollowings } from "../../src/change/checks/oracle/hollow.js";
import { isStub, newTodoIn } from "../../src/change/checks/oracle/stubs.js";
import { nodeSyntax } from "../../src/packs/node/syntax.js";
import { rustSyntax } from "../../src/packs/rust/syntax.js";
import { edit } from "../support/edits.js";
import { parsedChange } from "../support/parsed.js";

async function source(path: string, oldText: string, newText: string) {
  const language = path.endsWith(".rs") ? rustSyntax : nodeSyntax;
  const texts = [oldText, newText].map((text) => ({ path, text }));
  const [before, after] = (await language.outline(texts)).map((outline, at) => ({ ...texts[at], ...outline }));
  const file = edit(path, oldText, newText);
  return { file, language, before, after, tree: (await parsedChange([file])).parsed.of(texts[1]) };
}

/** What `call` gives in the first hollow version of a script. */
async function hollowResult(oldText: string, newText: string, call: string) {
  const [{ texts }] = hollowings([await source("a.js", oldText, newText)]);
  return new Function(`${[...texts.values()][0]}\nreturn ${call};`)();
}

describe("hollow code", () => {
  it("keeps a new function's name, and takes its result", async () => {
    expect(await hollowResult("", "function add(a, b) { return a + b; }", "[typeof add, add(1, 2)]")).toEqual([
      "function",
      undefined,
    ]);
  });

  it("gives an edited function its old body", async () => {
    expect(await hollowResult("const f = (a) => a + 1;", "const f = (a) => { return a + 2; };", "f(1)")).toBe(2);
  });

  it("empties an edited function whose old body needs what the change removed", async () => {
    const before = "const STEP = 1;\nfunction f(a) { return a + STEP; }";
    expect(await hollowResult(before, "function f(a) { return a + 2; }", "f(1)")).toBeUndefined();
  });

  it.each(["30", "1", "0x10", "1.5e3", "true", '"text"'])(
    "gives a new constant %s another of its type",
    async (code) => {
      const [value, own] = await hollowResult("", `const A = ${code};`, `[A, ${code}]`);
      expect(typeof value).toBe(typeof own);
      expect(value).not.toBe(own);
    },
  );

  it("is not made of a stub, a renamed function or a new comment", async () => {
    const before = "function a() { return work(); }";
    for (const after of [`${before}\nfunction b() { return []; }`, before.replace("a(", "b("), `// why\n${before}`])
      expect(hollowings([await source("a.js", before, after)])).toEqual([]);
  });
});

it("leaves Rust's inline tests out of what changed", async () => {
  const text = (sum: string, n: number) =>
    `fn add() -> i32 { ${sum} }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() { assert!(${n} > 0) }\n}\n`;
  const keys = async (sum: string) =>
    changedParts([await source("a.rs", text("1", 1), text(sum, 2))]).map(({ part }) => part.key);
  expect([await keys("1"), await keys("2")]).toEqual([[], [".add"]]);
});

it.each([
  ["a.js", 'function f() { throw new Error("not implemented"); }', true],
  ["a.js", "function f() { return new Map(); }", true],
  ["a.js", "// TODO\nfunction f() { return 0; }", true],
  ["a.js", "function f() { return 0; }", false],
  ["a.js", 'function f() { throw new Error("too large"); }', false],
  ["a.rs", "fn f() -> i32 { todo!() }", true],
  ["a.rs", "fn f() -> Result<Vec<i32>, E> { Ok(Vec::new()) }", true],
  ["a.rs", "fn f() -> Vec<i32> { vec![1] }", false],
])("tells whether %s is a stub: %j", async (path, text, expected) => {
  const { after, tree } = await source(path, "", text);
  expect(isStub(after.parts[0], tree)).toBe(expected);
});

it("finds a new note of work to do, and not one that moved", () => {
  expect(newTodoIn({ text: "// TODO a\n" }, { text: "// TODO a\n// FIXME b\n" })).toBe(2);
  expect(newTodoIn({ text: "// TODO a\n" }, { text: "\n// TODO a\n" })).toBeUndefined();
});
