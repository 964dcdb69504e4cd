// Reads a requirements file as pip does.
import path from "node:path";
import type { RawFinding } from "../../../core/outcome.js";
import { folderOf, join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { exactText } from "../../../formats/exact-text.js";
import { manifestFault } from "../../../formats/manifest.js";
import { encodingOf } from "../../../formats/text.js";
import type { Context } from "../../../runtime/context.js";
import { writeFile } from "../../../system/files.js";
import { parseRequirement, type Requirement } from "./requirement.js";

export interface RequirementsFile {
  requirements: Requirement[];
  /** The file and those that it includes. */
  files: string[];
  faults: RawFinding[];
}

const INCLUDE = /^(-r|-c|--requirement|--constraint)[\s=]*(.+)/;
const FIND_LINKS = /^(-f|--find-links)[\s=]*(.+)/;

export function readRequirements(
  tree: Tree,
  file: string,
  into: RequirementsFile = { requirements: [], files: [], faults: [] },
): RequirementsFile {
  if (into.files.includes(file)) return into;
  into.files.push(file);
  const { text, problem } = exactText(tree, file, declaredEncoding);
  if (problem) into.faults.push(manifestFault(file, problem));
  for (const { content, line } of logicalLines(text ?? "")) {
    const [, option, written] = INCLUDE.exec(content) ?? [];
    if (written !== undefined) {
      const included = localFile(file, written);
      if (included === undefined) continue;
      if (!tree.exists(included))
        into.faults.push(manifestFault(file, `includes ${written}, which does not exist`, line));
      else if (option === "-r" || option === "--requirement") readRequirements(tree, included, into);
      else into.files.push(included);
    } else if (!/^-(?!e|-editable)/.test(content)) {
      const requirement = parseRequirement(content.replace(/\s--?[a-zA-Z].*/, ""), file, line);
      if (requirement) into.requirements.push(requirement);
      else into.faults.push(manifestFault(file, "does not parse: this line is not a requirement", line));
    }
  }
  return into;
}

/** uv knows neither a declared encoding nor a continued line. Where either is used, it is given plain copies. */
export function pathForUv(file: string, ctx: Context): string {
  const { repo } = ctx;
  const { files } = readRequirements(repo, file);
  const isPlain = (each: string): boolean => {
    const { text } = exactText(repo, each, declaredEncoding);
    return text === repo.text(each) && !/\\\n(?![ \t]+--hash)/.test(text ?? "");
  };
  if (files.every(isPlain)) return path.join(repo.root, file);

  const copies = new Map(files.map((each) => [each, ctx.scratch("requirements.txt")]));
  for (const [each, copy] of copies) {
    const plain = logicalLines(exactText(repo, each, declaredEncoding).text ?? "").map(({ content }) => {
      const [, option, written = ""] = INCLUDE.exec(content) ?? FIND_LINKS.exec(content) ?? [];
      const target = option && localFile(each, written);
      return target && repo.exists(target)
        ? `${option} ${copies.get(target) ?? path.join(repo.root, target)}`
        : content;
    });
    writeFile(copy, `${plain.join("\n")}\n`);
  }
  return copies.get(file) ?? file;
}

/** Undefined for an address, or a path that only the installer can resolve. */
function localFile(from: string, written: string): string | undefined {
  if (/^\w+:\/\/|\$\{|^\//.test(written)) return undefined;
  return join(folderOf(from), written.replace(/^["']|["']$/g, "").replaceAll("\\", "/"));
}

/** A comment in one of the first two lines may name it, in Python's spelling. */
function declaredEncoding(bytes: Buffer): string {
  const name = /^(?:.*\r?\n)??#.*?coding[:=]\s*([-\w.]+)/.exec(bytes.toString("latin1", 0, 1000))?.[1];
  if (name === undefined) return encodingOf(bytes);
  return name
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/^latin-/, "latin")
    .replace(/-sig$/, "");
}

/** A backslash joins two lines with nothing between them, even inside a word. It does not continue a comment. */
export function logicalLines(text: string): { content: string; line: number }[] {
  const joined: { content: string; line: number }[] = [];
  let continued = false;
  lines(text).forEach((raw, index) => {
    const isComment = /^\s*#/.test(raw);
    const [content, last] = [isComment ? "" : raw.replace(/\\$/, ""), joined.at(-1)];
    if (continued && last) last.content += content;
    else joined.push({ content, line: index + 1 });
    continued = !isComment && raw.endsWith("\\");
  });
  return joined
    .map(({ content, line }) => ({ content: content.replace(/\s#.*/, "").trim(), line }))
    .filter(({ content }) => content !== "");
}
