// The change as the lines of a diff, each with its place, so that a quotation can be looked up.
import { lstatSync } from "node:fs";
import path from "node:path";
import type { ChangedFile } from "../../../core/changed-file.js";
import { halt, inconclusive } from "../../../core/outcome.js";
import { lastLines } from "../../../core/text.js";
import { isLock } from "../../../projects/roles.js";
import { tempFolder } from "../../../system/cleanup.js";
import { writeFile } from "../../../system/files.js";
import { runGit } from "../../../system/git.js";
import type { Change } from "../../diff.js";

export interface DiffLine {
  /** "=" is a file's header, and "@" the gap between two hunks. */
  mark: "+" | "-" | " " | "@" | "=";
  text: string;
  file: ChangedFile;
  /** In the old file for "-", else in the new one. */
  line?: number;
}

export interface Diff {
  lines: DiffLine[];
  /** The files whose text is in it. */
  shown: ChangedFile[];
  /** Lock files, binary files and links, of which it has only the names. */
  named: string[];
  /** Text that belongs in it and could not be read. */
  unread: string[];
}

function kindOf(file: ChangedFile, root: string): keyof Omit<Diff, "lines"> {
  const stats =
    file.after === undefined ? undefined : lstatSync(path.join(root, file.after), { throwIfNoEntry: false });
  // A link's text is that of its target, which may be any file of the machine.
  if (isLock(file.path) || stats?.isFile() === false || `${file.oldText}${file.newText}`.includes("\0")) return "named";
  // Three bytes may be a byte-order mark and nothing else.
  return file.newText === "" && (stats?.size ?? 0) > 3 ? "unread" : "shown";
}

export async function diffOf({ root }: Change, files: readonly ChangedFile[]): Promise<Diff> {
  const kinds = new Map(files.map((file) => [file, kindOf(file, root)]));
  const having = (kind: string): ChangedFile[] => files.filter((file) => kinds.get(file) === kind);
  const shown = having("shown");
  const hunks = await hunksOf(shown);
  const size = (file: ChangedFile): number => (hunks.get(file) ?? []).reduce((sum, { text }) => sum + text.length, 0);
  // Should it be too large to judge whole, what is left over is the bulk, which is most often generated.
  const lines = files
    .map((file) => ({ file, size: size(file) }))
    .sort((a, b) => a.size - b.size)
    .flatMap(({ file }): DiffLine[] => [
      { mark: "=", text: header(file, kinds.get(file) === "shown"), file },
      ...(hunks.get(file) ?? []),
    ]);
  const names = (kind: string): string[] => having(kind).map((file) => file.path);
  return { lines, shown, named: names("named"), unread: names("unread") };
}

function header({ before, after, path: name }: ChangedFile, isShown: boolean): string {
  const fate = !before ? "added" : !after ? "deleted" : before === after ? "edited" : `renamed from ${before}`;
  return `${name} (${fate}${isShown ? "" : ", contents not shown"})`.replace(/[\r\n]/g, " ");
}

/** Git compares numbered copies, so that no name, attribute or diff driver of the repository has a say. */
async function hunksOf(files: readonly ChangedFile[]): Promise<Map<ChangedFile, DiffLine[]>> {
  const hunks = new Map<ChangedFile, DiffLine[]>();
  if (files.length === 0) return hunks;
  const temp = tempFolder();
  const ended = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
  let exit;
  try {
    for (const [at, { oldText, newText }] of files.entries()) {
      writeFile(path.join(temp.path, "old", String(at)), ended(oldText));
      writeFile(path.join(temp.path, "new", String(at)), ended(newText));
    }
    const options = ["--no-index", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--text", "-U5"];
    exit = await runGit(temp.path, ["-c", "diff.suppressBlankEmpty=false", "diff", ...options, "old", "new"]);
  } finally {
    temp.remove();
  }
  // It exits 1 for a difference, and for some errors too.
  if (exit.code !== 0 && (exit.code !== 1 || exit.stdout === "")) {
    const output = lastLines(exit.stderr) || undefined;
    halt(inconclusive("git could not make the diff", "Fix what git names, or split the change.", { output }));
  }
  for (const section of exit.stdout.split(/(?<=\n)(?=diff --git )/).filter(Boolean)) {
    const file = files[Number(/new\/(\d+)\n/.exec(section)?.[1])];
    if (file) hunks.set(file, linesOf(file, section.slice(section.indexOf("\n@@") + 1)));
  }
  return hunks;
}

function linesOf(file: ChangedFile, hunks: string): DiffLine[] {
  let [older, newer] = [0, 0];
  return hunks.split("\n").flatMap((written, at): DiffLine[] => {
    const [mark, text] = [written[0], written.slice(1)];
    if (mark === "@") {
      [older = 0, newer = 0] = /-(\d+)(?:,\d+)? \+(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
      return at === 0 ? [] : [{ mark, text: "@", file }];
    }
    if (mark === "-") return [{ mark, text, file, line: older++ }];
    if (mark === " ") older += 1;
    return mark === " " || mark === "+" ? [{ mark, text, file, line: newer++ }] : [];
  });
}

export const written = ({ mark, text }: DiffLine): string => (mark === "=" ? `=== ${text}` : mark + text);

/** Parts of at most `size` characters. Each starts with a file's header, and a line too long for one is wrapped. */
export function split(lines: readonly DiffLine[], size: number): DiffLine[][] {
  const parts: DiffLine[][] = [];
  const width = Math.floor(size / 2);
  let room = 0;
  let heading: DiffLine | undefined;
  for (const whole of lines) {
    if (whole.mark === "=") heading = whole;
    for (let from = 0; from === 0 || from < whole.text.length; from += width) {
      const line = { ...whole, text: whole.text.slice(from, from + width) };
      const length = written(line).length + 1;
      if (length > room) {
        const opening = heading && line.mark !== "=" ? [heading] : [];
        parts.push(opening);
        room = size - opening.reduce((sum, each) => sum + written(each).length + 1, 0);
      }
      parts.at(-1)?.push(line);
      room -= length;
    }
  }
  return parts;
}
