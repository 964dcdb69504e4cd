// Python's and Go's imports are read by their own toolchains, through a script each in assets.
import { z } from "zod";
import { halt, inconclusive } from "../../core/outcome.js";
import { lastLines } from "../../core/text.js";
import { parseJsonc } from "../../formats/jsonc.js";
import type { Context } from "../../runtime/context.js";
import type { Command } from "../../system/process.js";
import type { Import } from "../packages.js";
import type { SourceText } from "../syntax.js";

const importsSchema = z.array(z.object({ written: z.string(), line: z.int(), isGuarded: z.boolean() }));

/** Runs a script that answers each of the inputs, in JSON. */
export async function askScript<T>(
  name: string,
  command: Command,
  inputs: readonly string[],
  schema: z.ZodType<T>,
  ctx: Context,
): Promise<T[]> {
  const run = await ctx.run({ ...command, input: JSON.stringify(inputs), whole: ["stdout"] });
  // What the environment loads at its start may print too.
  const answers = z
    .array(schema)
    .length(inputs.length)
    .safeParse(parseJsonc(run.stdout.trim().split("\n").at(-1) ?? ""));
  const output = lastLines(run.stderr) || undefined;
  return answers.data ?? halt(inconclusive(`${name} failed`, `Check the installation of ${name}.`, { output }));
}

export async function importsBy(
  name: string,
  command: Command,
  texts: readonly SourceText[],
  ctx: Context,
): Promise<(Import[] | undefined)[]> {
  const inputs = texts.map(({ text }) => text);
  const all = await askScript(name, command, inputs, importsSchema.nullable(), ctx);
  return texts.map(({ path }, at) => all[at]?.map((each) => ({ ...each, name: each.written, path })));
}
