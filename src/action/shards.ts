// How the jobs of a sharded run find each other: by the names of their artifacts.
import { digest } from "../core/fingerprint.js";
import { join } from "../core/paths.js";
import { parseShard, shardName } from "../core/shard.js";
import { type Inputs, readSettingInputs } from "./inputs.js";
import { type Leg, legOf } from "./leg.js";

/** What the input `merge` asks for: no merge, this run's artifacts (no paths), or results that are on the disk. */
export function pathsToMerge({ merge }: Inputs): string[] | undefined {
  if (merge === undefined || /^false$/i.test(merge)) return undefined;
  // A comma inside braces belongs to a glob.
  return /^true$/i.test(merge) ? [] : (merge.match(/(?:\{[^}]*\}|[^\s,])+/g) ?? [merge]);
}

/** The input `shard`, if this job is one. A merge never is, so it still posts that it was given the setting. */
export function shardOf(inputs: Inputs): string | undefined {
  return pathsToMerge(inputs) ? undefined : readSettingInputs().shard?.toString();
}

/** The start of the names. It leaves out the job and the matrix, which the shards do not share with the merge. */
function stemOf(inputs: Inputs): string {
  const { artifact } = legOf({ ...inputs, matrix: undefined, path: join(inputs.path) }, "");
  return `${artifact}-shard-`;
}

/** The names of one shard's job. The matrix stays in the key, so that a doubled shard cannot replace its twin. */
export function shardLeg(inputs: Inputs, setting: string): Leg {
  const shard = parseShard(setting);
  const leg = legOf(inputs);
  if (!shard) return leg;
  const attempt = Number(process.env.GITHUB_RUN_ATTEMPT) || 1;
  return {
    ...leg,
    title: `${inputs.name ?? "zero-check"}, ${shardName(shard)}`,
    artifact: `${stemOf(inputs)}${shard.index}-of-${shard.count}-${digest(leg.marker).slice(0, 8)}-try${attempt}`,
  };
}

/** Of a run's artifacts, those of the shards. Where a job was run again, only its last attempt counts. */
export function shardArtifacts(inputs: Inputs, names: readonly string[]): string[] {
  const stem = stemOf(inputs);
  const found = [...new Set(names)].sort().flatMap((name) => {
    const [, job, attempt] = /^(\d+-of-\d+-\w{8})-try(\d+)(-\w+)?$/.exec(name.slice(stem.length)) ?? [];
    return name.startsWith(stem) && job ? { name, job, attempt: Number(attempt) } : [];
  });
  return found
    .filter(({ job, attempt }) => !found.some((other) => other.job === job && other.attempt > attempt))
    .map(({ name }) => name);
}
