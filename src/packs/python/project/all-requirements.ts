import { z } from "zod";
import { outcomeOf } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { escapeRegExp, lineOf } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import { PYTHON } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { packAsset } from "../../../system/files.js";
import { type PythonProject, requirementsOf } from "./project.js";
import { parseRequirement, type Requirement } from "./requirement.js";

const strings = z.array(z.string());
const buildSchema = z.object({ "build-system": z.object({ requires: strings }) });

/** The project's requirements, with those that only a build reads. No build is run. */
export async function allRequirements(project: PythonProject, tree: Tree, ctx: Context): Promise<Requirement[]> {
  const placed = (file: string, texts: readonly string[] = []): Requirement[] =>
    texts.flatMap((text) => {
      const line = lineOf(tree.text(file) ?? "", new RegExp(`(?<![\\w-])${escapeRegExp(text.trim())}(?![\\w-])`));
      return parseRequirement(text, file, line) ?? [];
    });
  const pyproject = join(project.path, "pyproject.toml");
  const setup = ["setup.py", "setup.cfg"].map((name) => join(project.path, name));
  const texts = setup.map((file) => (project.manifests.includes(file) && tree.text(file)) || "");
  const spelt = texts.some((text) => text.includes("_require")) ? await spelledOut(texts, ctx) : [];
  return [
    ...requirementsOf(project),
    ...placed(pyproject, readTomlManifest(tree, pyproject, buildSchema).value?.["build-system"].requires),
    ...setup.flatMap((file, at) => placed(file, spelt[at])),
  ];
}

async function spelledOut(texts: readonly string[], ctx: Context): Promise<string[][]> {
  try {
    const { path: program } = await ctx.program(PYTHON);
    const args = ["-I", "-S", packAsset("python", "packages", "setup_requirements.py")];
    const run = await ctx.run({ program, args, cwd: packAsset("python"), input: JSON.stringify(texts) });
    return z.array(strings).safeParse(parseJsonc(run.stdout)).data ?? [];
  } catch (error) {
    // With no Python nothing can be installed either, and the tasks say so.
    outcomeOf(error);
    return [];
  }
}
