import type { z } from "zod";
import type { Project } from "../../core/repository.js";
import { PYTHON } from "../../programs/program.js";
import type { Context } from "../../runtime/context.js";
import { packAsset } from "../../system/files.js";
import { outlineSchema, parsedBy } from "../common/parser-script.js";
import { type Definition, insert, type Language, replace, type SourceText, textOf } from "../syntax.js";
import { pythonEnvironment } from "./project/environment.js";
import type { PythonProject } from "./project/project.js";

// The string is in two pieces since a formatted stack quotes this very line.
const IS_LOADED = `"<frozen " "importlib" not in "".join(__import__("traceback").format_stack())`;

const leadOf = (at: number, { text }: SourceText): string => text.slice(text.lastIndexOf("\n", at - 1) + 1, at);

/** A body on the line of its `def` has to move to a line of its own. */
function layoutOf(part: Definition, file: SourceText): { opening: string; indent: string } {
  const lead = leadOf(part.start, file);
  if (lead.trim() === "") return { opening: "", indent: lead };
  const indent = `${leadOf(part.head, file)}    `;
  return { opening: `\n${indent}`, indent };
}

const CHECK_SYNTAX = `
import ast, sys
try:
    ast.parse(sys.stdin.buffer.read())
except SyntaxError as error:
    sys.exit("-:%s:0: %s" % (error.lineno, error.msg))
`;

export async function byPython<T>(
  script: string,
  schemaFor: (text: string) => z.ZodType<T>,
  texts: readonly SourceText[],
  ctx: Context,
  project?: Project,
): Promise<(T | undefined)[]> {
  // Only the project's own Python is sure to know its syntax.
  const program = project
    ? (await pythonEnvironment(project as PythonProject, ctx)).python
    : (await ctx.program(PYTHON)).path;
  const args = ["-I", "-S", packAsset("python", "outline", script)];
  return parsedBy("Python", { program, args, cwd: ctx.repo.root }, schemaFor, texts, ctx);
}

export const pythonSyntax: Language = {
  reads: /\.py$/,
  checker: { programs: PYTHON.commands, args: ["-I", "-c", CHECK_SYNTAX] },
  comment: "#",

  outline: (texts, ctx, project) => byPython("outline.py", outlineSchema, texts, ctx, project),

  hollow(part, file, late) {
    const guard = late ? IS_LOADED : "True";
    if (part.kind === "expression") return [replace(part, `(None if ${guard} else (${textOf(part, file)}))`)];
    const { opening, indent } = layoutOf(part, file);
    return [insert(part.start, `${opening}if ${guard}: return ${part.zero}\n${indent}`)];
  },

  restore(part, file, old, oldFile) {
    const body = textOf(old, oldFile);
    if (part.kind === "expression") return [replace(part, `(${body})`)];
    const { opening, indent } = layoutOf(part, file);
    const fits = !body.includes("\n") || indent === layoutOf(old, oldFile).indent;
    return fits ? [replace(part, opening + body)] : undefined;
  },
};
