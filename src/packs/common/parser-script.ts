// Python and Go are parsed by their own toolchains, through scripts in assets that take and give a JSON list.
import { z } from "zod";
import { halt, inconclusive } from "../../core/outcome.js";
import { lastLines } from "../../core/text.js";
import { BadReport, readJson } from "../../formats/report.js";
import type { Context } from "../../runtime/context.js";
import type { Command } from "../../system/process.js";
import { KINDS, type Parsed, ROLES } from "../code.js";
import type { Outline, SourceText } from "../syntax.js";

/** The scripts count bytes, and a string is indexed by UTF-16 units. */
function offsetIn(text: string): z.ZodType<number> {
  const size = Buffer.byteLength(text);
  if (size === text.length) return z.int();
  const units = new Uint32Array(size + 1).fill(text.length);
  let [byte, unit] = [0, 0];
  for (const character of text) {
    units[byte] = unit;
    byte += Buffer.byteLength(character);
    unit += character.length;
  }
  return z.int().transform((at) => units[at] ?? text.length);
}

export function outlineSchema(text: string): z.ZodType<Outline> {
  const offset = offsetIn(text);
  const span = z.object({ start: offset, end: offset });
  const part = span.extend({
    kind: z.enum(["block", "expression", "value"]),
    key: z.string(),
    code: z.string(),
    head: offset,
    zero: z.string().optional(),
    results: z.array(span.extend({ bare: z.boolean() })).optional(),
    literals: z.array(span.extend({ kind: z.enum(["number", "string", "boolean"]) })).optional(),
  });
  return z.object({ code: z.string(), names: z.array(z.string()), parts: z.array(part), top: offset.optional() });
}

export function treeSchema(text: string): z.ZodType<Parsed> {
  const offset = offsetIn(text);
  const node: z.ZodType<Parsed> = z.object({
    kind: z.enum(KINDS),
    role: z.enum(ROLES).optional(),
    text: z.string().optional(),
    start: offset,
    end: offset,
    parts: z.array(z.lazy(() => node)).optional(),
  });
  return node;
}

export async function parsedBy<T>(
  name: string,
  command: Command,
  schemaFor: (text: string) => z.ZodType<T>,
  texts: readonly SourceText[],
  ctx: Context,
): Promise<(T | undefined)[]> {
  const input = JSON.stringify(texts.map(({ text }) => text));
  const run = await ctx.run({ ...command, input, whole: ["stdout"] });
  try {
    const all = readJson(z.array(z.unknown()).length(texts.length), run.stdout);
    return texts.map(({ text }, at) => schemaFor(text).safeParse(all[at]).data);
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    return halt(
      inconclusive(`${name} could not read the changed source`, `Check the installation of ${name}.`, {
        output: lastLines(run.stderr) || undefined,
      }),
    );
  }
}
