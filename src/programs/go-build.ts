// How a tool is built from its Go source.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onExit, removeQuietly } from "../system/cleanup.js";
import { without } from "../system/environment.js";
import { type Command, execute } from "../system/process.js";
import { cacheFolder } from "../system/store.js";

const PREFIX = "go-build-";
const ABANDONED_MS = 24 * 3600 * 1000;

let shared: string | undefined;
let building = 0;

function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** Sources and objects are fifty times the size of the program, and of no use once it is built. A run's builds share them. */
function workFolder(): string {
  const home = path.join(cacheFolder(), "work");
  mkdirSync(home, { recursive: true });
  for (const left of readdirSync(home).flatMap((name) => (name.startsWith(PREFIX) ? path.join(home, name) : [])))
    if (Date.now() - (statSync(left, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_MS) removeQuietly(left);
  // A build that was cut short, as by the hook's deadline, is taken up by one later run.
  const [own, unfinished] = [mkdtempSync(path.join(home, PREFIX)), path.join(home, `${PREFIX}unfinished`)];
  const folder = path.join(own, "caches");
  moved(unfinished, folder);
  onExit(() => {
    if (building > 0) moved(folder, unfinished);
    removeQuietly(own);
  });
  return folder;
}

interface Build {
  go: string;
  goPackage: string;
  bin: string;
  isOptimised: boolean;
}

/** Puts the program into `bin`. A cache that the user's variables name is theirs to keep, and is used. */
export async function goInstall(build: Build, run: (command: Omit<Command, "cwd">) => Promise<void>): Promise<void> {
  const { go: program, goPackage, bin, isOptimised } = build;
  const own = (name: string): string => process.env[name] || path.join((shared ??= workFolder()), name);
  const proxy = await execute({ program, args: ["env", "GOPROXY"], cwd: tmpdir(), isPlain: true }, 30);
  const env = {
    ...without(/^GO(OS|ARCH)$/),
    GOBIN: bin,
    // The tool may need a newer Go than the project does, which the module proxy then serves.
    GOTOOLCHAIN: "auto",
    GOWORK: "off",
    GOFLAGS: "-buildvcs=false -trimpath",
    CGO_ENABLED: "0",
    GOCACHE: own("GOCACHE"),
    // With no proxy, only what Go already holds can be built.
    ...(proxy.stdout.trim() === "off" ? {} : { GOMODCACHE: own("GOMODCACHE") }),
    // The compiler otherwise spends much of its time collecting garbage.
    GOGC: "400",
  };
  const flags = [`-gcflags=all=-dwarf=false${isOptimised ? "" : " -N -l"}`, "-ldflags=-s -w", "-modcacherw"];
  building += 1;
  await run({ program, args: ["install", ...flags, goPackage], env }).finally(() => (building -= 1));
}
