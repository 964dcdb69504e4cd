// Asks Cargo about a crate, by resolving a version that none has. That reads the index, and downloads nothing.
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import { join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot } from "../../../core/repository.js";
import { escapeRegExp, lineOf } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import type { Context } from "../../../runtime/context.js";
import { readBytes, writeFile } from "../../../system/files.js";
import { noAnswer } from "../../common/no-answer.js";
import type { Registry } from "../../packages.js";
import { declaredIn } from "./declared.js";
import type { RustProject } from "./project.js";
import { CARGO } from "./toolchain.js";

const ROUTING = ["source", "registries", "registry", "http", "credential-alias", "patch", "include"];
const ENV = { CARGO_NET_RETRY: "0", CARGO_TERM_COLOR: "never", CARGO_TERM_QUIET: "false" };

export const rustRegistry: Registry<RustProject> = {
  wanted(project, repo) {
    const { patched } = declaredIn(repo, (project.workspace ?? project).manifest);
    const text = repo.text(project.manifest) ?? "";
    return declaredIn(repo, project.manifest).dependencies.flatMap(([key, entry]) => {
      const name = entry.package ?? key;
      const isElsewhere = entry.path ?? entry.git ?? entry["registry-index"] ?? entry.workspace;
      if (isElsewhere || patched.includes(name) || !/^[\w-]+$/.test(name)) return [];
      const written = `"?${escapeRegExp(key)}"?`;
      const line = lineOf(text, new RegExp(`^[ \\t]*${written}\\s*[=.]|dependencies\\.${written}\\]`, "m"));
      return { name, source: entry.registry, path: project.manifest, line };
    });
  },

  route(_, project, repo) {
    return [...upFrom((project.workspace ?? project).path), ...foldersAboveRoot(repo)]
      .flatMap((folder) => [join(folder, ".cargo/config.toml"), join(folder, ".cargo/config")])
      .flatMap((file) => Object.entries(readTomlManifest(repo, file, z.record(z.string(), z.unknown())).value ?? {}))
      .filter(([key]) => ROUTING.includes(key))
      .map(([key, value]) => stringify({ [key]: value }));
  },

  async ask({ name, source }, project, ctx) {
    const { path: program } = await ctx.program(CARGO);
    const question = {
      package: { name: "zero-check-question", version: "0.0.0" },
      lib: { path: "lib.rs" },
      workspace: {},
      dependencies: { asked: { package: name, version: "=0.0.0-zero-check", ...(source ? { registry: source } : {}) } },
    };
    const args = ["generate-lockfile", "--manifest-path", writeFile(ctx.scratch("Cargo.toml"), stringify(question))];
    // Cargo finds its settings from where it is run, and not from the manifest.
    const cwd = path.join(ctx.repo.root, (project.workspace ?? project).path);
    const { code, stderr } = await ctx.run({ program, args, cwd, env: ENV });
    if (/location searched: directory source|offline mode/.test(stderr))
      return { kind: "unknown", why: "Cargo is set to work offline, or from vendored crates" };
    if (code === 0 || /failed to select a version for the requirement/.test(stderr))
      return { kind: "found", firstPublished: firstPublished(name, ctx) };
    return /no matching package (named|found)/.test(stderr) ? { kind: "missing" } : noAnswer("cargo", stderr);
  },
};

const releaseSchema = z.object({ vers: z.string(), pubtime: z.string().optional() });

/** No stable command prints the index's dates, so they are read from the copy of it that Cargo has just refreshed. */
function firstPublished(name: string, ctx: Context): Date | undefined {
  const home = ctx.options.env?.CARGO_HOME ?? process.env.CARGO_HOME ?? path.join(homedir(), ".cargo");
  const [indexes, key] = [path.join(home, "registry", "index"), name.toLowerCase()];
  const folders = [["1"], ["2"], ["3", key.charAt(0)]][key.length - 1] ?? [key.slice(0, 2), key.slice(2, 4)];
  const [newest] = (existsSync(indexes) ? readdirSync(indexes) : [])
    .map((index) => path.join(indexes, index, ".cache", ...folders, key))
    .filter((file) => existsSync(file))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  const times = (
    readBytes(newest ?? "")
      ?.toString()
      .split("\0") ?? []
  )
    .flatMap((record) => releaseSchema.safeParse(parseJsonc(record)).data ?? [])
    .map(({ pubtime = "" }) => Date.parse(pubtime));
  // A release with no date may be the oldest.
  return times.length === 0 || times.some(Number.isNaN) ? undefined : new Date(Math.min(...times));
}
