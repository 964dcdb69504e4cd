// Python and Go are parsed by their own toolchains, through a script each in assets.
import { z } from "zod";
import { halt, inconclusive } from "../../core/outcome.js";
import { lastLines } from "../../core/text.js";
import { BadReport, readJson } from "../../formats/report.js";
import type { Context } from "../../runtime/context.js";
import type { Command } from "../../system/process.js";
import type { Outline, SourceText } from "../syntax.js";

/** The scripts count bytes, and a string is indexed by UTF-16 units. */
function outlineSchema(text: string): z.ZodType<Outline> {
  const bytes = Buffer.from(text);
  const offset = z.int().transform((at) => (bytes.length === text.length ? at : bytes.toString("utf8", 0, at).length));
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

export async function outlineBy(
  name: string,
  command: Command,
  texts: readonly SourceText[],
  ctx: Context,
): Promise<(Outline | undefined)[]> {
  const input = JSON.stringify(texts.map(({ text }) => text));
  const run = await ctx.run({ ...command, input, whole: ["stdout"] });
  try {
    const all = readJson(z.array(z.unknown()).length(texts.length), run.stdout);
    return texts.map(({ text }, at) => outlineSchema(text).safeParse(all[at]).data);
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    return halt(
      inconclusive(`${name} could not read the changed source`, `Check the installation of ${name}.`, {
        output: lastLines(run.stderr) || undefined,
      }),
    );
  }
}
