// Clears what is about to be sent of secrets, on both sides of the diff.
import { halt, inconclusive, type Outcome, type RawFinding } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import { redactor } from "../../../core/redact.js";
import { lines } from "../../../core/text.js";
import { withoutMarkers } from "../../markers.js";
import type { Diff, DiffLine } from "./diff.js";

const MASK = "[redacted]";
const KEY_BLOCK = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]{0,20000}?-----END [A-Z ]*-----/g;

/** Runs the secrets check on just these texts, by their names, with none of the repository's exceptions. */
export type Scan = (texts: ReadonlyMap<string, string>) => Promise<Outcome>;

/** A scan's findings. One that proves nothing halts, so that nothing is sent. */
export function secretsOf(outcome: Outcome): readonly RawFinding[] {
  const { state, reason, remedy, output } = outcome.otherwise ?? outcome;
  if (state === "passed" || (state === "failed" && outcome.examined)) return outcome.findings;
  const why = `nothing was sent, since the diff could not be scanned for secrets: ${reason}`;
  return halt(inconclusive(why, remedy ?? "Make `zero-check check secrets` work.", { output }));
}

export interface Masked {
  lines: DiffLine[];
  statement: string;
  secrets: string[];
}

/** `known` holds the values that other scans found, and those of the environment. */
export async function masked(diff: Diff, statement: string, known: readonly string[], scan: Scan): Promise<Masked> {
  // Whole files, since a secret may span more lines than the diff shows.
  const sides = [
    { name: "statement.md", text: statement },
    { name: "names.txt", text: diff.lines.flatMap(({ mark, text }) => (mark === "=" ? text : [])).join("\n") },
    ...diff.shown.flatMap(({ path, oldText, newText }) => [oldText, newText].map((text) => ({ name: path, text }))),
  ];
  // Some rules look only at certain endings, and other endings are passed over. So each text goes by two names.
  const copies = sides.flatMap(({ name, text }, at) =>
    [...new Set([".txt", /\.\w{1,12}$/.exec(nameOf(name))?.[0] ?? ".txt"])].map((ending): [string, string] => [
      `${at}${ending}`,
      withoutMarkers(text, "secrets"),
    ]),
  );
  const found = secretsOf(await scan(new Map(copies)));
  const secrets = [...known, ...found.flatMap(({ secret }) => secret ?? [])];
  const redact = redactor(secrets);

  const whole = new Set(sides.flatMap(({ text }, at) => keyLines(text).map((line) => `${at}:${line}`)));
  for (const { path = "", line = 1, secret = "" } of found) {
    const at = parseInt(path);
    const [text = "", value = ""] = [lines(sides[at]?.text ?? "")[line - 1], lines(secret)[0]];
    // The scanner decodes what it reads, so the value may not be in the text as such. Or it is too short to mask.
    if (!text.includes(value) || redact(text).includes(value)) whole.add(`${at}:${line}`);
  }
  const places = new Map(diff.shown.map((file, at) => [file, 2 + 2 * at]));
  const clean = (text: string, at: number, line?: number): string => (whole.has(`${at}:${line}`) ? MASK : redact(text));
  return {
    lines: diff.lines.map((each) => {
      const side = (places.get(each.file) ?? NaN) + (each.mark === "-" ? 0 : 1);
      return { ...each, text: clean(each.text, side, each.line) };
    }),
    statement: lines(statement)
      .map((text, at) => clean(text, 0, at + 1))
      .join("\n"),
    secrets,
  };
}

function keyLines(text: string): number[] {
  return [...text.matchAll(KEY_BLOCK)].flatMap(({ 0: block, index }) => {
    const first = lines(text.slice(0, index)).length;
    return lines(block).map((_, at) => first + at);
  });
}
