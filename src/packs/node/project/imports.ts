// Resolves imports, by the cheapest evidence first: the repository's files, its manifests, and then what is installed.
import { readdirSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { folderOf, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import { anyOf, words } from "../../../core/patterns.js";
import { foldersAboveRoot, type Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import type { Context } from "../../../runtime/context.js";
import { runGit } from "../../../system/git.js";
import { isIgnored, mentionIn, namesIn, RECIPE } from "../../common/providers.js";
import type { Import, Imports, Unresolved } from "../../packages.js";
import { NODE_FILES } from "../files.js";
import { isRelative, readImports } from "../read-imports.js";
import { nodeEnvironment } from "./install.js";
import { lineage, type NodeProject, nodeProjects } from "./project.js";

/** What else can be written is an alias, an address or a loader's own module, and no resolver of ours knows those. */
const PACKAGE = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/[^!?:]*$|$)/i;
/** The program that hosts the code brings these. */
const AMBIENT = words("vscode electron atom k6 meteor bun pnpapi npm gi");
const BUNDLERS = "vite webpack rollup rspack rsbuild next nuxt astro svelte docusaurus metro gatsby wxt quasar vue";
const BUNDLER = new RegExp(`(^|/)((${words(BUNDLERS).join("|")})[.-]([^/]*\\.)?config|ember-cli-build|\\.vitepress/)`);
/** Where an alias, an import map or an ambient module may be set. */
const SETTINGS = anyOf([
  /(^|\/)(package|deno|[jt]sconfig[^/]*|import[-_]?map)\.jsonc?$/,
  /(^|\/)(\.babelrc[^/]*|\.swcrc|(webpack|rollup|esbuild|alias)[^/]*)$|[.-](config|conf|workspace)(\.\w+)+$/,
  /(^|\/)(config|build|\.storybook|\.vitepress)\/[^/]+$|\.d\.[cm]?ts$|\.html$/,
]);

export const nodeImports: Imports<NodeProject> = {
  read: (texts) =>
    Promise.resolve(
      texts.map((file) => readImports(file)?.map((each) => ({ ...each, package: packageOf(each) || undefined }))),
    ),

  async unresolved(imports, project, ctx, setUp) {
    const { repo } = ctx;
    const local = namesIn(
      repo.files.filter((file) => NODE_FILES.source.test(file) || /\.(json|s?css|svg|png)$/.test(file)),
    );
    const packages = imports.filter((each) => !isAccountedFor(each, local, project, repo));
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
function isAccountedFor(found: Import, local: ReadonlySet<string>, project: NodeProject, repo: Repository): boolean {
  const name = packageOf(found);
  const [first = ""] = name.split("/");
  if (name === "" || isBuiltin(found.written) || AMBIENT.includes(name) || local.has(first)) return true;
  const types = `@types/${name.replace(/^@(.+)\//, "$1__")}`;
  if (nodeProjects(repo).some(({ json, declared }) => json.name === name || name in declared || types in declared))
    return true;
  const inLock = new RegExp(`(^|["' ]/?|node_modules/)${escapeRegExp(name)}["'@/:]`, "m");
  if (
    mentionIn(
      lineage(project).flatMap(({ lock }) => lock?.path ?? []),
      inLock,
      repo,
    )
  )
    return true;
  // The name, a pattern for its scope, or a key of an object. Peer dependencies are found this way too.
  const either = `(${escapeRegExp(name)}|${escapeRegExp(first)}(?=/?["'\`*(]|/\\.))`;
  const asSetting = new RegExp(`["'\`/]\\^?${either}["'\`/*$(\\\\]|[{,]\\s*${either}\\s*:`);
  const settings = repo.files.filter((file) => file !== found.path && SETTINGS.test(file));
  const above = foldersAboveRoot(repo).flatMap((folder) =>
    ["package.json", "tsconfig.json"].map((file) => join(folder, file)),
  );
  return mentionIn([...settings, ...above], asSetting, repo) !== undefined;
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

async function missingFile(found: Import, project: NodeProject, repo: Repository): Promise<Unresolved | undefined> {
  // A query, a loader, and the types that frameworks generate for each route.
  if (!isRelative(found.written) || /[?!#*]|\/[$+]types/.test(found.written)) return undefined;
  const target = join(folderOf(found.path), found.written);
  if (!isWithin(target, ".") || repo.exists(target)) return undefined;
  // Any ending may stand for any other: x.js is written for x.ts, and x for x.ios.js.
  const stem = nameOf(target).replace(/(?<=.)\.\w+$/, "");
  const folder = path.join(repo.root, folderOf(target));
  const entries = repo.exists(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  if (entries.some((entry) => entry.startsWith(`${stem}.`))) return undefined;
  if (repo.absentSubmodules.some((each) => isWithin(target, each)) || repo.absentFiles.size > 0) return undefined;
  if (
    await isIgnored(
      ["", ".js", ".ts", ".json", "/index.js"].map((ending) => target + ending),
      repo,
    )
  )
    return undefined;

  const settings = repo.files.filter((file) => SETTINGS.test(file) || RECIPE.test(file));
  const maker = mentionIn(
    settings.filter((file) => file !== found.path),
    new RegExp(`"rootDirs"|/${escapeRegExp(stem)}\\b`),
    repo,
  );
  const isBuilt = /(^|\/)(dist|build|out|_*generated_*)\/|\.(node|wasm|gen)$/.test(target);
  // Compiled code may look for a file from where it is put.
  const hasNamesake =
    !/\.[cm]?[jt]sx?$|^[^.]+$/.test(nameOf(target)) &&
    repo.under(project.path).some((file) => nameOf(file) === nameOf(target));
  const doubt = maker ? `${maker} may make it` : isBuilt || hasNamesake ? "a build may put it there" : undefined;
  return { ...found, isOwn: true, doubt };
}
