// Tries each mutant in one scratch tree, within the time for all of them.
import type { MutantFacts, Obstacle } from "../../../core/coverage.js";
import { type Outcome, outcomeOf } from "../../../core/outcome.js";
import { matchesAny } from "../../../core/patterns.js";
import { blocks } from "../../../core/state.js";
import { clip, oneLine } from "../../../core/text.js";
import { PACKS } from "../../../packs/registry.js";
import { edited } from "../../../packs/syntax.js";
import { memo } from "../../../runtime/resources.js";
import type { TaskOutcome, TreeFactory } from "../../tree-factory.js";
import type { ChangedSource } from "./lines.js";
import { type Mutant, mutantsOf } from "./mutants.js";
import { LEAVE_OUT, type Reach, type Reached } from "./reach.js";
import { ScratchTree, selected } from "./scratch-tree.js";

/** A mutant hangs when it takes this many times as long as the unmutated tests, and these seconds more. */
const [SLOWDOWN, GRACE_SECONDS] = [3, 5];
/** It parses in no language. */
const RUIN = "\n)(\n";

const OUT_OF_TIME: Obstacle = { reason: "the time ran out", remedy: "Raise `mutation-seconds`, or split the change." };
const NOT_LOADED: Obstacle = {
  reason: "the tests do not load it from a copy of the repository",
  remedy: `Add a test that uses it, or have the tests load the source beside them and not a build or an installed copy. ${LEAVE_OUT}`,
};

type Result = Pick<MutantFacts, "fate" | "tests" | "isExact" | "obstacle">;
interface Planned {
  mutant: Mutant;
  source: ChangedSource;
  reach: Reach[];
}

const unreached = (obstacle: Obstacle): Result => ({ fate: "not reached", tests: 0, isExact: false, obstacle });

export async function tryMutants(all: readonly Reached[], trees: TreeFactory, seconds: number): Promise<MutantFacts[]> {
  const planned = all.flatMap(({ source, byLine }) =>
    mutantsOf(source).flatMap((mutant) => {
      const reach = byLine.get(mutant.line) ?? [];
      return reach.length > 0 ? { mutant, source, reach } : [];
    }),
  );
  const trial = new Trial(new ScratchTree(trees, seconds), planned);
  const facts: MutantFacts[] = [];
  for (const each of planned) {
    const result = await trial.of(each).catch((error: unknown) => {
      const { reason, remedy = "" } = outcomeOf(error);
      return unreached({ reason, remedy });
    });
    const { path, line, change, old, new: now } = each.mutant;
    facts.push({ path, line, change, old, new: now, ...result });
  }
  return facts;
}

class Trial {
  private readonly once = memo();
  /** By task, the files in which it has noticed a fault, and so loads from the scratch tree. */
  private readonly loads = new Map<TaskOutcome, Set<string>>();
  /** By task, the tests that have passed again with no fault, and without the help of any that a fault's run leaves out. */
  private readonly sound = new Map<TaskOutcome, Set<string>>();
  /** By task, the seconds of the slowest run with a fault that ended by itself. */
  private readonly slowest = new Map<TaskOutcome, number>();

  constructor(
    private readonly tree: ScratchTree,
    private readonly planned: readonly Planned[],
  ) {}

  async of({ mutant, source, reach }: Planned): Promise<Result> {
    let [tests, obstacle] = [0, undefined as Obstacle | undefined];
    for (const each of reach) {
      const limit = await this.limitFor(each.task);
      if (typeof limit !== "number") {
        obstacle ??= limit;
        continue;
      }
      const { text } = source.tree.file;
      const outcome = await this.runFaulty(mutant.path, edited(text, [mutant.edit]), each, limit);
      if (!outcome) return unreached(OUT_OF_TIME);
      if (!passes(outcome)) {
        const said = [outcome.reason, ...outcome.findings.filter(blocks).map((one) => `${one.rule}: ${one.message}`)];
        const fate = source.pack.mutation.unbuilt.test(said.join("\n")) ? "unbuilt" : "caught";
        const doubt = fate === "caught" ? await this.unlessBlameless(outcome, each, limit) : undefined;
        if (doubt) return unreached(doubt);
        this.loads.get(each.task)?.add(mutant.path);
        return { fate, tests, isExact: false };
      }
      const doubt = await this.unlessLoaded(source, each, limit);
      obstacle ??= doubt;
      tests += outcome.tests?.filter(({ status }) => status === "passed").length ?? 0;
    }
    return obstacle
      ? unreached(obstacle)
      : { fate: "survived", tests, isExact: reach.every((each) => each.isExact && selected(each.tests)) };
  }

  /**
   * The first run compiles and loads much that later ones do not, so its limit is generous. Where the tests are named, and
   * so really run each time, a fault is ended sooner, and the same tests without it then show whether that was fair.
   */
  private async runFaulty(file: string, text: string, reach: Reach, limit: number): Promise<Outcome | undefined> {
    const slowest = reach.tests && this.slowest.get(reach.task);
    const early = slowest === undefined ? limit : Math.min(limit, slowest * SLOWDOWN + 1);
    let run = await this.tree.runWith(file, text, reach, early);
    if (run?.outcome.timedOut && early < limit) {
      const clean = await this.tree.run(reach, limit);
      if (clean && !passes(clean.outcome)) this.sound.delete(reach.task);
      if (!clean || clean.seconds * 2 + 1 > early) run = await this.tree.runWith(file, text, reach, limit);
    }
    if (run && !run.outcome.timedOut) this.slowest.set(reach.task, Math.max(slowest ?? 0, run.seconds));
    return run?.outcome;
  }

  /** The seconds that a mutant may take, once the task has passed on the unmutated tree. */
  private limitFor(task: TaskOutcome): Promise<number | Obstacle> {
    return this.once(`unmutated ${task.tool} ${task.folder}`, async () => {
      const own = this.planned.flatMap(({ reach }) => reach.filter((each) => each.task === task));
      const tests = own.every((each) => each.tests) ? [...new Set(own.flatMap((each) => each.tests ?? []))] : undefined;
      if (task.outcome.state !== "passed")
        return { reason: "its tests do not all pass", remedy: "Make the tests pass." };
      const run = await this.tree.run({ task, tests }, Infinity);
      if (!run) return OUT_OF_TIME;
      const { outcome, seconds } = run;
      this.loads.set(task, new Set());
      if (passes(outcome)) return seconds * SLOWDOWN + GRACE_SECONDS;
      const why = clip(oneLine(outcome.findings.find(blocks)?.message ?? outcome.reason), 200);
      return {
        reason: `with no fault planted, the tests do not pass in a copy of the repository (${why})`,
        remedy:
          "Have the project's `setup` make the ignored files that the tests need, and let no test depend on another.",
      };
    });
  }

  /** A test may fail on what an earlier run left, or for want of another test, and the machine may fail. None of that is a catch. */
  private async unlessBlameless(
    outcome: Outcome,
    { task, tests }: Reach,
    limit: number,
  ): Promise<Obstacle | undefined> {
    const sound = this.sound.get(task) ?? new Set<string>();
    const first = outcome.tests?.find(({ status }) => status === "failed")?.id;
    const isVerdict = outcome.state === "failed" || outcome.timedOut;
    if (isVerdict && (first === undefined ? sound.size > 0 : sound.has(first))) return undefined;
    const alone = tests?.filter(({ id }) => id === first);
    const again = (await this.tree.run({ task, tests: alone?.length ? alone : tests }, limit))?.outcome;
    if (!again) return OUT_OF_TIME;
    for (const { id, status } of passes(again) ? (again.tests ?? []) : []) if (status === "passed") sound.add(id);
    this.sound.set(task, sound);
    return passes(again)
      ? undefined
      : {
          reason: `${first ?? "the run"} fails with no fault planted too, when it is run alone or a second time`,
          remedy: "Have each test set up all that it needs, and remove what it leaves.",
        };
  }

  /** A survivor means nothing unless the tests fail when its file is ruined. */
  private unlessLoaded({ path, tree }: ChangedSource, reach: Reach, limit: number): Promise<Obstacle | undefined> {
    return this.once(`loads ${reach.task.tool} ${reach.task.folder} ${path}`, async () => {
      if (this.loads.get(reach.task)?.has(path)) return undefined;
      const run = await this.tree.runWith(path, tree.file.text + RUIN, reach, limit);
      return !run ? OUT_OF_TIME : passes(run.outcome) ? NOT_LOADED : undefined;
    });
  }
}

/** A few of the tests, or a fault that skips a branch, may miss the project's own coverage floor. No test failed then. */
function passes({ state, tests = [], findings }: Outcome): boolean {
  const floors = PACKS.flatMap(({ coverage }) => coverage?.shortfall ?? []);
  const isOnlyShort = state === "failed" && findings.filter(blocks).every(({ message }) => matchesAny(floors, message));
  return state === "passed" || (isOnlyShort && tests.length > 0 && tests.every(({ status }) => status !== "failed"));
}
