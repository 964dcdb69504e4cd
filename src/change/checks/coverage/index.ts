// Gathers the facts of a change's lines from the tests that ran, and from planted faults.
import { plantsFaults } from "../../../config/coverage-settings.js";
import { settingsFor } from "../../../config/project.js";
import { coverageOutcome } from "../../../core/coverage-verdict.js";
import type { CoverageFacts, FileFacts, Obstacle } from "../../../core/coverage.js";
import { type Outcome, skipped, withCoverage } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { packOf } from "../../../packs/registry.js";
import type { Context } from "../../../runtime/context.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { homeOf } from "../../scope.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import type { ChangeCheck, ChangeContext } from "../check.js";
import { ChangedSource, unchangedAmong } from "./lines.js";
import { LEAVE_OUT, reachOf } from "./reach.js";
import { leftOutAmong, productFiles } from "./sources.js";
import { tryMutants } from "./trial.js";

export async function judgeCoverage(trees: TreeFactory, context: ChangeContext, check: ChangeCheck): Promise<Outcome> {
  const { settings, isElsewhere } = context;
  const ctx = context.taskContext(check);
  const { sources, unread, omitted, unexcused } = await changedSources(trees, ctx, context.parsed);
  const mayRun = sources.map((source) => runnersOf(source, trees.head.planned));
  const tasks = await trees.head.run((task) => !isElsewhere?.(task) && mayRun.some((runs) => runs(task)));
  const reached = sources.map((source, at) =>
    reachOf(
      source,
      tasks.filter((task) => mayRun[at]?.(task)),
      { elsewhere: switchedOff(source.path, ctx), isUnexcused: unexcused.has(source.path) },
    ),
  );

  const mutationBlocks = settings["mutation-blocks"];
  const facts: CoverageFacts = {
    files: [...reached.map((each) => each.facts), ...unread],
    omitted,
    mutants: plantsFaults(settings) ? await tryMutants(reached, trees, settings["mutation-seconds"]) : [],
    floor: settings["min-coverage"],
    mutationBlocks,
    isRequired: settings.require.includes("coverage"),
  };
  return settings.shard
    ? withCoverage(skipped("left to `merge`, which adds the shards up"), facts)
    : coverageOutcome(facts);
}

async function changedSources(
  { change: { files } }: TreeFactory,
  ctx: Context,
  parsed: ParsedFiles,
): Promise<{ sources: ChangedSource[]; unread: FileFacts[]; omitted: string[]; unexcused: Set<string> }> {
  const product = productFiles(files, ctx);
  const { omitted, unexcused } = await leftOutAmong(product, files, ctx);
  const own = product.filter(({ path }) => !omitted.has(path));
  // Code may have come from a file that is gone.
  const olds = own.length > 0 ? [...own, ...files.filter(({ after }) => after === undefined)].map(oldSide) : [];
  await parsed.load([...olds, ...own.map(newSide)]);
  const isOld = unchangedAmong(
    olds.flatMap((each) => parsed.of(each) ?? []),
    own.flatMap((each) => parsed.of(newSide(each)) ?? []),
  );
  const [sources, unread] = [[] as ChangedSource[], [] as FileFacts[]];
  for (const file of own.filter(({ oldText, newText }) => oldText !== newText)) {
    const [tree, pack] = [parsed.of(newSide(file)), packOf(file.path)];
    if (tree && pack) sources.push(new ChangedSource(file, tree, pack, isOld));
    else {
      const reason = parsed.unread.get(file.path) ?? "zero-check cannot parse it";
      const obstacle = { reason, remedy: `Fix its syntax, if that is wrong. ${LEAVE_OUT}` };
      unread.push({ path: file.path, stretches: [], ran: [], idle: [], isLoaded: false, obstacle });
    }
  }
  return { sources: sources.filter(({ nodes }) => nodes.size > 0), unread, omitted: [...omitted], unexcused };
}

function switchedOff(file: string, { repo, settings }: Context): Obstacle | undefined {
  return settingsFor(settings, homeOf(file, repo)).off?.includes("tests")
    ? { reason: "its project's tests are switched off", remedy: "Let zero-check run the tests itself." }
    : undefined;
}

/** The tests in the file's language. Commands of the user's count only where they stand in for its project's runner. */
function runnersOf({ path, pack }: ChangedSource, planned: readonly TaskRef[]): (task: TaskRef) => boolean {
  const isOwn = ({ check, ecosystem }: TaskRef): boolean => check === "tests" && ecosystem === pack.ecosystem.name;
  const hasRunner = planned.some((task) => isOwn(task) && isWithin(path, task.folder));
  return (task) => isOwn(task) || (!hasRunner && task.check === "tests" && task.ecosystem === undefined);
}
