// One cause is one finding.
import { groupBy } from "../core/groups.js";
import type { RawFinding } from "../core/outcome.js";
import { nameOf } from "../core/paths.js";
import { blocks } from "../core/state.js";
import { listed } from "../core/text.js";

/** Two tests may well say the same for two causes. */
const FEWEST = 3;
const COMPARES = /assert|\bexpect\(|\bexpected .{0,200} (to|but) |\b(want|got)\b|^failed$/i;

/** A failure's message without the name of its test. */
export const bodyOf = ({ message, subject }: RawFinding): string =>
  subject !== undefined && message.startsWith(`${subject}: `) ? message.slice(subject.length + 2) : message;

/** What failures with one cause share. One that stands alone is its own key. */
function causeOf(found: RawFinding): string | RawFinding {
  const body = bodyOf(found);
  if (!blocks(found) || found.subject === undefined || COMPARES.test(body)) return found;
  const own = found.path && nameOf(found.path);
  const words = (body.split("\n", 1)[0] ?? "").split(" ");
  return words.filter((word) => !own || !word.includes(own)).join(" ");
}

/** Failures that differ only in their own names become the first of them, which names the others. */
export function folded(findings: readonly RawFinding[]): RawFinding[] {
  return [...groupBy(findings, causeOf).values()].flatMap((all) => {
    const [first, ...others] = all;
    if (!first || all.length < FEWEST) return all;
    const names = listed(
      others.map(({ subject = "" }) => subject),
      3,
    );
    return withNote(first, `${others.length} more fail in the same way: ${names}.`);
  });
}

const MOST_LINES = 9;
const MOST_CHARACTERS = 1300;

/** The message is cut, so that no report cuts the note. */
export function withNote(found: RawFinding, note: string): RawFinding {
  const start = found.message.split("\n").slice(0, MOST_LINES).join("\n").slice(0, MOST_CHARACTERS);
  return { ...found, message: `${start}\n${note}` };
}
