// Runs tests under their coverage instrument, and sees that the instrument has no say in their verdict.
import type { Measurement, Obstacle } from "../core/coverage.js";
import type { Outcome, TestRecord } from "../core/outcome.js";
import { listed } from "../core/text.js";
import type { Job } from "../packs/tool.js";
import { entryFor } from "../triage/quarantine.js";
import type { Settings } from "../config/settings.js";
import type { Task } from "./plan.js";

/** One of these that fails without the instrument is enough to show that the suite does. */
const MOST_ASKED = 5;

const disturbed = (ids: readonly string[]): Obstacle => ({
  reason: `its tests only pass without the coverage instrument${ids.length > 0 ? ` (${listed(ids, 2)})` : ""}`,
  remedy: "Run them with coverage yourself, and fix the test that depends on timing or on the text of the code.",
});
const RED: Obstacle = { reason: "its tests do not pass", remedy: "Make the tests pass." };

interface Attempt {
  outcome: Outcome;
  seen?: { coverage?: Omit<Measurement, "of"> };
}

export async function measuredRun<T extends Attempt>(
  task: Task,
  of: readonly string[],
  settings: Settings,
  run: (more: Partial<Job>) => Promise<T>,
): Promise<T & { measurement: Measurement }> {
  const first = await run({ measured: of });
  const { state, tests = [], isWhole } = first.outcome;
  const blocked = (attempt: T, obstacle: Obstacle): T & { measurement: Measurement } => ({
    ...attempt,
    measurement: { of, files: [], obstacle },
  });
  const measured = { ...first, measurement: { of, files: [], ...first.seen?.coverage } };
  if (state === "passed" || state === "skipped") return measured;

  const failing = tests.filter(({ status }) => status === "failed");
  const isQuarantined = (test: TestRecord): boolean => !!entryFor(test, task.folder, settings.tests.quarantine ?? []);
  if (isWhole && failing.length > 0 && failing.every(isQuarantined)) return measured;
  const only = failing.filter((test) => !isQuarantined(test)).slice(0, MOST_ASKED);
  const stillFails = async (more: Partial<Job>): Promise<boolean> => {
    const statuses = new Map((await run({ ...more, only })).outcome.tests?.map(({ id, status }) => [id, status]));
    return only.some(({ id }) => statuses.get(id) !== "passed");
  };
  // A test that passes the second time under the instrument too is flaky, and its first failure stands.
  const canAsk = task.job.canSelect && only.length > 0;
  if (canAsk && ((await stillFails({})) || !(await stillFails({ measured: of })))) return blocked(first, RED);
  const plain = await run({});
  if (plain.outcome.state !== "passed") return blocked(plain, RED);
  const isFlaky = !canAsk && state === "failed" && (await run({ measured: of })).outcome.state === "passed";
  return isFlaky ? blocked(first, RED) : blocked(plain, disturbed(only.map(({ id }) => id)));
}
