// Resolves imports, by the cheapest evidence first: the repository's files, its manifests, and then what is installed.
import { isBuiltin } from "node:module";
import path from "node:path";
import { upFrom } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import type { Context } from "../../../runtime/context.js";
import { runGit } from "../../../system/git.js";
import { mentionIn, RECIPE } from "../../common/providers.js";
import type { Import, Imports, Unresolved } from "../../packages.js";
import { NODE_FILES } from "../files.js";
import { isAliased } from "./aliases.js";
import { nodeEnvironment } from "./install.js";
import { missingFile } from "./own-files.js";
import { lineage, type NodeProject, nodeProjects } from "./project.js";

/** What else can be written is an alias, an address or a loader's own module, and no resolver of ours knows those. */
const PACKAGE = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/[^!?:]*$|$)/i;
/** The program that hosts the code brings these. */
const AMBIENT = words("vscode electron atom k6 meteor bun pnpapi npm gi");
const BUNDLERS = "vite webpack rollup rspack rsbuild next nuxt astro svelte docusaurus metro gatsby wxt quasar vue";
const BUNDLER = new RegExp(`(^|/)((${words(BUNDLERS).join("|")})[.-]([^/]*\\.)?config|ember-cli-build|\\.vitepress/)`);

export const nodeImports: Imports<NodeProject> = {
  async read(texts) {
    const { readImports } = await import("../read-imports.js");
    return texts.map((file) => readImports(file)?.map((each) => ({ ...each, package: packageOf(each) || undefined })));
  },

  async unresolved(imports, project, ctx, setUp) {
    const { repo } = ctx;
    const packages = imports.filter((each) => !isAccountedFor(each, project, repo));
    const missingFiles = async (): Promise<Unresolved[]> =>
      (await Promise.all(imports.map((each) => missingFile(each, project, repo)))).flatMap((each) => each ?? []);
    if (packages.length === 0 && (await missingFiles()).length === 0) return [];

    await setUp();
    // A lock file names all that an install would bring.
    const isKnown = lineage(project).some(({ lock }) => lock) && !usesBundler(project, repo);
    if (packages.length > 0 && !isKnown) await nodeEnvironment(project, ctx);
    const absent = packages.filter((each) => !isInstalled(each, ctx));
    const doubts = await Promise.all(absent.map((each) => doubtAbout(each, project, repo)));
    return [...(await missingFiles()), ...absent.map((each, at) => ({ ...each, doubt: doubts[at] }))];
  },
};

const packageOf = ({ written }: Import): string => PACKAGE.exec(written)?.[0] ?? "";

const usesBundler = (project: NodeProject, repo: Repository): boolean =>
  repo.own(project).some((file) => BUNDLER.test(file));

/** True also for whatever is no package's name. */
function isAccountedFor(found: Import, project: NodeProject, repo: Repository): boolean {
  const name = packageOf(found);
  if (name === "" || isBuiltin(found.written) || AMBIENT.includes(name)) return true;
  const types = `@types/${name.replace(/^@(.+)\//, "$1__")}`;
  if (nodeProjects(repo).some(({ json, declared }) => json.name === name || name in declared || types in declared))
    return true;
  const inLock = new RegExp(`(^|["' ]/?|node_modules/)${escapeRegExp(name)}["'@/:]`, "m");
  const locks = lineage(project).flatMap(({ lock }) => lock?.path ?? []);
  return mentionIn(locks, inLock, repo) !== undefined || isAliased(name, found.path, project, repo);
}

/** Node's own search, without reading anything of the package. */
function isInstalled(found: Import, { repo, options }: Context): boolean {
  const folders = (options.env?.NODE_PATH ?? process.env.NODE_PATH ?? "").split(path.delimiter).filter(Boolean);
  let folder = path.join(repo.root, found.path);
  while (folder !== path.dirname(folder)) folders.push(path.join((folder = path.dirname(folder)), "node_modules"));
  return folders.some((each) => ["", ".js"].some((ending) => repo.exists(path.join(each, packageOf(found) + ending))));
}

async function doubtAbout(found: Import, project: NodeProject, repo: Repository): Promise<string | undefined> {
  const name = packageOf(found);
  const recipes = repo.files.filter((file) => RECIPE.test(file) && !NODE_FILES.lock.test(file));
  const recipe = mentionIn(recipes, new RegExp(`(?<![\\w./-])${escapeRegExp(name)}(?![\\w-])`), repo);
  if (recipe) return `${recipe} names it`;
  if (!usesBundler(project, repo)) return undefined;
  // A bundler's plugin makes modules up, and has to spell their names to do so.
  const [first = ""] = name.split("/");
  const spellings = [name, ...(name === first ? [] : [`${first}/`, first])].flatMap((each) =>
    ["'", '"', "`"].flatMap((quote) => ["-e", quote + each + quote]),
  );
  for (const folder of upFrom(project.path).map((each) => path.join(repo.root, each, "node_modules"))) {
    const args = ["grep", "--no-index", "-qF", ...spellings, "--", "*.js", "*.mjs", "*.cjs", "*.d.ts"];
    if (repo.exists(folder) && (await runGit(folder, args)).code === 0) return "a plugin of the bundler may make it";
  }
  return undefined;
}
