// Says what a hit is, what to do, and how the data gets there. No source text is quoted, since it may hold a secret.
import type { RawFinding } from "../../../core/outcome.js";
import type { Flaw } from "../../flow.js";
import { isCertain } from "./sinks.js";
import type { Hit, Place, Stage } from "./types.js";

const RULES: Record<Flaw, [name: string, message: string]> = {
  sql: [
    "sql-injection",
    "Request data becomes part of an SQL statement. Keep the statement fixed and pass the values as parameters.",
  ],
  command: [
    "command-injection",
    "Request data reaches a command line. Run a fixed program with a list of arguments and no shell.",
  ],
  code: ["code-injection", "Request data is run as code. Keep the code fixed and pass the data as a value."],
  template: [
    "template-injection",
    "Request data is compiled as a template. Keep the template fixed and pass the data as a template variable.",
  ],
  path: [
    "path-traversal",
    "Request data chooses a file path. Reduce it to a file name, or check that the resolved path stays inside the intended folder.",
  ],
  url: [
    "ssrf",
    "Request data chooses the host that the server calls. Use a fixed host, or check the host against an allow list.",
  ],
  redirect: [
    "open-redirect",
    "Request data chooses where the user is redirected. Check that the target is on your own site.",
  ],
  xpath: ["xpath-injection", "Request data becomes part of an XPath expression. Pass it as an XPath variable instead."],
  nosql: [
    "nosql-code-injection",
    "Request data becomes part of a MongoDB where expression, which runs as JavaScript. Use query operators instead.",
  ],
  deserialization: [
    "unsafe-deserialization",
    "Request data is loaded with a format that trusts its input, and may run code or exhaust memory. Use JSON for data that comes from outside.",
  ],
  markup: ["unescaped-html", "Request data is marked as safe HTML. Let the template escape it, or escape it first."],
  page: [
    "reflected-xss",
    "Request data is sent back inside an HTML response. Escape it, render it through a template, or answer with JSON.",
  ],
  secret: [
    "predictable-secret",
    "A secret is made from a random number that can be predicted. Use the system's cryptographic generator.",
  ],
};

/**
 * A longer way only warns, since each call may hold a check that is not understood. A product that calls its users'
 * hosts on purpose has layers for it.
 */
const MOST_CALLS = { url: 2, other: 8 };

const ruleOf = (prefix: string, flaw: Flaw): string => `${prefix}-${RULES[flaw][0]}`;

const where = ({ file, line }: Place): string => `${file}:${line}`;
const VERBS = { read: "read in", passed: "passed to", returned: "returned by" };

function told({ how, routine, ...place }: Stage): string {
  return /^[\w$#]+$/.test(routine) ? `${VERBS[how]} ${routine}() at ${where(place)}` : `${how} at ${where(place)}`;
}

export interface FlowFinding extends RawFinding {
  /** The last line of a call that starts on `line`. */
  last?: number;
}

export function findingOf(hit: Hit, prefix: string, onlyWarns: boolean): FlowFinding {
  const { flaw, taint, place, sink } = hit;
  const stages = taint.trail.slice(flaw === "secret" ? 1 : 0).map(told);
  if (where(sink) !== where(place)) stages.push(`used at ${where(sink)}`);
  const calls = taint.trail.filter(({ how }) => how === "passed").length;
  const blocks =
    isCertain(hit) &&
    !onlyWarns &&
    calls <= (flaw === "url" ? MOST_CALLS.url : MOST_CALLS.other) &&
    flaw !== "redirect";
  return {
    rule: ruleOf(prefix, flaw),
    severity: blocks ? "error" : "warning",
    message: `${RULES[flaw][1]}${stages.length > 0 ? ` It is ${stages.join(", then ")}.` : ""}`,
    path: place.file,
    line: place.line,
    last: place.last,
  };
}

export const unescapedFinding = ({ file, line }: Place): FlowFinding => ({
  rule: "unescaped-output",
  severity: "warning",
  message: "The template prints this field without escaping it. If a user can set it, let the template escape it.",
  path: file,
  line,
});
