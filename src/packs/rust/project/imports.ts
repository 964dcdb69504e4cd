// Resolves the crates that imports start with. rustc would too, but only for this system and these features.
import { z } from "zod";
import { halt, inconclusive } from "../../../core/outcome.js";
import { below, nameOf } from "../../../core/paths.js";
import { anyOf, words } from "../../../core/patterns.js";
import { projectsOf } from "../../../core/repository.js";
import { placeName } from "../../../core/text.js";
import { readJson } from "../../../formats/report.js";
import type { Context } from "../../../runtime/context.js";
import type { Import, Imports } from "../../packages.js";
import { namesOf } from "../read-imports.js";
import { cargoFor } from "./cargo.js";
import { declaredIn } from "./declared.js";
import type { RustProject } from "./project.js";

const OWN = words("crate self super");
const BUILT_IN = words("std core alloc proc_macro test kani");
/** Cases for the compiler, which are built elsewhere or meant to fail. */
const CASES = anyOf([
  /(^|\/)tests\/(.{0,200}\/)?[^/]{0,40}(ui|fail|compile)[^/]{0,40}\//,
  /(^|\/)tests\/(.{0,200}\/)?(expand|cases|data|source|target)\//,
]);

const metadataSchema = z.object({
  resolve: z.object({ nodes: z.array(z.object({ id: z.string(), deps: z.array(z.object({ name: z.string() })) })) }),
  workspace_members: z.array(z.string()),
});

export const rustImports: Imports<RustProject> = {
  read: (texts) => Promise.resolve(texts.map((each) => namesOf(each).imports)),

  async unresolved(imports, project, ctx) {
    const { repo } = ctx;
    const root = project.workspace ?? project;
    const manifests = projectsOf<RustProject>(repo, "rust").map(({ manifest }) => declaredIn(repo, manifest));
    const declared = manifests
      .flatMap(({ names, dependencies }) => [...names, ...dependencies.map(([key]) => key)])
      .map((name) => name.replaceAll("-", "_"));
    // A capital starts a type, whose variants may be imported.
    const isCrate = ({ name, path }: Import): boolean =>
      /^(?!rustc_)[a-z_]/.test(name) && !CASES.test(below(project.path, path));
    const undeclared = imports.filter(
      (each) => isCrate(each) && ![...OWN, ...BUILT_IN, ...declared].includes(each.name),
    );
    if (undeclared.length === 0) return [];

    const sources = repo
      .own(project)
      .map((path) => ({ path, text: path.endsWith(".rs") ? (repo.text(path) ?? "") : "" }));
    const isDefined = (name: string): boolean =>
      sources.some(
        (each) => nameOf(each.path) === `${name}.rs` || (each.text.includes(name) && namesOf(each).defined.has(name)),
      );
    const foreign = undeclared.filter(({ name }) => !isDefined(name));
    if (foreign.length === 0) return [];

    const hasDependencies = [root, project].some(({ manifest }) => declaredIn(repo, manifest).dependencies.length > 0);
    const libraries = hasDependencies ? await libraryNames(root, ctx) : [];
    return foreign
      .filter(({ name }) => !libraries.includes(name))
      .map((each) => ({ ...each, doubt: doubtAbout(each, sources) }));
  },
};

/** A library may have another name than its package, as md5 has in md-5. */
async function libraryNames(root: RustProject, ctx: Context): Promise<string[]> {
  const args = ["metadata", "--all-features", "--format-version=1", ...(root.lock ? ["--locked"] : [])];
  const command = { ...(await cargoFor(root, ctx)), args, whole: ["stdout" as const] };
  const run = await ctx.install(`resolving the new imports of ${placeName(root.path)}`, command);
  if (run.code !== 0)
    halt(inconclusive("Cargo could not list the dependencies", "Run `cargo metadata --all-features`."));
  const { resolve, workspace_members: members } = readJson(metadataSchema, run.stdout);
  return resolve.nodes.flatMap(({ id, deps }) => (members.includes(id) ? deps.map(({ name }) => name) : []));
}

function doubtAbout({ name, path }: Import, sources: readonly { path: string; text: string }[]): string | undefined {
  const text = sources.find((each) => each.path === path)?.text ?? "";
  if (/\binclude(_proto)?!/.test(text)) return "code that the file includes may define it";
  const { globs, defined } = namesOf({ path, text });
  // What the crate's own modules define was looked at. What they take from others with `*` was not.
  const reached = globs.some((each) => OWN.includes(each)) ? sources.flatMap((each) => namesOf(each).globs) : globs;
  const glob = reached.find((each) => /^[a-z]/.test(each) && ![name, ...OWN].includes(each) && !defined.has(each));
  return glob && `a \`*\` import from \`${glob}\` may bring it`;
}
