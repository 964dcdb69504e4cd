// How a tool is built from its Go source.
import { mkdirSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { onExit, removeQuietly } from "../system/cleanup.js";
import { type EnvChanges, without } from "../system/environment.js";
import { cacheFolder } from "../system/store.js";

const PREFIX = "go-build-";
const ABANDONED_MS = 24 * 3600 * 1000;

let shared: string | undefined;

/** Sources and objects are fifty times the size of the program, and of no use once it is built. A run's builds share them. */
function workFolder(): string {
  const home = path.join(cacheFolder(), "work");
  mkdirSync(home, { recursive: true });
  for (const left of readdirSync(home).flatMap((name) => (name.startsWith(PREFIX) ? path.join(home, name) : [])))
    if (Date.now() - (statSync(left, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_MS) removeQuietly(left);
  const folder = mkdtempSync(path.join(home, PREFIX));
  onExit(() => removeQuietly(folder));
  return folder;
}

/** Puts the program into `bin`. A cache that the user's variables name is theirs to keep, and is used. */
export function goInstall(goPackage: string, bin: string, isOptimised: boolean): { args: string[]; env: EnvChanges } {
  const own = (name: string): string => process.env[name] || path.join((shared ??= workFolder()), name);
  return {
    args: ["install", `-gcflags=all=-dwarf=false${isOptimised ? "" : " -N -l"}`, "-ldflags=-s -w", goPackage],
    env: {
      ...without(/^GO(OS|ARCH)$/),
      GOBIN: bin,
      // The tool may need a newer Go than the project does, which the module proxy then serves.
      GOTOOLCHAIN: "auto",
      GOWORK: "off",
      GOFLAGS: "-buildvcs=false -modcacherw",
      CGO_ENABLED: "0",
      GOCACHE: own("GOCACHE"),
      GOMODCACHE: own("GOMODCACHE"),
      // The compiler otherwise spends much of its time collecting garbage.
      GOGC: "400",
    },
  };
}
