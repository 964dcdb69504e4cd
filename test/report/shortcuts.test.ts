import { describe, expect, test } from "vitest";
import { failure } from "../../src/agents/wording.js";
import { type Shortcut, shortcut } from "../../src/change/shortcut.js";
import { terminalReport } from "../../src/report/terminal.js";
import { failed, markdown, passed, resultsOf } from "../support/results.js";

const made = (more: Partial<Shortcut> = {}) =>
  shortcut({
    rule: "stub",
    did: "It is a stub",
    fix: "Write it",
    path: "a.py",
    line: 2,
    old: "f(a)",
    new: "1",
    ...more,
  });
const green = (...findings) => resultsOf({ tests: [passed()], integrity: [passed({ findings })] });

describe("the reviewer's list", () => {
  test("is open on a green run, has old beside new, and is not among the warnings", () => {
    const report = markdown(green(made()));
    expect(report).toContain("| a.py:2 It is a stub (stub) | <code>f(a)</code> | <code>1</code> |");
    expect(report).not.toContain("<details>");
  });

  test("is absent when there is nothing to review", () => expect(markdown(green())).not.toContain("reviewer"));

  test("stays short, with each kind in sight and a true total", () => {
    const many = Array.from({ length: 500 }, (_, at) => made({ line: at + 1, new: "<|>".repeat(500) }));
    const report = markdown(green(...many, made({ rule: "rare", did: "The rare one" })));
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(60_000);
    expect(report).toContain("501 possible shortcuts");
    const open = report.split("<details>")[0];
    expect(open.match(/^\| a\.py/gm)).toHaveLength(10);
    expect(open).toContain("The rare one");
  });

  test("has its own section in the terminal", () => {
    const report = terminalReport(green(made()), {
      colour: false,
      resultsPath: "r",
      rerun: "z",
      locate: (file) => file,
    });
    expect(report).toMatch(
      /For the reviewer: 1 possible shortcut\n.*It is a stub\. Write it\.\n +old: f\(a\)\n +new: 1/,
    );
    expect(report).not.toMatch(/^1 warning/m);
  });
});

describe("a shortcut that blocks", () => {
  const long = made({ isProven: true, did: `It hid ${"a test, ".repeat(120)}and more`, fix: "Put them back" });
  const results = resultsOf({ integrity: [failed([long, made()])] });

  test("keeps its fix and its sides in the summary", () => {
    expect(markdown(results)).toMatch(/and more\. Put them back\..*\n {2}- Old: <code>f\(a\)/);
  });

  test("reaches the agent whole, with the warnings, and with no offer of approval", () => {
    const { forAgent = "" } = failure(results, { root: "/r", resultsPath: "r", rerun: "z", dirty: [] });
    expect(forAgent).toContain(
      "and more. Put them back. If this is meant, stop and tell the person why.\n    old: f(a)",
    );
    expect(forAgent).toMatch(/do not block.*\n- a\.py:2 \[integrity stub\] It is a stub\. Write it\./);
    expect(forAgent).not.toContain("zero-check-approved");
  });

  test("leads the person to approval, in words that an agent may overhear", () => {
    const { forPerson } = failure(results, { root: "/r", resultsPath: "r", rerun: "z", dirty: [] });
    expect(forPerson).toMatch(/run the command below yourself to see how to approve it[^]*again with: z/);
    expect(forPerson).not.toMatch(/-approved|tell the person/);
  });
});
