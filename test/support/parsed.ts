import { onTestFinished } from "vitest";
import { ParsedFiles } from "../../src/change/parsed.js";
import { defaults } from "../../src/config/settings.js";
import { SILENT } from "../../src/runtime/progress.js";
import { RunResources } from "../../src/runtime/resources.js";
import { TaskContext } from "../../src/runtime/task-context.js";
import { TreeSession } from "../../src/runtime/tree-session.js";
import { discovered } from "./edits.js";
import type { Files } from "./sandbox.js";

/** Both sides of the changed files, read by the real parsers. `others` are in the tree, and did not change. */
export async function parsedChange(files, others: Files = {}) {
  const changed = Object.fromEntries(files.flatMap(({ after, newText }) => (after ? [[after, newText]] : [])));
  const [repo, settings] = [await discovered({ ...others, ...changed }), defaults()];
  const session = new TreeSession(new RunResources(settings, SILENT), repo, settings);
  onTestFinished(() => session.close());
  const ctx = new TaskContext(session, {}, { label: "parser", tool: "parser", weight: 1 });
  const parsed = new ParsedFiles(ctx);
  await parsed.loadChange(files);
  return { parsed, repo, ctx };
}
