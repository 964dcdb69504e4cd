// Results made up for the report tests, with the verdict that the engine would give them.
import type { CheckName } from "../../src/core/checks.js";
import type { Finding, Results, TaskResult } from "../../src/core/results.js";
import { oneLine } from "../../src/core/text.js";
import { decideCheck, decideRun } from "../../src/core/verdict.js";
import { markdownReport } from "../../src/report/markdown.js";

export const passed = (more: Partial<TaskResult> = {}): TaskResult => ({
  tool: "ruff",
  project: ".",
  status: "passed",
  inconclusive: false,
  reason: "no problems in 3 files",
  examined: { count: 3, unit: "files" },
  command: ["ruff"],
  exit_code: 0,
  duration_ms: 40,
  cached: false,
  findings: [],
  ...more,
});

export const failed = (findings: Partial<Finding>[], more: Partial<TaskResult> = {}) =>
  passed({
    status: "failed",
    reason: "problems in 3 files",
    findings: findings.map((each, at) => ({
      rule: "F401",
      severity: "error",
      message: "`os` is unused",
      path: "app.py",
      line: at + 1,
      fingerprint: `made-up:${at}`,
      ...each,
    })),
    ...more,
  });

const nothing = { count: 0, unit: "files" };
const skipped = (more: Partial<TaskResult> = {}) =>
  passed({ status: "skipped", reason: "nothing is here", examined: nothing, ...more });
export const inconclusive = (more: Partial<TaskResult> = {}) =>
  skipped({ status: "failed", inconclusive: true, reason: "it crashed", remedy: "Repair it.", ...more });

export function resultsOf(
  tasks: Partial<Record<CheckName, TaskResult[]>>,
  { unchecked = [] as Results["unchecked"], require = [] as CheckName[], strict = false } = {},
): Results {
  const checks = Object.fromEntries(Object.entries(tasks).map(([name, own]) => [name, decideCheck(own, "no project")]));
  const projects = [{ path: ".", ecosystem: "python", manifests: ["pyproject.toml"] }];
  return { schema_version: 1, ...decideRun({ checks, unchecked }, { require, strict }), projects, unchecked, checks };
}

/** Each way in which a run is inconclusive. */
export const INCONCLUSIVE = Object.entries({
  "a tool crashed": resultsOf({ lint: [passed()], tests: [inconclusive()] }),
  "every check skipped": resultsOf({ lint: [], tests: [skipped()] }),
  "a required check skipped": resultsOf({ lint: [passed()], tests: [] }, { require: ["tests"] }),
  "strict met something unchecked": resultsOf(
    { lint: [passed()] },
    { strict: true, unchecked: [{ path: "pom.xml", reason: "Maven" }] },
  ),
});

/** Text that would take effect in Markdown, HTML or XML. */
export const HOSTILE = [
  "@bob and @alice/team, #1 !1 alice/shop#1 GH-1 :smile: bob@example.invalid",
  '<img src="x"> <h1>big</h1> </details> <!-- open',
  "[link](http://example.invalid) ![image](x.png) http://example.invalid www.example.invalid <http://example.invalid>",
  "[[wiki]] [[x.png|alt=image]] [^note] $x^2$ \\(x\\)",
  "**bold** _slant_ ~~struck~~ | cell | &amp; &#64;bob ]]>",
  "# heading\n\n> quote\n\n```\n@bob\n---\n1. item",
  "- [x] done",
  "`@bob <b>` `` <b> @bob ` <b>@bob \\`<b>` `a|<b>@bob`",
  "\u001b[31mred\u0000 \u202eflipped \ud800",
];

/** Results that have the text wherever a file's name or a tool's words can reach. */
export const everywhere = (text: string) =>
  resultsOf(
    {
      lint: [
        failed(
          [
            { path: text, rule: text, message: text },
            { path: undefined, rule: text, severity: "warning", message: text },
            ...(["warning", "error"] as const).map((severity) => ({
              path: text,
              severity,
              message: text,
              shortcut: { what: text, old: oneLine(text), new: oneLine(text) },
            })),
          ],
          { reason: text, tool: text },
        ),
      ],
      tests: [
        inconclusive({ project: text, reason: text, remedy: text, output: text }),
        skipped({ project: text, reason: text }),
      ],
    },
    { unchecked: [{ path: text, reason: text }] },
  );

export const markdown = (results: Results, more = {}) =>
  markdownReport(results, {
    title: "zero-check",
    locate: (file) => file,
    linkTo: () => undefined,
    most: { entries: 30, bytes: 60_000 },
    ...more,
  });
