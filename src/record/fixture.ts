// Writes the fixture that several outputs of one command have in common.
import type { Redact } from "../core/redact.js";
import { ANY_LINES, ANY_TEXT, matches } from "../formats/expected.js";
import { readFixture, seenLines } from "../formats/fixture.js";
import { dominators } from "./dominators.js";
import { masker, type Places } from "./mask.js";

/** The lines that every run passed through, in order, as a fixture's patterns. */
export function milestonesOf(outputs: readonly string[], places: Places, redact: Redact): string[] {
  const mask = masker(places);
  const states = (output: string): string[] =>
    seenLines(redact(seenLines(output).join("\n")))
      .map((line) => mask(line.replaceAll("[redacted]", ANY_TEXT)))
      // A blank line or a rule marks no progress, and would join every place where it stands to every other.
      .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return dominators(outputs.map(states));
}

export function fixtureOf(command: string, milestones: readonly string[]): string {
  // An empty match keeps a line of output from being read as a command.
  const body = milestones.flatMap((line) => [line.startsWith("$ ") ? ANY_TEXT + line : line, ANY_LINES]);
  const longest = milestones.reduce((most, line) => Math.max(most, /^\s*(`*)/.exec(line)?.[1]?.length ?? 0), 2);
  const fence = "`".repeat(longest + 1);
  return `${[`${fence}console`, `$ ${command}`, ANY_LINES, ...body, fence].join("\n")}\n`;
}

/** Reads the fixture back as a check would. */
export function holdsFor(fixture: string, command: string, output: string): boolean {
  const [example, ...others] = readFixture("", fixture);
  return example?.command === command && others.length === 0 && matches(example.output, seenLines(output));
}
