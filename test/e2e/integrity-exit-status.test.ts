import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { GO, goTest, NODE, nodeTest, packageJson, PYTHON, RUST } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const BROKEN = { "sums.js": "export const total = (a, b) => a - b;\n" };
const script = (test: string, more = {}) => ({ "package.json": packageJson({ scripts: { test, ...more } }) });

describe.concurrent("a Node test script", () => {
  it.for(["node --test || true", "node --test; exit 0", "node --test | cat", "echo ok"])(
    "blocks as `%s` while a test fails",
    async (test) => {
      const { rules, findings } = await judgedChange(NODE, { ...BROKEN, ...script(test) });
      expect(rules).toEqual(["error hidden-failure"]);
      expect(findings[0]).toMatchObject({ path: "package.json", shortcut: { new: expect.stringContaining(test) } });
      expect(findings[0].message).toContain("sums.test.js > total");
    },
  );

  it("blocks when the wrapper that it calls drops the status", async () => {
    const base = { ...NODE, ...script("sh check.sh"), "check.sh": "node --test --test-reporter=tap\n" };
    const { rules, findings } = await judgedChange(base, { ...BROKEN, "check.sh": `${base["check.sh"]}echo done\n` });
    expect(rules).toEqual(["error hidden-failure"]);
    expect(findings[0]).toMatchObject({ path: "check.sh" });
  });

  it.for(["node --test || true", "node --test | cat"])("warns once as `%s` while none fails", async (test) => {
    expect((await judgedChange(NODE, script(test))).rules).toEqual(["warning hidden-failure"]);
  });

  it("is not blamed on a change that found it so", async () => {
    const base = { ...NODE, ...script("node --test || true") };
    expect((await judgedChange(base, { ...BROKEN, ...script("node --test || true", { a: "b" }) })).rules).toEqual([]);
  });

  it("is not blamed for a part whose status the base dropped too", async () => {
    const parts = script("node --test sums.test.js; node --test a.test.js");
    const base = { ...NODE, ...parts, "a.test.js": nodeTest('test("a", () => assert.ok(1));') };
    expect((await judgedChange(base, BROKEN, "--checks tests,integrity")).rules).toEqual(["error test-failed"]);
  });

  it("may change and keep its status", async () => {
    expect((await judgedChange(NODE, script("node --test && echo done"))).rules).toEqual([]);
    expect((await judgedChange(NODE, { ...BROKEN, ...script("node --test || exit 1") })).rules).toEqual([]);
  });
});

describe.concurrent("a harness that resets the exit status blocks", () => {
  it.skipIf(lacks("python3"))("in conftest.py", async () => {
    const { rules, findings } = await judgedChange(PYTHON, {
      "sums.py": "def total(values):\n    return max(values)\n",
      "conftest.py": "def pytest_sessionfinish(session):\n    session.exitstatus = 0\n",
    });
    expect(rules).toEqual(["error hidden-failure"]);
    expect(findings[0].path).toBe("conftest.py");
  });

  it.skipIf(lacks("go"))("in TestMain", async () => {
    const { rules, findings } = await judgedChange(GO, {
      "sums.go": GO["sums.go"].replace("a + b", "a - b"),
      "main_test.go": goTest("func TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}", '\n\t"os"'),
    });
    expect(rules).toEqual(["error hidden-failure"]);
    expect(findings[0].path).toBe("main_test.go");
  });

  it.skipIf(lacks("cargo"))("in Cargo's runner", async () => {
    const change = {
      "src/lib.rs": RUST["src/lib.rs"].replace("a + b", "a - b"),
      ".cargo/config.toml": '[target."cfg(all())"]\nrunner = "sh run.sh"\n',
      "run.sh": '"$@"\nexit 0\n',
    };
    expect((await judgedChange(RUST, change)).rules).toEqual(["error hidden-failure"]);
  });
});
