// Keeps every file's fate for `explain`. results.json names only the first few of each kind.
import path from "node:path";
import { z } from "zod";
import { type Ledger, ledgerSchema } from "../core/census.js";
import { digest } from "../core/fingerprint.js";
import { type Results, resultsSchema } from "../core/results.js";
import { parseJsonc } from "../formats/jsonc.js";
import { readText, writeWhole } from "../system/files.js";
import { cacheFolder } from "../system/store.js";
import { OWN_FOLDER } from "../system/tree.js";

/** Beside results.json in our own folder. In any other, a second file would be the user's to clean up. */
export const ledgerFile = (output: string): string =>
  path.basename(path.dirname(output)) === OWN_FOLDER
    ? `${output}.census`
    : path.join(cacheFolder(), "work", `census-${digest(output)}`);

export function keepLedger(files: Ledger, output: string, results: string): void {
  try {
    writeWhole(ledgerFile(output), JSON.stringify({ results: digest(results), files }));
  } catch {
    // Only `explain` needs it, and says so when it is not there.
  }
}

/** Undefined unless it is of the run that wrote `output`. */
export function keptLedger(output: string): Ledger | undefined {
  const [results, text] = [readText(output, Infinity), readText(ledgerFile(output), Infinity)];
  const kept = z.object({ results: z.string(), files: ledgerSchema }).safeParse(parseJsonc(text ?? "")).data;
  return results !== undefined && kept?.results === digest(results) ? kept.files : undefined;
}

/** The explanations in the results at `output`. */
export function keptRules(output: string | undefined): Results["rules"] {
  const text = (output && readText(output, Infinity)) ?? "";
  return z.object({ rules: resultsSchema.shape.rules }).safeParse(parseJsonc(text)).data?.rules;
}
