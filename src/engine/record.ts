import { tmpdir } from "node:os";
import { settingsFor } from "../config/project.js";
import { halt, inconclusive } from "../core/outcome.js";
import { redactor } from "../core/redact.js";
import { lastLines } from "../core/text.js";
import { exampleEnvironment, runExample } from "../projects/examples.js";
import { fixtureOf, holdsFor, milestonesOf } from "../record/fixture.js";
import type { Progress } from "../runtime/progress.js";
import { RunResources } from "../runtime/resources.js";
import { TaskContext } from "../runtime/task-context.js";
import { TreeSession } from "../runtime/tree-session.js";
import { secretsInEnvironment } from "../system/environment.js";
import { setUp } from "./perform.js";
import type { Plan } from "./run.js";

export interface Recording {
  command: string;
  runs: number;
  /** Where the fixture is to be, which decides the projects whose environment it has. */
  file: string;
}

/** Runs the command as a fixture would be run, and makes one of its milestones. Halts when it cannot. */
export async function record(
  { repo, settings }: Plan,
  { command, runs, file }: Recording,
  progress: Progress,
): Promise<{ fixture: string; milestones: number }> {
  const session = new TreeSession(new RunResources(settings, progress), repo, settings);
  const outputs: string[] = [];
  try {
    for (let number = 1; number <= runs; number += 1) {
      const label = `run ${number} of ${runs}`;
      const ctx = new TaskContext(session, settingsFor(settings, "."), { label, tool: label, weight: 0 });
      await setUp({ check: "intent", folder: "." }, ctx);
      const { code, stdout } = await runExample(command, await exampleEnvironment(file, ctx), ctx);
      progress.finished(label, code === 0 ? "passed" : "failed", ctx.milliseconds);
      const remedy = "A fixture is made only from runs that succeed. Make the command exit 0 every time.";
      if (code !== 0) halt(inconclusive(`${label} exited with code ${code}`, remedy, { output: lastLines(stdout) }));
      outputs.push(stdout);
    }
  } finally {
    session.close();
  }

  const places = { root: repo.root, temp: [session.childTemp, tmpdir()] };
  const milestones = milestonesOf(outputs, places, redactor(secretsInEnvironment()));
  if (milestones.length === 0) {
    const remedy = "Have the command print a line, once, at each step that matters.";
    halt(inconclusive("no milestone is left: there is no line that every run has to pass", remedy));
  }
  const fixture = fixtureOf(command, milestones);
  const misfit = outputs.findIndex((output) => !holdsFor(fixture, command, output));
  if (misfit >= 0) {
    const reason = `run ${misfit + 1} does not match the fixture made from it`;
    halt(inconclusive(reason, "Write the fixture yourself, starting from this.", { output: fixture }));
  }
  return { fixture, milestones: milestones.length };
}
