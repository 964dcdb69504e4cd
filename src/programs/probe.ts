import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { lines } from "../core/text.js";
import { candidates, isExecutable, which } from "../system/environment.js";
import { execute } from "../system/process.js";
import { isToolchain, type Program, type ProgramRequirement, type Toolchain } from "./program.js";

const SECONDS = 30;
// A flag in GOFLAGS that go does not know would stop even `go version`, so this is one that every release knows.
// An empty value would let the stored one through.
const QUIET = { SEMGREP_ENABLE_VERSION_CHECK: "0", SEMGREP_SEND_METRICS: "off", GOFLAGS: "-p=1" };

function waysToCall(need: ProgramRequirement): Omit<Toolchain, "name" | "step"> {
  return isToolchain(need) ? need : { commands: [need.name], versionArgs: ["--version"] };
}

/** The program on PATH, provided that it starts. */
export async function onPath(need: ProgramRequirement): Promise<Program | undefined> {
  const { commands, versionArgs, tellsPath } = waysToCall(need);
  for (const path of commands.flatMap((command) => which(command) ?? [])) {
    if (realpathSync(path) === process.execPath) return { path, version: process.versions.node };
    const printed = await output(path, versionArgs);
    if (printed === undefined) continue;
    // A version manager's shim takes longer than a small script does. What it leads to may need a wrapper, so is tried.
    const own = (tellsPath && lines(printed)[1]) || path;
    const isDirect = own !== path && isExecutable(own) && (await output(own, versionArgs)) !== undefined;
    return { path: isDirect ? own : path, version: versionIn(printed) ?? (await goBuildVersion(path)) };
  }
  return undefined;
}

/** Why a program that is on PATH was passed over. Undefined when there is none. */
export async function unusable(need: ProgramRequirement): Promise<string | undefined> {
  const { commands, versionArgs } = waysToCall(need);
  const present = commands.flatMap((command) => candidates(command)).filter((file) => existsSync(file));
  const path = present.find(isExecutable);
  if (path === undefined) return present[0] && `${present[0]} is not executable`;
  const printed = await output(path, versionArgs);
  if (printed === undefined) return `${path} does not start`;
  return `${path} is of ${versionIn(printed) ? `version ${versionIn(printed)}` : "an unknown version"}, which does not suit`;
}

export async function versionOf(path: string): Promise<string | undefined> {
  return versionIn((await output(path, ["--version"])) ?? "");
}

function versionIn(printed: string): string | undefined {
  return /\d+\.\d+(?:\.\d+)?/.exec(printed.replace(/built with.*/s, ""))?.[0];
}

/** A tool made by `go install` may not know its own version, but Go recorded it in the file. */
async function goBuildVersion(path: string): Promise<string | undefined> {
  const go = which("go");
  return go && /^\tmod\t\S+\tv(\d+\.\d+\.\d+)\t/m.exec((await output(go, ["version", "-m", path])) ?? "")?.[1];
}

async function output(program: string, args: readonly string[]): Promise<string | undefined> {
  const exit = await execute({ program, args, cwd: tmpdir(), env: QUIET, isPlain: true }, SECONDS);
  return exit.code === 0 ? exit.stdout + exit.stderr : undefined;
}
