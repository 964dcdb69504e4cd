// Measures with rustc's own instrumentation, which takes LLVM's tools to read.
import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { type Measured, unmeasured } from "../../../core/coverage.js";
import { fromTool } from "../../../core/paths.js";
import { lastLines } from "../../../core/text.js";
import { readLcov } from "../../../formats/lcov.js";
import type { Context, Run } from "../../../runtime/context.js";
import { type EnvChanges, isExecutable, which } from "../../../system/environment.js";
import { readText, writeFile } from "../../../system/files.js";
import { type Cargo, cargoFor } from "./cargo.js";
import type { RustProject } from "./project.js";

const ADD_TOOLS = "Run `rustup component add llvm-tools`. In a workflow, add it to the toolchain step's `components`.";
/** Unlike RUSTFLAGS, a wrapper leaves the dependencies' builds as they are, and the project's own flags too. */
const WRAPPER = '#!/bin/sh\nexec "$@" -Cinstrument-coverage ${ZERO_CHECK_REMAP:+"$ZERO_CHECK_REMAP"}\n';

export async function rustInstrument(
  project: RustProject,
  measured: readonly string[],
  ctx: Context,
): Promise<{ env?: EnvChanges; read(run: Run): Promise<Measured> | Measured }> {
  if (process.platform === "win32" || (ctx.options.env?.RUSTC_WORKSPACE_WRAPPER ?? process.env.RUSTC_WORKSPACE_WRAPPER))
    return {
      read: () => unmeasured("rustc cannot be wrapped here", "Run on Linux or macOS, with no RUSTC_WORKSPACE_WRAPPER."),
    };
  const cargo = await cargoFor(project, ctx);
  const [profdata, cov] = await llvmTools(cargo, ctx);
  if (!profdata || !cov) return { read: () => unmeasured("the Rust toolchain lacks llvm-tools", ADD_TOOLS) };

  // Cargo keeps a build for each path of a wrapper, so this one stays the same.
  const wrapper = path.join(ctx.cache("coverage"), "rustc.sh");
  if (readText(wrapper) !== WRAPPER) writeFile(wrapper, WRAPPER);
  chmodSync(wrapper, 0o755);
  const profiles = ctx.scratch("profiles");
  mkdirSync(profiles);
  // A build outlives the copy that it was made in, so it must name the sources by their lasting place.
  const { root } = ctx.repo;
  const remap = cargo.root === root ? undefined : `--remap-path-prefix=${realpathSync(cargo.root)}=${root}`;
  return {
    env: {
      RUSTC_WORKSPACE_WRAPPER: wrapper,
      ZERO_CHECK_REMAP: remap,
      LLVM_PROFILE_FILE: path.join(profiles, "%4m.profraw"),
    },
    async read({ stdout }) {
      const programs = [...stdout.matchAll(/^\{"reason":"compiler-artifact".*"executable":(".+?"),"fresh"/gm)];
      const [merged, { cwd }] = [ctx.scratch("all.profdata"), cargo];
      const raw = readdirSync(profiles).map((name) => path.join(profiles, name));
      let run = await ctx.run({
        program: profdata,
        args: ["merge", "-sparse", "--failure-mode=all", "-o", merged, ...raw],
        cwd,
      });
      const args = [
        ...["export", "--format=lcov", "--skip-functions", `--instr-profile=${merged}`],
        ...programs.map(([, quoted = ""]) => `--object=${String(JSON.parse(quoted))}`),
        ...["--sources", ...measured.map((file) => path.join(root, file))],
      ];
      if (run.code === 0) run = await ctx.run({ program: cov, args, cwd, whole: ["stdout"] });
      if (run.code !== 0) return unmeasured(`LLVM could not read the profile (${lastLines(run.stderr, 1)})`, ADD_TOOLS);
      return { files: readLcov(run.stdout, (file) => measured.find((each) => each === fromTool(root, ".", file))) };
    },
  };
}

/** Only the release of LLVM that rustc was built with reads its profiles, so PATH is not searched. */
async function llvmTools({ program, cwd, env }: Cargo, ctx: Context): Promise<(string | undefined)[]> {
  const rustc = process.env.RUSTC ?? which("rustc", path.dirname(program)) ?? which("rustc");
  const asked = rustc && (await ctx.run({ program: rustc, args: ["--print", "sysroot"], cwd, env }));
  const targets = path.join(asked ? asked.stdout.trim() : cwd, "lib", "rustlib");
  const folders = existsSync(targets) ? readdirSync(targets).map((each) => path.join(targets, each, "bin")) : [];
  return ["llvm-profdata", "llvm-cov"].map((name) => {
    const given = process.env[name.toUpperCase().replace("-", "_")];
    const places = given ? [given] : folders.map((folder) => path.join(folder, name));
    // A result that was cached without them must not outlive their arrival.
    for (const place of places) ctx.reads?.content(place);
    return places.find(isExecutable);
  });
}
