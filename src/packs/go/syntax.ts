import path from "node:path";
import type { z } from "zod";
import { GO } from "../../programs/program.js";
import type { Context } from "../../runtime/context.js";
import { packAsset } from "../../system/files.js";
import { outlineSchema, parsedBy } from "../common/parser-script.js";
import { type Definition, type Edit, insert, type Language, replace, type SourceText, textOf } from "../syntax.js";

/** While a package is initialised, its stack has a function called init. */
const IS_LOADED = "!hollowRegexp.MustCompile(`\\.init(\\.\\d+)?\\(`).Match(hollowDebug.Stack())";
const IMPORTS = '; import hollowRegexp "regexp"; import hollowDebug "runtime/debug"';
const IN_USE = "\nvar _, _ = hollowRegexp.Match, hollowDebug.Stack\n";

/** With named results, a bare `return` gives the zero of any type. The body stays, and keeps the imports in use. */
function returningEarly(part: Definition, file: SourceText, guard: string, first = ""): Edit[] {
  const named = (part.results ?? []).map((result) =>
    replace(result, result.bare ? `(_ ${textOf(result, file)})` : `_ ${textOf(result, file)}`),
  );
  return [...named, insert(part.start + 1, ` if ${guard} { ${first}; return }; `)];
}

export async function byGo<T>(
  script: string,
  schemaFor: (text: string) => z.ZodType<T>,
  texts: readonly SourceText[],
  ctx: Context,
): Promise<(T | undefined)[]> {
  const { path: program } = await ctx.program(GO);
  const env = { GOFLAGS: "-buildvcs=false", GOWORK: "off", GO111MODULE: "off", GOOS: undefined, GOARCH: undefined };
  const args = ["run", packAsset("go", script)];
  return parsedBy("Go", { program, args, cwd: path.dirname(ctx.scratch("go")), env }, schemaFor, texts, ctx);
}

export const goSyntax: Language = {
  reads: /\.go$/,
  checker: { programs: ["gofmt"], args: ["-l"] },
  comment: "//",

  outline: (texts, ctx) => byGo("outline.go", outlineSchema, texts, ctx),

  hollow: (part, file, late) => returningEarly(part, file, late ? IS_LOADED : "true"),
  restore: (part, file, old, oldFile) => returningEarly(part, file, "true", textOf(old, oldFile)),
  finish: ({ top = 0, text }, late) => (late ? [insert(top, IMPORTS), insert(text.length, IN_USE)] : []),
};
