// The pipeline of `merge`: the inputs, the verdict and the report files.
import path from "node:path";
import type { PartialSettings } from "../../config/settings.js";
import type { RawSettings } from "../../config/sources.js";
import { UsageError } from "../../core/errors.js";
import { listed } from "../../core/text.js";
import { readBytes } from "../../system/files.js";
import { realPath } from "../../system/tree.js";
import { explained } from "../explained.js";
import {
  clearOutputs,
  filesOf,
  type NamedOutputs,
  type Outputs,
  outputsOf,
  prepareOutputs,
  writeOutputs,
} from "../outputs.js";
import { type Finished, loadSettings } from "../run.js";
import { combine, ledgerOfAll } from "./combine.js";
import { type FoundFile, locate, readSources, type ShardFile } from "./sources.js";
import { parseResults, validate } from "./validate.js";

export interface MergeRequest {
  /** Whose .zero-check.toml says where the reports go. It need not exist. */
  folder: string;
  /** Reads the flags or inputs. It is called late, so that a bad one still removes an earlier run's results. */
  given(): PartialSettings;
  outputs: NamedOutputs;
  /** Files, folders and globs. */
  paths: readonly string[];
  /** Gets results from elsewhere than the disk. */
  download?(): Promise<ShardFile[]>;
  /** The address of this version's docs/rules.md, where it has one. */
  rulesPage?: string;
  /** The commits that the verdict is asked for, where that is known. */
  commits?: readonly string[];
}

export interface Merged extends Finished {
  /** The shards' flags or inputs, which repeat the run on one machine. */
  raw: RawSettings;
}

export async function mergeShards(request: MergeRequest): Promise<Merged> {
  const root = path.resolve(request.folder);
  let inputs = request.paths.map((given) => ({ given, located: locate(given) }));
  const clear = (outputs: Outputs): void => {
    inputs = inputs.map(({ given, located }) => ({ given, located: lessOutputs(located, outputs) }));
    clearOutputs(outputs, root);
  };
  clear(outputsOf(request.outputs, root));
  const given = request.given();
  // In silence, `strict` here would seem to apply.
  const misplaced = Object.keys(given).filter((name) => !["output", "sarif", "junit"].includes(name));
  if (misplaced.length > 0)
    throw new UsageError(`merge takes its settings from the shards. Set ${listed(misplaced)} there, and not here.`);
  const settings = loadSettings(root, given);
  clear(settings);
  prepareOutputs(settings);

  const sources = inputs.flatMap((input) => readSources(input.given, input.located));
  const validated = validate([...sources, ...((await request.download?.()) ?? [])], request.commits);
  const ledger = ledgerOfAll(validated);
  const results = await explained(combine(validated, ledger), request.rulesPage);
  const prefix = validated.first?.shard.folder ?? ".";
  await writeOutputs(results, settings, prefix, ledger);
  return { results, settings, prefix, raw: validated.first?.shard.flags ?? {} };
}

/** A folder may hold an earlier merge's reports, which are replaced. Any other input is never written over. */
function lessOutputs(located: readonly FoundFile[], outputs: Outputs): FoundFile[] {
  const targets = filesOf(outputs).map(realPath);
  return located.filter(({ file, isNamed }) => {
    if (!targets.includes(realPath(file))) return true;
    const results = parseResults(readBytes(file, Infinity) ?? Buffer.of());
    const isEarlier = typeof results === "string" ? realPath(file) !== realPath(outputs.output) : !results.shard;
    if (isEarlier && !isNamed) return false;
    throw new UsageError(
      `${file} is one of the results to merge, so no report is written over it. Name another file with \`output\`, \`sarif\` or \`junit\`.`,
    );
  });
}
