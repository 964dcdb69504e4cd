// What `init` means to do to a file. Edits are made on the file's own text, so that all else in it stays byte for byte.
import { accessSync, chmodSync, constants, existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { codeOf, messageOf } from "../core/errors.js";
import { fromTool, isWithin } from "../core/paths.js";
import { writeWhole } from "./files.js";

/** The file is left untouched. The message says why, and what to do. */
export class CannotEdit extends Error {}

export interface Draft {
  /** From the top of the repository. */
  file: string;
  /** Absent for a new file. Neither text has the byte-order mark. */
  before?: string;
  after?: string;
  refusal?: string;
  notes: string[];
}

const MARK = "\ufeff";

/** Undefined when there is no such file. */
export function readSource(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const text = bytes.toString();
  if (text.includes("\0") || !Buffer.from(text).equals(bytes))
    throw new CannotEdit("It is not UTF-8. Save it as UTF-8.");
  return text.startsWith(MARK) ? text.slice(1) : text;
}

export function refusalOf(error: unknown): string {
  if (error instanceof CannotEdit || /^E[A-Z]+$/.test(codeOf(error) ?? "")) return messageOf(error);
  throw error;
}

/** Where a write would land, with links followed. */
function targetOf(file: string): string {
  const isThere = existsSync(path.dirname(file)) && lstatSync(file, { throwIfNoEntry: false });
  return isThere ? realpathSync.native(file) : path.join(targetOf(path.dirname(file)), path.basename(file));
}

export function draft(top: string, file: string, edit: (text: string | undefined, notes: string[]) => string): Draft {
  const notes: string[] = [];
  try {
    const before = readSource(path.join(top, file));
    const after = edit(before, notes);
    const target = targetOf(path.join(top, file));
    if (after !== before && !isWithin(fromTool(top, ".", target), "."))
      throw new CannotEdit(`It is a link to ${target}, outside the repository. Edit that file by hand.`);
    if (after !== before && before !== undefined) accessSync(target, constants.W_OK);
    return { file, before, after, notes };
  } catch (error) {
    return { file, refusal: refusalOf(error), notes: [] };
  }
}

/** Keeps the file's links, permissions and byte-order mark. */
export function carryOut(top: string, { file, after = "" }: Draft): void {
  const target = targetOf(path.join(top, file));
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  const hadMark = mode !== undefined && readFileSync(target, "utf8").startsWith(MARK);
  writeWhole(target, (hadMark ? MARK : "") + after);
  if (mode !== undefined) chmodSync(target, mode);
}
