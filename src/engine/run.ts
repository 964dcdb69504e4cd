import { bookOf } from "../cache/book.js";
import { parseConfig, readConfigText } from "../config/file.js";
import type { Layer, Settings } from "../config/settings.js";
import { mergeSettings, type Spelt } from "../config/sources.js";
import type { Repository } from "../core/repository.js";
import type { Results } from "../core/results.js";
import { parseShard } from "../core/shard.js";
import { discover } from "../ecosystems/discover.js";
import type { Progress } from "../runtime/progress.js";
import { Site } from "../runtime/task-context.js";
import { Workshop } from "../runtime/workshop.js";
import { readTree, resolveRoot } from "../system/tree.js";
import { assemble } from "./assemble.js";
import { againstBase } from "./compare.js";
import { clearOutputs, type NamedOutputs, outputsOf, ownPaths, prepareOutputs, writeOutputs } from "./outputs.js";
import { performAll } from "./perform.js";
import { checkProjectSettings, planTasks, type Task } from "./plan.js";
import { performWithCache } from "./recall.js";
import { withoutRepeats } from "./repeats.js";
import { type Circumstances, standingOf } from "./standing.js";

export interface Request extends Circumstances {
  folder: string;
  /** Reads the flags or inputs. It is called late, so that a bad one still removes an earlier run's results. */
  given(): Layer;
  outputs: NamedOutputs;
  /** All the flags or inputs, as written. A shard records them, so that `merge` can say how to repeat the run. */
  spelt?: Spelt;
  progress: Progress;
  /** The top of the repository, for when git cannot tell. */
  top?: string;
  /** Gives the file that holds cached results, if any may be used. Default: this checkout's, in the cache folder. */
  book?(): Promise<string | undefined>;
  /** The verdict decides a merge, so tests are run afresh. */
  isGate?: boolean;
}

export interface Survey {
  settings: Settings;
  repo: Repository;
  tasks: Task[];
}

export interface Finished {
  results: Results;
  settings: Settings;
  /** The checked folder's path from the top of its repository. */
  prefix: string;
}

export function loadSettings(root: string, given: Layer): Settings {
  return mergeSettings(root, given, parseConfig(readConfigText(root) ?? ""));
}

export async function survey(root: string, settings: Settings, top?: string, written = settings): Promise<Survey> {
  const repo = discover(await readTree(root, ownPaths(settings), top), settings);
  checkProjectSettings(repo, written);
  return { settings, repo, tasks: planTasks(repo, settings) };
}

/** The whole pipeline: settings, discovery, the plan, the tools, the verdict and the report files. */
export async function runChecks(request: Request): Promise<Finished> {
  clearOutputs(outputsOf(request.outputs, request.folder), request.folder);
  const root = resolveRoot(request.folder);
  const given = request.given();
  const own = loadSettings(root, given);
  clearOutputs(own, root);
  prepareOutputs(own);

  const standing = await standingOf(root, given, own, request);
  const { settings, record } = standing;
  // The base's file may name a project that the change removes. It is the head's that must be right.
  const surveyed = await survey(root, settings, request.top, own);
  const repo = { ...surveyed.repo, commits: record && `${record.commit}..HEAD` };
  const shard = parseShard(settings.shard);
  const part = shard && (await (await import("./shards/part.js")).partOf(shard, surveyed, standing, request.spelt));
  const site = new Site(new Workshop(settings, request.progress), repo, settings);
  let results: Results;
  try {
    const book = settings.cache ? await (request.book?.() ?? bookOf(root)) : undefined;
    const { tasks } = part ?? surveyed;
    const performed = withoutRepeats(
      await (book
        ? performWithCache(site, tasks, { file: book, reusesTests: !request.isGate })
        : performAll(site, tasks)),
    );
    const { reported, secrets } = await (part?.againstBase ?? againstBase)(site, standing, performed);
    results = assemble(repo, settings, reported, secrets, record);
    if (part) results = part.finish(results);
  } finally {
    site.close();
  }
  await writeOutputs(results, settings, repo.prefix);
  return { results, settings, prefix: repo.prefix };
}
