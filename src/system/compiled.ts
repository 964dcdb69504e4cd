// Loads a CommonJS bundle and its chunks with V8's code cache, for which Node 20 has no switch.
import { existsSync, readFileSync, statSync } from "node:fs";
import Module from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { digest } from "../core/fingerprint.js";
import { newestFirst, readChecked, writeChecked } from "./checksummed-file.js";
import { removeQuietly } from "./cleanup.js";
import { cacheFolder } from "./store.js";

/** V8 compiles a function when it is first called, so a shorter run has little to keep. */
const SHORTEST_SECONDS = 1;
const FOLDER = "compiled";
const MOST_FILES = 40;
const MOST_BYTES = 32 * 1024 * 1024;

type Wrapper = (exports: object, require: unknown, module: object, file: string, folder: string) => void;

/** The scripts that had no usable code in the cache, by the file that is to hold it. */
const uncached = new Map<string, Script>();

export function requireCompiled(file: string): unknown {
  const shelved = placeFor(file);
  // Damaged code would crash V8.
  const cachedData = shelved === undefined ? undefined : readChecked(shelved, MOST_BYTES);

  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (shelved !== undefined && (!cachedData || script.cachedDataRejected)) {
    if (uncached.size === 0) process.once("exit", keep);
    uncached.set(shelved, script);
  }

  const [module, folder, builtIn] = [{ exports: {} }, path.dirname(file), Module.createRequire(file)];
  const load = (id: string): unknown =>
    /^\.\/\d+\.\w+\.js$/.test(id) ? requireCompiled(path.join(folder, id)) : builtIn(id);
  (script.runInThisContext() as Wrapper)(module.exports, load, module, file, folder);
  return module.exports;
}

/** Undefined for a user with no home. */
function placeFor(file: string): string | undefined {
  const { dev, ino, size, ctimeMs } = statSync(file);
  // V8 holds the code only against the source's length. Nor can a file in a checkout be given this name beforehand.
  const name = digest(file, dev, ino, size, ctimeMs, process.execPath, process.version);
  try {
    return path.join(cacheFolder(), FOLDER, name);
  } catch {
    return undefined;
  }
}

function keep(): void {
  try {
    // Only beside cached results, so that a command such as `plan` makes no cache.
    if (process.uptime() < SHORTEST_SECONDS || !existsSync(path.join(cacheFolder(), "results"))) return;
    for (const [shelved, script] of uncached) writeChecked(shelved, script.createCachedData());
    for (const { file } of newestFirst(path.join(cacheFolder(), FOLDER)).slice(MOST_FILES)) removeQuietly(file);
  } catch {
    // A cache that cannot be written only costs time.
  }
}
