// Tests whose failure only warns for a time.
import type { Quarantine } from "../config/settings.js";
import type { TestRecord } from "../core/outcome.js";
import { packOf } from "../packs/registry.js";

const SUGGESTED_DAYS = 30;

/** An entry may leave out the file before a test's name, and the parameters or subtests after it. */
export function entryFor(
  { id, file }: TestRecord,
  folder: string,
  entries: readonly Quarantine[],
): Quarantine | undefined {
  const whole = folder === "." ? id : `${folder}/${id}`;
  // Elsewhere these two characters are part of a title.
  const hasSubtests = packOf(file)?.tests.separator === "/";
  const isOwn = (rest: string): boolean =>
    rest === "" || (hasSubtests ? rest.startsWith("/") : id.includes("::") && /^\[.*\]$/s.test(rest));
  const names = ({ test }: Quarantine): boolean => {
    const at = whole.lastIndexOf(test);
    const [ahead, behind] = [whole.slice(0, at), whole.slice(at + test.length)];
    return at >= 0 && (ahead === `${folder}/` || /(^|::| [>›] |: )$/.test(ahead)) && isOwn(behind);
  };
  return entries.filter(names).sort((a, b) => (a.expires < b.expires ? 1 : -1))[0];
}

export function entryText({ id }: TestRecord, today: string): string {
  const expires = new Date(Date.parse(today) + SUGGESTED_DAYS * 86_400_000).toISOString().slice(0, 10);
  return `[[tests.quarantine]]\ntest = ${JSON.stringify(id)}\nreason = "say why here"\nexpires = ${expires}`;
}
