import { join } from "../core/paths.js";
import type { Results } from "../core/results.js";
import { blocks, checksOf, stateOf } from "../core/state.js";
import { lines, printable } from "../core/text.js";
import { placeOf, taskName } from "./selection.js";

interface Case {
  name: string;
  kind?: "failure" | "error" | "skipped";
  text?: string;
  file?: string;
  line?: number;
  milliseconds?: number;
}

/** One suite for each check, with a case for each task and for each blocking finding. Inconclusive is an error. */
export function junit(results: Results, prefix: string): string {
  const suites = checksOf(results).map(([name, check]): [string, Case[]] => {
    const cases = check.tasks.flatMap((task): Case[] => {
      const own = { name: taskName(task), milliseconds: task.duration_ms };
      const state = stateOf(task);
      if (state === "inconclusive")
        return [{ ...own, kind: "error", text: [task.reason, task.remedy, task.output].filter(Boolean).join("\n") }];
      if (state !== "failed") return [{ ...own, kind: state === "skipped" ? "skipped" : undefined, text: task.reason }];
      return task.findings.filter(blocks).map(({ rule, message, path, line }) => {
        const file = path && join(prefix, path);
        return {
          name: `${own.name}: ${rule} ${placeOf({ path: file, line })}`.trim(),
          kind: "failure",
          text: message,
          file,
          line,
        };
      });
    });
    return [name, cases.length > 0 ? cases : [{ name, kind: "skipped", text: check.reason }]];
  });
  // Every check may have skipped, and the run be inconclusive all the same.
  const verdict: Case[] = results.inconclusive
    ? [{ name: "verdict", kind: "error", text: `${results.reason}\n${results.remedy}` }]
    : results.shard
      ? [{ name: "verdict", kind: "skipped", text: results.reason }]
      : [];
  const unchecked = results.unchecked.map(({ path, reason }): Case => ({
    name: `unchecked ${join(prefix, path)}`,
    kind: "skipped",
    text: reason,
  }));
  if (verdict.length + unchecked.length > 0) suites.push(["run", [...verdict, ...unchecked]]);

  const body = suites.flatMap(([name, cases]) => [
    `  <testsuite${attributes({ name, ...totals(cases) })}>`,
    ...cases.map((each) => testCase(name, each)),
    "  </testsuite>",
  ]);
  const all = totals(suites.flatMap(([, cases]) => cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "zero-check", ...all })}>`,
    ...body,
    "</testsuites>",
    "",
  ].join("\n");
}

function totals(cases: readonly Case[]): Record<string, number> {
  const having = (kind: Case["kind"]): number => cases.filter((each) => each.kind === kind).length;
  return { tests: cases.length, failures: having("failure"), errors: having("error"), skipped: having("skipped") };
}

function testCase(suite: string, { name, kind, text = "", file, line, milliseconds = 0 }: Case): string {
  const detail = kind
    ? `<${kind}${attributes({ message: lines(text)[0] })}>${escaped(text)}</${kind}>`
    : `<system-out>${escaped(text)}</system-out>`;
  return `    <testcase${attributes({ classname: `zero-check.${suite}`, name, file, line, time: milliseconds / 1000 })}>${detail}</testcase>`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(String(value))}"`))
    .join("");
}

function escaped(text: string): string {
  return printable(text)
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
