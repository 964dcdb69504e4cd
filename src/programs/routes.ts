// The ways in which a pinned tool can be installed into a folder.
import { renameSync } from "node:fs";
import path from "node:path";
import type { Settings } from "../config/settings.js";
import { lastLines } from "../core/text.js";
import { type EnvChanges, executableName, without } from "../system/environment.js";
import type { Command, Exit } from "../system/process.js";
import { goInstall } from "./go-build.js";
import { type Pin, PINS } from "./pins.js";
import {
  exactVersion,
  GO,
  NPM,
  type PinnedRequirement,
  type Program,
  type ProgramRequirement,
  PYTHON,
} from "./program.js";

export interface Installer {
  mode: Settings["install"];
  get(need: ProgramRequirement): Promise<Program>;
  install(label: string, command: Command): Promise<Exit>;
  announce<T>(label: string, work: () => Promise<T>): Promise<T>;
}

export interface Route {
  name: string;
  /** Leaves the program at `programIn(folder)`, or throws. */
  install(folder: string): Promise<void>;
}

export const BIN = process.platform === "win32" ? "Scripts" : "bin";
export const programIn = (folder: string, name: string): string => path.join(folder, BIN, executableName(name));

export function routesFor(need: PinnedRequirement, range: string, installer: Installer): Route[] {
  const { name, packages = [], isBare } = need;
  const pin: Pin = PINS[name];
  const { source } = pin;
  const version = exactVersion(range) ?? pin.version;
  const label = `installing ${name} ${exactVersion(range) ?? range}`;
  const run = async (command: Command, note = ""): Promise<void> => {
    const exit = await installer.install(label + note, command);
    if (exit.code !== 0) throw new Error(lastLines(exit.stderr || exit.stdout, 6) || `exit code ${exit.code}`);
  };

  const pip: Route = {
    name: "pip",
    async install(folder) {
      const python = await installer.get(PYTHON);
      const args = ["-m", "pip", "install", "--no-input", "--no-deps", "--only-binary=:all:", "--target", folder];
      const env = { PIP_REQUIRE_VIRTUALENV: "0", PIP_USER: "0" };
      await run({ program: python.path, args: [...args, name + range], cwd: folder, env });
      // pip calls the folder "bin" on every system.
      if (BIN !== "bin") renameSync(path.join(folder, "bin"), path.join(folder, BIN));
    },
  };
  const uv: Route = {
    name: "uv",
    async install(folder) {
      const { path: program } = await installer.get({ name: "uv" });
      const place = { program, cwd: folder, env: { ...uvEnvironment(installer.mode), ...pipIndex() } };
      const python = ("pypi" in source && source.runsOnPython) || ">=3.7";
      await run({ ...place, args: ["venv", "--no-project", "--allow-existing", "--python", python, folder] });
      const wanted = [name + range, ...packages, ...(isBare ? (pin.bare ?? []) : [])];
      await run({
        ...place,
        args: ["pip", "install", isBare ? "--no-deps" : "--compile-bytecode", "--python", folder, "--", ...wanted],
      });
    },
  };
  if ("pypi" in source) return [{ pip, uv }[source.pypi]];

  const npm: Route = {
    name: "npm",
    async install(folder) {
      const { path: program } = await installer.get(NPM);
      // On Windows it puts the programs into the prefix itself.
      const prefix = `--prefix=${BIN === "bin" ? folder : path.join(folder, BIN)}`;
      await run({
        program,
        args: ["install", "--global", "--ignore-scripts", prefix, `${name}@${version}`],
        cwd: folder,
      });
    },
  };
  if ("npm" in source) return [npm];

  const go = (goPackage: string): Route => ({
    name: "go install",
    async install(folder) {
      const { path: program } = await installer.get(GO);
      const build = { go: program, goPackage, bin: path.join(folder, BIN), isOptimised: !("isMostlyIdle" in source) };
      await goInstall(build, (command) =>
        run({ ...command, cwd: folder }, " from source, which takes some minutes once"),
      );
    },
  });
  const built = "go" in source ? [go(`${source.go(parseInt(version))}@v${version}`)] : [];
  const file = version === pin.version ? pin.release?.files[`${process.platform}-${process.arch}`] : undefined;
  if (!file || installer.mode !== "auto") return built;

  const host = (process.env.ZERO_CHECK_RELEASE_MIRROR || "https://github.com").replace(/\/+$/, "");
  const url = `${host}/${pin.release?.repository}/releases/download/v${version}/${file[0]}`;
  const release: Route = {
    name: "its release",
    async install(folder) {
      const { installRelease } = await import("./release.js");
      await installer.announce(label, () => installRelease(url, file[1], programIn(folder, name)));
    },
  };
  return [release, ...built];
}

/** Clears what would point uv at the user's own virtualenv, or change what it installs. */
export function uvEnvironment(mode: Settings["install"]): EnvChanges {
  return {
    ...without(/^UV_(FROZEN|LOCKED|SYSTEM_PYTHON|PROJECT|WORKING_DIR\w*)$/),
    ...without(/^UV_NO_(SYNC|DEV|EDITABLE|GROUP|DEFAULT_GROUPS|INSTALL_\w+)$/),
    VIRTUAL_ENV: undefined,
    CONDA_PREFIX: undefined,
    UV_NO_PROGRESS: "1",
    UV_NO_WRAP: "1",
    NO_COLOR: "1",
    // The Python that a workflow put on PATH comes before any that uv once downloaded.
    ...(Object.keys(process.env).some((name) => /^UV_(PYTHON_PREFERENCE|(NO_)?MANAGED_PYTHON)$/.test(name))
      ? {}
      : { UV_PYTHON_PREFERENCE: "system" }),
    ...(mode === "auto" ? {} : { UV_PYTHON_DOWNLOADS: "never" }),
  };
}

/** uv does not read pip's settings, which may be all that a machine with a mirror has. */
export function pipIndex(): EnvChanges {
  const { PIP_INDEX_URL, PIP_EXTRA_INDEX_URL, UV_DEFAULT_INDEX, UV_INDEX_URL, UV_EXTRA_INDEX_URL } = process.env;
  return {
    ...(PIP_INDEX_URL && !UV_DEFAULT_INDEX && !UV_INDEX_URL ? { UV_DEFAULT_INDEX: PIP_INDEX_URL } : {}),
    ...(PIP_EXTRA_INDEX_URL && !UV_EXTRA_INDEX_URL ? { UV_EXTRA_INDEX_URL: PIP_EXTRA_INDEX_URL } : {}),
  };
}
