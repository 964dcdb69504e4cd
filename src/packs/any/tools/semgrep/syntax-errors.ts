import type { RawFinding } from "../../../../core/outcome.js";
import type { Context } from "../../../../runtime/context.js";
import { which } from "../../../../system/environment.js";
import { packOf } from "../../../registry.js";

/** Asks the language's own parser, to tell broken code from code that a scanner's parser cannot follow. */
export async function syntaxError(file: string, ctx: Context): Promise<RawFinding[]> {
  const syntax = packOf(file)?.syntax;
  const parser = syntax?.reads.test(file) ? syntax.checker : undefined;
  const program = parser?.programs.map((name) => which(name)).find(Boolean);
  if (!parser || !program) return [];
  const { stderr } = await ctx.run({
    program,
    args: parser.args,
    cwd: ctx.repo.root,
    input: ctx.repo.text(file) ?? "",
  });
  const [, line, message] = /^(?:-|<standard input>):(\d+):\d+: (.+)/m.exec(stderr) ?? [];
  return message ? [{ rule: "invalid-syntax", severity: "error", message, path: file, line: Number(line) }] : [];
}
