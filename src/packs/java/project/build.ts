// Starts a project's build tool, and says what is asked of Maven and Gradle alike.
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { halt, inconclusive, outcomeOf } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import { lastLines, placeName } from "../../../core/text.js";
import type { Context, Run, Step } from "../../../runtime/context.js";
import { linkAbove } from "../../../system/links.js";
import { copyOf } from "./copy.js";
import { BUILD_TOOLS, JAVA, type JavaProject, TITLES } from "./project.js";

export interface Build {
  project: JavaProject;
  ctx: Context;
  /** The twin of the checked folder, in which it runs. */
  root: string;
  program: string;
  version?: string;
  /** Says that the project's wrapper was not used, and what to do about it. */
  substitute?: string;
}

type Launcher = Pick<Build, "program" | "version" | "substitute">;
export type Call = Omit<Step, "program" | "cwd">;

/** `root` is a tree that may be built in as it is. */
export async function buildOf(project: JavaProject, ctx: Context, root?: string): Promise<Build> {
  await ctx.program(JAVA);
  if (!project.wrapper) await ctx.program(BUILD_TOOLS[project.tool]);
  const place = { project, ctx, root: root ?? copyOf(project, ctx) };
  return { ...place, ...(await launcherOf(place)) };
}

/** Edits a file of the copy, unless it is only a link to the user's. */
export function editCopy(root: string, file: string, edit: (text: string) => string): void {
  const place = path.join(root, file);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isFile() || linkAbove(root, place)) return;
  writeFileSync(place, edit(readFileSync(place, "latin1")), "latin1");
  chmodSync(place, 0o755);
}

async function launcherOf({ project, ctx, root }: Pick<Build, "project" | "ctx" | "root">): Promise<Launcher> {
  const { wrapper, tool } = project;
  const onPath = async (): Promise<Launcher> => {
    const { path: program, version } = await ctx.program(BUILD_TOOLS[tool]);
    return { program, version };
  };
  if (!wrapper) return onPath();

  // One that was saved on Windows has lost its mode and its line ends.
  if (process.platform !== "win32") editCopy(root, wrapper.file, (text) => text.replaceAll("\r\n", "\n"));
  const program = path.join(root, wrapper.file);
  const version = /-(\d[\d.]{0,20}\d)/.exec(nameOf(wrapper.url))?.[1];
  const trouble = await ctx.once(`wrapper ${project.path}`, async () => {
    if (!mayDownload(project, wrapper.url, ctx))
      return { why: `would download it, and install is ${ctx.settings.install}`, output: undefined };
    const command = { program, args: ["--version"], cwd: path.join(root, project.path) };
    const run = await ctx.install(`starting ${nameOf(wrapper.file)} in ${placeName(project.path)}`, command);
    return run.code === 0 ? undefined : { why: "does not start", output: lastLines(`${run.stdout}\n${run.stderr}`) };
  });
  if (!trouble) return { program, version };

  const wanted = `${TITLES[tool]} ${version ?? ""}`.trim();
  const cause = `the project asks for ${wanted}, but ${nameOf(wrapper.file)} ${trouble.why}`;
  const remedy = `Have \`./${nameOf(wrapper.file)} --version\` work in a step before zero-check, or put ${wanted} on PATH.`;
  const other = await onPath().catch((error: unknown) => void outcomeOf(error));
  if (!other) return halt(inconclusive(cause, remedy, { output: trouble.output }));
  const substitute = `${TITLES[tool]} ${other.version} from PATH was used: ${cause}. ${remedy}`;
  return other.version === version ? other : { ...other, substitute };
}

/** Maven comes from a package registry, and Gradle does not. What a wrapper already has needs no download. */
function mayDownload({ tool }: JavaProject, url: string, { settings, options }: Context): boolean {
  if (settings.install === "auto" || (settings.install === "registries" && url.includes("/org/apache/maven/")))
    return true;
  const [variable, folder] = tool === "maven" ? ["MAVEN_USER_HOME", ".m2"] : ["GRADLE_USER_HOME", ".gradle"];
  const home = options.env?.[variable] ?? process.env[variable] ?? path.join(homedir(), folder);
  const name = nameOf(url).replace(/\.(zip|tar\.gz)$/, "");
  // A download that failed leaves files there, and no folder.
  const isUnpacked = (place: string): boolean =>
    readdirSync(place, { withFileTypes: true }).some(
      (hash) =>
        hash.isDirectory() &&
        readdirSync(path.join(place, hash.name), { withFileTypes: true }).some((each) => each.isDirectory()),
    );
  return [name, name.replace(/-bin$/, "")]
    .map((each) => path.join(home, "wrapper", "dists", each))
    .some((place) => existsSync(place) && isUnpacked(place));
}

/** The text with the checked folder's path in place of its twin's. */
export function asChecked(text: string, { root, ctx }: Build): string {
  const spellings = [
    (folder: string): string => pathToFileURL(folder).href,
    (folder: string): string => JSON.stringify(folder).slice(1, -1),
    (folder: string): string => folder.replaceAll(path.sep, "/"),
    (folder: string): string => folder,
  ];
  return spellings.reduce((rest, spelt) => rest.replaceAll(spelt(root), () => spelt(ctx.repo.root)), text);
}

/** With a `label` it is an install, which the task's time limit does not count. */
export async function runBuild(build: Build, call: Call, label?: string): Promise<Run> {
  const { ctx, project, root, program } = build;
  const step = { ...call, program, cwd: path.join(root, project.path) };
  const run = await (label ? ctx.install(`${label} of ${placeName(project.path)}`, step) : ctx.run(step));
  return { ...run, stdout: asChecked(run.stdout, build), stderr: asChecked(run.stderr, build) };
}
