import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { messageOf } from "../core/errors.js";
import { inMegabytes, LIMITS } from "../core/limits.js";
import type { RawFinding } from "../core/outcome.js";
import type { Tree } from "../core/repository.js";
import { escapeRegExp, lineOf, lines } from "../core/text.js";
import { exactText } from "./exact-text.js";

export type Parsed<T> = { value: T; fault?: undefined } | { value?: undefined; fault: RawFinding };

export function manifestFault(path: string, problem: string, line?: number): RawFinding {
  return { rule: "invalid-manifest", severity: "error", message: `${path} ${problem}`, path, line };
}

export function unreadableFault(path: string): RawFinding {
  return manifestFault(path, `cannot be read, or is larger than ${inMegabytes(LIMITS.manifest)}`);
}

export const readTomlManifest = <T>(tree: Tree, path: string, schema: z.ZodType<T>): Parsed<T> =>
  readManifest(tree, path, schema, (text) => parse(text, { integersAsBigInt: "asNeeded" }));

export const readJsonManifest = <T>(tree: Tree, path: string, schema: z.ZodType<T>): Parsed<T> =>
  readManifest(tree, path, schema, JSON.parse);

export function readManifest<T>(
  tree: Tree,
  path: string,
  schema: z.ZodType<T>,
  parser: (text: string) => unknown,
): Parsed<T> {
  // The package managers read no other encoding, whatever a byte-order mark says.
  const { text, problem: unread } = exactText(tree, path, () => "utf-8");
  if (text === undefined) return { fault: manifestFault(path, unread) };
  let data: unknown;
  try {
    data = parser(text);
  } catch (error) {
    const problem = lines(messageOf(error))[0]?.replace(/, (\.\.\.)?".*/, "");
    return { fault: manifestFault(path, `does not parse: ${problem}`, errorLine(error, text)) };
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data };
  const issue = parsed.error.issues[0];
  const key = issue?.path.findLast((part) => typeof part === "string");
  const line = key === undefined ? undefined : lineOf(text, new RegExp(`${escapeRegExp(key)}"?\\s*[=:\\]]`));
  return {
    fault: manifestFault(path, `has a wrong value at ${issue?.path.join(".") || "its top"}: ${issue?.message}`, line),
  };
}

function errorLine(error: unknown, text: string): number | undefined {
  if (error instanceof TomlError) return error.line;
  const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
  return offset === undefined ? undefined : text.slice(0, Number(offset)).split("\n").length;
}
