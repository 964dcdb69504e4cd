// Decides which of the results that arrived are the shards of one run, and says what is wrong with the rest.
import { hasTrait } from "../../core/checks.js";
import { type Results, resultsSchema, type ShardRecord } from "../../core/results.js";
import { shardName } from "../../core/shard.js";
import { blocks, checksOf } from "../../core/state.js";
import { clip, listed } from "../../core/text.js";
import { VERSION } from "../../core/version.js";
import { decodeText } from "../../formats/text.js";
import type { ShardFile } from "./sources.js";

export interface Arrived {
  name: string;
  results: Results;
  shard: ShardRecord;
}

export interface Problem {
  reason: string;
  remedy: string;
}

export interface Validated {
  /** The shard whose run the others were held against. Absent when none could be used. */
  first?: Arrived;
  /** The shards that count, by their index. */
  shards: Map<number, Arrived>;
  problems: Problem[];
}

const RUN_AGAIN = "See in that shard's log why it left no whole results.json, run it again, and merge again.";
const ONE_COMMIT =
  "Run every shard on the same commit. Name in .gitignore what a build or a test writes to the checkout.";
const ONE_SETUP = "Give every shard the same settings and the same zero-check, and run them all again.";

export function parseResults(
  bytes: Buffer,
): Results | "is empty" | "is cut off, or is not JSON" | "is not a results.json" {
  try {
    const text = decodeText(bytes);
    if (text.trim() === "") return "is empty";
    return resultsSchema.safeParse(JSON.parse(text)).data ?? "is not a results.json";
  } catch {
    return "is cut off, or is not JSON";
  }
}

function read(source: ShardFile): Arrived | Problem {
  const { name } = source;
  const results = "bytes" in source ? parseResults(source.bytes) : source.trouble;
  if (typeof results === "string")
    return { reason: `${name} ${results}`, remedy: "bytes" in source ? RUN_AGAIN : `Check that path. ${RUN_AGAIN}` };
  const { shard } = results;
  if (!shard) {
    return {
      reason: `${name} is not a shard's results (it says: ${clip(results.reason, 120)})`,
      remedy: "Merge only the results of runs that had `shard` set.",
    };
  }
  const arrived = { name, results, shard };
  if (!isConsistent(results)) return { reason: `${label(arrived)} contradicts itself`, remedy: RUN_AGAIN };
  return isWhole(arrived)
    ? arrived
    : { reason: `${label(arrived)} lacks tasks that were its to run`, remedy: RUN_AGAIN };
}

const label = ({ name, shard }: Arrived): string => `${shardName(shard)} (${name})`;

/** Whether it reports just the tasks that its own plan gives it. */
function isWhole({ results, shard }: Arrived): boolean {
  const planned = shard.tasks.filter((task) => task.shard === shard.index && !hasTrait(task.check, "judgesChange"));
  const reported = checksOf(results)
    .filter(([check]) => !hasTrait(check, "judgesChange"))
    .flatMap(([check, { tasks }]) => tasks.map((task) => ({ ...task, check })));
  const names = (tasks: readonly Omit<ShardRecord["tasks"][number], "shard">[]): string =>
    JSON.stringify(tasks.map(({ check, tool, project }) => [check, tool, project]).sort());
  return shard.index <= shard.count && names(planned) === names(reported);
}

/** Whether each check that failed has a task to show for it, and each finding that blocks has failed its task. */
const isConsistent = (results: Results): boolean =>
  checksOf(results).every(
    ([, { status, tasks }]) =>
      (status === "failed") === tasks.some((task) => task.status === "failed") &&
      tasks.every((task) => task.status === "failed" || !task.findings.some(blocks)),
  );

const short = (commit: string | undefined): string => commit?.slice(0, 12) ?? "none";

/** What the shards of one run have in common, the likeliest cause of a difference first. */
const COMMON: { of(each: Arrived): unknown; differs(odd: Arrived, usual: Arrived): string; remedy: string }[] = [
  {
    of: ({ shard }) => shard.commit,
    differs: (odd, usual) => `is from another commit: ${short(odd.shard.commit)}, not ${short(usual.shard.commit)}`,
    remedy: ONE_COMMIT,
  },
  {
    of: ({ shard }) => shard.uncommitted?.digest,
    differs(odd, usual) {
      const [these, those] = [odd.shard.uncommitted?.files ?? [], usual.shard.uncommitted?.files ?? []];
      const all = [...new Set([...these, ...those])];
      const onOneSide = all.filter((file) => these.includes(file) !== those.includes(file));
      return `had other uncommitted changes, among ${listed(onOneSide.length > 0 ? onOneSide : all, 3)}`;
    },
    remedy: ONE_COMMIT,
  },
  {
    of: ({ results }) => results.base?.commit,
    differs: (odd, usual) =>
      `had another base: ${short(odd.results.base?.commit)}, not ${short(usual.results.base?.commit)}`,
    remedy: "Give every shard the same `base`, and see in each log that it could be fetched.",
  },
  {
    of: ({ results }) => [results.base?.approval, results.base?.config],
    differs: () => "differs in whether the change was approved",
    remedy: "Run all the shards again.",
  },
  {
    of: ({ shard }) => shard.count,
    differs: (_, usual) => `is from another plan, not the one in ${usual.shard.count} shards`,
    remedy: ONE_SETUP,
  },
  {
    of: ({ shard, results }) => [shard.settings, shard.policy.strict, Object.keys(results.checks).sort()],
    differs: () => "is from another plan: its settings differ",
    remedy: ONE_SETUP,
  },
  {
    of: ({ shard }) => [shard.folder, shard.plan, shard.tasks, shard.whole],
    differs: () => "is from another plan: its folder or its tasks differ",
    remedy: ONE_SETUP,
  },
];

/** With `commits`, a shard must be of one of them. */
export function validate(sources: readonly ShardFile[], commits?: readonly string[]): Validated {
  const problems: Problem[] = [];
  const candidates = sources.map(read).flatMap((each) => {
    const problem = "shard" in each ? foreign(each, commits) : each;
    if (problem) problems.push(problem);
    return "shard" in each && !problem ? { ...each, traits: COMMON.map((it) => JSON.stringify([it.of(each)])) } : [];
  });
  const unlike = (a: readonly string[], b: readonly string[]): number => a.findIndex((trait, at) => trait !== b[at]);
  // The run is the one that most of them belong to, so that the odd one is the one named.
  const runs = new Map<string, typeof candidates>();
  for (const each of candidates.sort((a, b) => a.shard.index - b.shard.index))
    runs.set(each.traits.join(), [...(runs.get(each.traits.join()) ?? []), each]);
  const [run = []] = [...runs.values()].sort((a, b) => b.length - a.length);
  const [first] = run;
  const shards = new Map<number, Arrived>();
  if (!first) return { shards, problems };

  for (const each of candidates) {
    const trait = COMMON[unlike(each.traits, first.traits)];
    if (trait) problems.push({ reason: `${label(each)} ${trait.differs(each, first)}`, remedy: trait.remedy });
  }
  const { count } = first.shard;
  const missing: string[] = [];
  for (let index = 1; index <= count; index += 1) {
    const [one, ...more] = run.filter(({ shard }) => shard.index === index);
    if (one && more.length === 0) shards.set(index, one);
    else if (one) {
      problems.push({
        reason: `${shardName(one.shard)} is doubled, in ${listed(
          [one, ...more].map(({ name }) => name),
          3,
        )}`,
        remedy:
          "Give each job its own `shard`, and merge each one's results once. Two sharded runs in one workflow need a `name` each.",
      });
    } else if (!candidates.some(({ shard }) => shard.index === index && shard.count === count))
      missing.push(`${index}/${count}`);
  }
  if (missing.length > 0) {
    const reason = missing.length > 1 ? `shards ${listed(missing)} are missing` : `shard ${listed(missing)} is missing`;
    problems.unshift({ reason, remedy: RUN_AGAIN });
  }
  return { first, shards, problems };
}

function foreign(each: Arrived, commits: readonly string[] | undefined): Problem | undefined {
  const { version, commit } = each.shard;
  if (version !== VERSION)
    return { reason: `${label(each)} is from zero-check ${version}, not ${VERSION}`, remedy: ONE_SETUP };
  if (!commits?.length || commit === undefined || commits.includes(commit)) return undefined;
  return {
    reason: `${label(each)} is from another commit: ${short(commit)}, not ${short(commits[0])}`,
    remedy: "Have the shards check out the event's commit, or check out theirs in this job too.",
  };
}
