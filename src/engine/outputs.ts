import { randomUUID } from "node:crypto";
import { existsSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { CONFIG_FILE } from "../config/file.js";
import type { Settings } from "../config/settings.js";
import { DEFAULT_OUTPUT } from "../config/shared-settings.js";
import type { Ledger } from "../core/census.js";
import { codeOf, messageOf, UsageError } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import type { Results } from "../core/results.js";
import { searchableText } from "../formats/text.js";
import { removeQuietly } from "../system/cleanup.js";
import { readBytes, readText, writeWhole } from "../system/files.js";
import { linkAbove } from "../system/links.js";
import { cacheFolder } from "../system/store.js";
import { OWN_FOLDER } from "../system/tree.js";
import { keepLedger, ledgerFile } from "./ledger-file.js";

export type Outputs = Pick<Settings, "output" | "sarif" | "junit">;

export const filesOf = ({ output, sarif, junit }: Outputs): string[] =>
  [output, sarif, junit].filter((file) => file !== undefined);

/** What zero-check itself writes, and so neither checks nor takes for a change. */
export const ownPaths = (outputs: Outputs): string[] => [
  ...filesOf(outputs),
  ledgerFile(outputs.output),
  cacheFolder(),
];

/** As the flags or inputs spell them, relative to the working folder. */
export type NamedOutputs = Partial<Record<keyof Outputs, string | boolean>>;

/** Where a run's reports go. The file is read loosely, since the rest of it may be what breaks this run. */
export function outputsOf(named: NamedOutputs, folder: string): Outputs {
  const top = readText(path.join(folder, CONFIG_FILE), LIMITS.config)?.split(/^[ \t]*\[/m, 1)[0] ?? "";
  const placeOf = (name: keyof Outputs): string | undefined => {
    const given = named[name];
    if (typeof given === "string" && given.trim() !== "") return path.resolve(given.trim());
    const written = new RegExp(String.raw`^[ \t]*["']?${name}["']?\s*=\s*(["'])(.+?)\1`, "m").exec(top)?.[2];
    return written && path.resolve(folder, written);
  };
  return {
    output: placeOf("output") ?? path.resolve(folder, DEFAULT_OUTPUT),
    sarif: placeOf("sarif"),
    junit: placeOf("junit"),
  };
}

/** Removes an earlier run's reports before anything can break, so that none outlives this run. `root` is the checked folder. */
export function clearOutputs(outputs: Outputs, root: string): void {
  const files = filesOf(outputs);
  // One that is refused must not keep the others in place.
  const refusals = files.flatMap((file) => {
    try {
      clear(file, root);
      return [];
    } catch (error) {
      return error as Error;
    }
  });
  if (refusals[0]) throw refusals[0];
  removeQuietly(ledgerFile(outputs.output));
  if (new Set(files).size < files.length) throw new UsageError("output, sarif and junit must be different files.");
}

function clear(file: string, root: string): void {
  const link = linkAbove(path.resolve(root), file);
  if (link)
    throw new UsageError(
      `${link} is a link, and no report is written through one. Remove it, or name another place with \`output\`.`,
    );
  if (!existsSync(file)) return;
  refuseOthers(file);
  explained(file, () => rmSync(file, { force: true }), "is from an earlier run, and cannot be removed");
}

const OWN_REPORTS = [
  /^\{\s*"schema_version":\s*1,\s*"overall":\s*"(passed|failed)",\s*"inconclusive":/,
  /"driver":\s*\{\s*"name":\s*"zero-check"/,
  /^<\?xml[^>]*>\s*<testsuites name="zero-check"/,
];

/** Whether zero-check wrote these bytes. Another tool's JSON, SARIF or JUnit is someone's work, whatever its name. */
export function isOwnReport(bytes: Buffer): boolean {
  const start = searchableText(bytes.subarray(0, 400));
  return OWN_REPORTS.some((pattern) => pattern.test(start));
}

function refuseOthers(file: string): void {
  // Another run may remove the file at any moment.
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isFile() === false) throw new UsageError(`${file} is not a plain file. Name a file for the report.`);
  if (!stats?.size || path.basename(path.dirname(file)) === OWN_FOLDER) return;
  const bytes = readBytes(file, Infinity);
  if (bytes ? !isOwnReport(bytes) : existsSync(file))
    throw new UsageError(
      `${file} exists and is not a report of zero-check's, so it is not overwritten. Name another file.`,
    );
}

/** Fails now, and not after the last test, when a report could not be written. */
export function prepareOutputs(outputs: Outputs): void {
  for (const file of filesOf(outputs)) {
    explained(file, () => {
      const [folder, trial] = [path.dirname(file), `${file}.${randomUUID()}.tmp`];
      const ignores = path.join(folder, ".gitignore");
      if (path.basename(folder) === OWN_FOLDER && !existsSync(ignores)) writeWhole(ignores, "*\n");
      // An empty file fits on a full disk.
      writeWhole(trial, "\n");
      rmSync(trial);
    });
  }
}

/** results.json comes last, so that it exists only when every report does. */
export async function writeOutputs(results: Results, outputs: Outputs, prefix: string, ledger?: Ledger): Promise<void> {
  // A test or a command may have written one of them since the run began.
  filesOf(outputs).forEach(refuseOthers);
  const write = (file: string, text: string): void => explained(file, () => writeWhole(file, text));
  if (outputs.sarif) write(outputs.sarif, (await import("../report/sarif.js")).sarif(results, prefix));
  if (outputs.junit) write(outputs.junit, (await import("../report/junit.js")).junit(results, prefix));
  const text = `${JSON.stringify(results, undefined, 2)}\n`;
  if (ledger) keepLedger(ledger, outputs.output, text);
  write(outputs.output, text);
}

function explained(file: string, action: () => void, trouble = "cannot be written"): void {
  try {
    action();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw new UsageError(`The report ${file} ${trouble} (${messageOf(error)}). Name another place with \`output\`.`);
  }
}
