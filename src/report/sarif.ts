import { join } from "../core/paths.js";
import type { Results, RuleEntry } from "../core/results.js";
import { blocks } from "../core/state.js";
import { clip, oneLine } from "../core/text.js";
import { VERSION } from "../core/version.js";
import { paragraphOf, ruleOf } from "./rules.js";
import { ADVICE, findingsOf, firstOf, type Listed, taskName, tasksOf } from "./selection.js";

/** Code scanning keeps this many results of a run. */
const MOST_RESULTS = 5000;
const SECURITY_CHECKS = ["secrets", "sast", "deps"];

interface Entry {
  id: string;
  title: string;
  help: string;
  url?: string;
  tags: string[];
  level: "error" | "warning" | "note";
  message: string;
  path: string;
  line?: number;
  fingerprint: string;
}

/** SARIF 2.1.0, with paths from the top of the repository. `prefix` is the checked folder's path from there. */
export function sarif(results: Results, prefix: string): string {
  // Code scanning drops a result that has no file.
  const fallback = (folder = "."): string =>
    (results.projects.find((each) => each.path === folder) ?? results.projects[0])?.manifests[0] ?? ".zero-check.toml";
  const ours = (
    id: string,
    title: string,
    level: Entry["level"],
    message: string,
    path: string,
    key: string,
  ): Entry => ({
    id: `zero-check/${id}`,
    title,
    help: "The message says what to do. Until then, an absence of findings proves nothing.",
    tags: [],
    level,
    message,
    path,
    fingerprint: `${id}:${key}`,
  });
  const unproven = (message: string, folder: string, key: string): Entry =>
    ours("inconclusive", "Something was not checked", "error", message, fallback(folder), key);

  // Without these an inconclusive run would have no results, and read as clean.
  const gaps = tasksOf(results, "inconclusive").map((task) =>
    unproven(`${taskName(task)}: ${task.reason}. ${task.remedy}`, task.project, `${task.tool}:${task.project}`),
  );
  if (results.inconclusive && gaps.length === 0)
    gaps.push(unproven(`${results.reason}. ${results.remedy}`, ".", "run"));
  const unchecked = results.unchecked.map(({ path, reason }) =>
    ours("unchecked", "No check covers this", "note", reason, path, path),
  );
  const notes = [...gaps, ...unchecked].slice(0, MOST_RESULTS / 2);

  const findings = findingsOf(results);
  const shown = firstOf(findings, MOST_RESULTS - notes.length - 1);
  const left = `${findings.length - shown.length} of ${findings.length} findings did not fit here. results.json has them all.`;
  const cut = findings.length > shown.length ? [ours("more", "More findings", "warning", left, fallback(), "run")] : [];
  const entries = [...notes, ...shown.map((finding) => entryOf(finding, ruleOf(results, finding), fallback())), ...cut];

  const rules = [...new Map(entries.toReversed().map((entry) => [entry.id, entry])).values()].reverse();
  const indexes = new Map(rules.map((rule, index) => [rule.id, index]));
  const run = {
    tool: { driver: { name: "zero-check", semanticVersion: VERSION, rules: rules.map(descriptorOf) } },
    invocations: [
      {
        executionSuccessful: gaps.length === 0,
        toolExecutionNotifications: [
          ...gaps.slice(0, 100).map(({ message }) => ({ level: "error", message: { text: literal(message) } })),
          ...(results.shard ? [{ level: "warning", message: { text: literal(results.reason) } }] : []),
        ],
      },
    ],
    results: entries.map(({ id, level, message, path, line, fingerprint }) => ({
      ruleId: id,
      ruleIndex: indexes.get(id),
      level,
      message: { text: literal(clip(message, 1000)) },
      locations: [
        {
          physicalLocation: {
            artifactLocation: {
              uri: uriOf(join(prefix, path)),
              uriBaseId: "%SRCROOT%",
            },
            region: { startLine: line ?? 1 },
          },
        },
      ],
      // upload-sarif adds primaryLocationLineHash, by which code scanning matches alerts, and warns of any that is not its own.
      partialFingerprints: { "zeroCheck/v1": fingerprint },
    })),
  };
  return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}

function entryOf(finding: Listed, rule: RuleEntry | undefined, fallback: string): Entry {
  const url = finding.url ?? rule?.url;
  return {
    id: clip(`${finding.tool}/${finding.rule}`, 255),
    title: `${finding.tool}: ${finding.rule}`,
    help: [finding.check === "sast" ? finding.message : "", rule ? paragraphOf(rule) : ADVICE[finding.check], url]
      .filter(Boolean)
      .join(" "),
    url: url && URL.canParse(url) ? url : undefined,
    tags: [finding.check, ...(SECURITY_CHECKS.includes(finding.check) ? ["security"] : [])],
    level: blocks(finding) ? "error" : "warning",
    message: finding.message,
    path: finding.path ?? fallback,
    line: finding.line,
    fingerprint: finding.fingerprint ?? finding.rule,
  };
}

function descriptorOf({ id, title, help, url, tags, level }: Entry): object {
  const severity = tags.includes("security") ? { "security-severity": level === "error" ? "8.0" : "4.0" } : {};
  return {
    id,
    shortDescription: { text: clip(oneLine(title), 1000) },
    fullDescription: { text: clip(oneLine(help), 1000) },
    help: { text: help },
    helpUri: url,
    defaultConfiguration: { level },
    properties: { tags, ...severity },
  };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` is a placeholder. */
function literal(text: string): string {
  return text.replace(/\[([^\]]*)\](?=\()/g, "\\[$1\\]").replace(/\{(\d+)\}/g, "{{$1}}");
}

/** Python reports a name that is not UTF-8 with lone surrogates, on which encodeURIComponent throws. */
function uriOf(path: string): string {
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
