import { homedir } from "node:os";
import path from "node:path";
import { z } from "zod";
import { halt, type RawFinding } from "../../../core/outcome.js";
import { fromTool, isWithin } from "../../../core/paths.js";
import { placeName } from "../../../core/text.js";
import { readJson } from "../../../formats/report.js";
import type { Context, Run, Step } from "../../../runtime/context.js";
import { type EnvChanges, without } from "../../../system/environment.js";
import { isWritable } from "../../../system/files.js";
import { isLink } from "../../../system/links.js";
import { insideWorkspace } from "../../common/failures.js";
import { offlineFirst } from "../../common/offline.js";
import { workingCopy } from "../../common/working-copy.js";
import { workspaceAbove } from "../../common/workspaces.js";
import { dependencyBuilds, reuseBuilds } from "./dependency-builds.js";
import { fetchFailure } from "./failures.js";
import { outdateStaleBuilds, sourcesBuilt } from "./freshness.js";
import { cargoMembers, type RustProject } from "./project.js";
import { CARGO } from "./toolchain.js";

export interface Cargo {
  program: string;
  /** The checked folder, or the copy of it that Cargo works in. */
  root: string;
  cwd: string;
  env: EnvChanges;
  /** Where its builds are kept between runs. */
  folders: string[];
  crates: Crate[];
}

/** Fetches the dependencies first, so that a network failure is never taken for a finding. */
export function cargoFor(project: RustProject, ctx: Context): Promise<Cargo> {
  return ctx.once(`cargo ${project.path}`, async () => {
    const { path: program } = await ctx.program(CARGO);
    const outer = project.lock ? undefined : workspaceAbove(ctx.repo, cargoMembers);
    if (outer !== undefined) halt(insideWorkspace(outer));
    // Cargo cannot run without writing a lock file, so a project that has none is built in a copy.
    const root = project.lock || ctx.transient ? ctx.repo.root : workingCopy(ctx);
    const silencing = (name: string): EnvChanges =>
      /cap-lints|-A|--allow/.test(process.env[name] ?? "") ? { [name]: undefined } : {};
    const env = {
      ...without(/^(RUST_TEST_NOCAPTURE|CARGO_TARGET_\w+_RUNNER|CARGO_TERM_(QUIET|VERBOSE)|CLIPPY_ARGS)$/),
      ...["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_RUSTFLAGS"].reduce(
        (all, name) => ({ ...all, ...silencing(name) }),
        {},
      ),
      CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? targetFolder(project, ctx),
      ...ctx.options.env,
      // Cargo goes by file times, so in a shared folder one tree would run another's build.
      ...(ctx.transient ? { CARGO_TARGET_DIR: ctx.scratch("target") } : {}),
      CARGO_TERM_COLOR: "never",
      RUST_BACKTRACE: "0",
    };
    const cargo = { program, root, cwd: path.join(root, project.path), env };
    const run = await offlineFirst(ctx, (isOffline) =>
      ctx.install(`fetching the dependencies of ${placeName(project.path)}`, {
        ...cargo,
        args: ["fetch", ...(project.lock ? ["--locked"] : []), ...(isOffline ? ["--offline"] : [])],
      }),
    );
    if (run.code !== 0) halt(fetchFailure(project, run.stderr));
    const { crates, ...metadata } = await metadataOf(cargo, ctx);
    if (ctx.transient) reuseBuilds(ctx.built.get(builtKey(project)) ?? [], metadata.folders.at(-1) ?? "");
    const folders = ctx.transient ? [] : metadata.folders;
    const files = ctx.repo.under(project.path).map((file) => path.join(ctx.repo.root, file));
    for (const folder of folders) outdateStaleBuilds(folder, path.join(ctx.repo.root, project.path), files);
    return { ...cargo, folders, crates };
  });
}

const builtKey = (project: RustProject): string => `cargo ${project.path}`;

/** Runs a command that builds. Its result also depends on sources outside the repository, and on the toolchain. */
export async function runCargo(
  project: RustProject,
  step: Omit<Step, Exclude<keyof Cargo, "env">>,
  ctx: Context,
): Promise<{ root: string; run: Run }> {
  const cargo = await cargoFor(project, ctx);
  for (const folder of cargo.folders) ctx.writes(folder);
  const run = await ctx.run({ ...cargo, ...step, env: { ...cargo.env, ...step.env } });
  if (!ctx.transient)
    ctx.built.set(builtKey(project), [...(ctx.built.get(builtKey(project)) ?? []), ...dependencyBuilds(run.stdout)]);
  const { reads } = ctx;
  if (reads) {
    reads.filesIn(path.join(process.env.RUSTUP_HOME ?? path.join(homedir(), ".rustup"), "update-hashes"));
    const sources = cargo.folders.flatMap((folder) => sourcesBuilt(folder, path.join(ctx.repo.root, project.path)));
    const manifests = [...run.stdout.matchAll(/"path\+file:[^"]*","manifest_path":("[^"]+")/g)].map(([, text = ""]) =>
      String(JSON.parse(text)),
    );
    for (const file of [...sources, ...manifests]) reads.content(file);
  }
  return { root: cargo.root, run };
}

const targetSchema = z.object({
  name: z.string(),
  kind: z.array(z.string()),
  src_path: z.string(),
  test: z.boolean().optional(),
  "required-features": z.array(z.string()).default([]),
});
const crateSchema = z.object({
  manifest_path: z.string(),
  features: z.record(z.string(), z.unknown()),
  targets: z.array(targetSchema),
});
const metadataSchema = z.object({
  target_directory: z.string(),
  build_directory: z.string().optional(),
  packages: z.array(crateSchema).default([]),
});
export type Crate = z.infer<typeof crateSchema>;

/** Settings in any folder above, and in the user's home, may move the folders that it builds in. */
async function metadataOf(
  cargo: Omit<Cargo, "folders" | "crates">,
  ctx: Context,
): Promise<Pick<Cargo, "folders" | "crates">> {
  const args = ["metadata", "--no-deps", "--format-version=1"];
  const run = await ctx.install("asking Cargo where it builds", { ...cargo, args, whole: ["stdout"] });
  const { target_directory: target, build_directory: build = target, packages } = readJson(metadataSchema, run.stdout);
  return { folders: [...new Set([target, build])], crates: packages };
}

/** Undefined where Cargo may choose. A checkout that is read-only, or has a link there, is built in the cache. */
function targetFolder(project: RustProject, ctx: Context): string | undefined {
  const target = path.join(ctx.repo.root, project.path, "target");
  // Cargo puts this folder on a search path, and refuses one with that path's separator.
  if (
    isLink(target) ||
    target.includes(path.delimiter) ||
    !isWritable(ctx.repo.exists(target) ? target : path.dirname(target))
  )
    return ctx.cache(`cargo-${encodeURIComponent(project.path)}`);
  return project.lock ? undefined : target;
}

const span = z.object({ file_name: z.string(), line_start: z.int(), is_primary: z.boolean() });
export const messageSchema = z.object({
  reason: z.string(),
  package_id: z.string().optional(),
  target: z.object({ src_path: z.string() }).optional(),
  success: z.boolean().optional(),
  message: z
    .object({
      level: z.string(),
      message: z.string(),
      code: z.object({ code: z.string() }).nullable(),
      spans: z.array(span),
    })
    .optional(),
});

/** The compiler's findings at the given levels. A file that is in several targets is reported once. */
export function diagnostics(
  messages: readonly z.infer<typeof messageSchema>[],
  levels: readonly string[],
  root: string,
  folder: string,
): RawFinding[] {
  const found = new Map<string, RawFinding>();
  for (const { message } of messages) {
    if (!message || !levels.includes(message.level)) continue;
    const at = message.spans.find((each) => each.is_primary);
    // What has no place and no code is a summary, such as "2 warnings emitted".
    if (!at && !message.code) continue;
    const file = at && fromTool(root, folder, at.file_name);
    const place = file && isWithin(file, ".") ? { path: file, line: at.line_start } : {};
    const rule = message.code?.code ?? "compile-error";
    found.set(JSON.stringify([rule, place, message.message]), {
      rule,
      severity: message.level === "error" ? "error" : "warning",
      message: message.message,
      ...place,
    });
  }
  return [...found.values()];
}
