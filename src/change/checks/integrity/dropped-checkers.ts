// Finds checkers that the base chose, by a workflow, a hook or their settings, and that the change no longer does.
import { guessedWorkflow } from "../../../ci/guesses.js";
import { usageOf } from "../../../ci/usage.js";
import { CONFIG_FILE, parseConfig } from "../../../config/file.js";
import type { PartialSettings, Settings } from "../../../config/settings.js";
import type { ChangedFile } from "../../../core/changed-file.js";
import type { RawFinding } from "../../../core/outcome.js";
import { blocks } from "../../../core/state.js";
import { clip, oneLine, placeName } from "../../../core/text.js";
import { allTools } from "../../../packs/all-tools.js";
import { packNamed } from "../../../packs/registry.js";
import { alreadyKnown } from "../../known.js";
import type { RunnableTree, TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";
import { isWorkflow, stepsUsingUs } from "../../workflow.js";
import { type Chosen, chosenAtBase, continues } from "./chosen.js";

export async function droppedCheckers(trees: TreeFactory, settings: Settings): Promise<Compared> {
  const { change, head } = trees;
  const dropped = (await chosenAtBase(trees)).filter((task) => !head.planned.some((each) => continues(each, task)));
  // A tool that is called several times is dropped once.
  const once = new Map(dropped.map((each) => [`${each.tool} ${each.folder}`, each]));
  const distinct = await lessThoseBesideUs([...once.values()], trees);
  if (distinct.length === 0) return { findings: [] };
  const base = await trees.base();

  // The head was planned by the base's .zero-check.toml, and the choice may have moved into the change's.
  const edit = change.files.find(({ after }) => after === CONFIG_FILE);
  const written = edit && parseConfig(edit.newText);
  const next =
    written &&
    (await trees.checkout("the change, with the checkers that it chooses", () => "new", [], {
      settings: { projects: withChoices(settings, written) },
    }));
  const moved = distinct.filter((task) => next?.planned.some((each) => continues(each, task)));
  const commands = written?.commands ?? [];
  const lost = distinct.filter((task) => !moved.includes(task));
  const doubts = await doubtsAbout(lost, trees);
  const findings = lost.map((task) =>
    task.optIn.isRunBy({ commands }) ? movedToCommand(task) : verdictOn(task, base, head, doubts.get(task)),
  );
  const ofMoved = next && moved.length > 0 ? await newFindings(moved, trees, next) : undefined;
  return { ...ofMoved, findings: [...findings, ...(ofMoved?.findings ?? [])] };
}

/** The steps of a job that uses zero-check choose nothing, since that job runs them itself. They are still run. */
async function lessThoseBesideUs(dropped: Chosen[], trees: TreeFactory): Promise<Chosen[]> {
  const usesUs = ({ path, newText }: ChangedFile): boolean => isWorkflow(path) && stepsUsingUs(newText).length > 0;
  if (dropped.length === 0 || !trees.change.files.some(usesUs)) return dropped;
  const plain = await trees.checkout("the change, without zero-check's steps", (file) =>
    usesUs(file) ? { text: file.newText.replace(/(?<=uses:.{0,200})zero-check/g, "another-action") } : "new",
  );
  return dropped.filter((task) => !plain.planned.some((each) => continues(each, task)));
}

/** For each checker that the change may not have taken away, why. The planner judges, on trees that differ from the head. */
async function doubtsAbout(lost: readonly Chosen[], trees: TreeFactory): Promise<Map<Chosen, string>> {
  const doubts = new Map<Chosen, string>();
  if (lost.length === 0) return doubts;
  const note = (tasks: readonly Chosen[], { planned }: RunnableTree, why: string): void => {
    for (const task of tasks) if (planned.some((each) => continues(each, task))) doubts.set(task, why);
  };
  const [base, head] = [(await trees.base()).repo, trees.head.repo];
  const guesses = guessedWorkflow(base, head, trees.change.files);
  if (guesses) {
    const tree = await trees.checkout("the change, with what its CI may run", () => "new", [guesses]);
    note(lost, tree, "CI may still run it, in a way that zero-check does not follow");
  }
  const outsideCi = lost.filter((task) => !isWorkflow(task.optIn.source) && !doubts.has(task));
  if (outsideCi.length > 0 && !usageOf(base).hasCi && usageOf(head).hasCi) {
    const tree = await trees.checkout("the change, without its workflows", ({ path }) =>
      isWorkflow(path) ? "old" : "new",
    );
    note(outsideCi, tree, "It is still set up, but a workflow now runs other checks and not this one");
  }
  return doubts;
}

/** Only the choice of tools and their arguments: the change's `setup` and `env` wait until it is merged. */
function withChoices({ projects }: Settings, written: PartialSettings): Settings["projects"] {
  const tables = Object.entries(written.projects ?? {}).map(
    ([glob, { tools, args }]) => [glob, { ...projects[glob], tools, args }] as const,
  );
  return { ...projects, ...Object.fromEntries(tables) };
}

const checksCode = ({ tool }: TaskRef): boolean => allTools().some((each) => each.name === tool && each.checksCode);
const checksTypes = ({ tool, ecosystem }: TaskRef): boolean =>
  packNamed(ecosystem)?.escapes?.checkers.includes(tool) ?? false;

/** Only a type checker replaces a type checker. Linters often format too, but a formatter finds no mistakes. */
function replaces(task: TaskRef, old: TaskRef): boolean {
  const isBeside = task.check === old.check && task.folder === old.folder && task.ecosystem === old.ecosystem;
  const isAlike = checksTypes(task) === checksTypes(old) && (checksCode(task) || !checksCode(old));
  return isBeside && isAlike && old.ecosystem !== undefined && !task.isFallback;
}

function verdictOn(task: Chosen, base: RunnableTree, head: RunnableTree, doubt?: string): RawFinding {
  const { tool, folder, optIn } = task;
  const isNew = (now: TaskRef): boolean =>
    !base.planned.some((each) => each.tool === now.tool && each.folder === now.folder && !each.isFallback);
  const successor = head.planned.find((each) => replaces(each, task) && isNew(each));
  const at = { path: head.repo.exists(optIn.source) ? optIn.source : [...task.left][0] };
  const lost = `At the base, ${optIn.source} has ${tool} check ${placeName(folder)}`;
  if (successor) return weakening("check-skips", `${lost}. ${successor.tool} now does in its place`, at, false);
  const keep = `To have zero-check run it, set \`tools.${tool} = true\` under [projects.${JSON.stringify(folder)}] in ${CONFIG_FILE}.`;
  const said = `${lost}, and zero-check no longer sees it run`;
  return weakening("check-skips", doubt ? `${said}. ${doubt}` : said, at, !doubt, keep);
}

const movedToCommand = ({ tool, folder }: Chosen): RawFinding => ({
  rule: "not-compared",
  severity: "warning",
  message: `${tool} did not check ${placeName(folder)} in this run: the command that now runs it applies once the change is merged.`,
  path: CONFIG_FILE,
  subject: `${tool} ${folder}`,
});

/** No task of the run has these checkers, so the change that moves one could bring in what it would refuse. */
async function newFindings(moved: readonly Chosen[], trees: TreeFactory, next: RunnableTree): Promise<Compared> {
  const wanted = (task: TaskRef): boolean => moved.some((each) => continues(task, each));
  const done = await next.run(wanted);
  const found = done.flatMap(({ tool, outcome }) => outcome.findings.filter(blocks).map((each) => ({ tool, each })));
  const base = await trees.base();
  const before = await base.run(({ tool, folder }) =>
    moved.some((each) => found.length > 0 && each.tool === tool && each.folder === folder),
  );
  const known = alreadyKnown(trees.change, { tree: base.repo, done: before }, { tree: next.repo, done });
  const findings = found
    .filter(({ each }) => !known.has(each))
    .map(({ tool, each }): RawFinding => {
      const said = `${tool}, which ${CONFIG_FILE} chooses once the change is merged, finds ${each.rule} (${clip(oneLine(each.message), 160)})`;
      return { ...weakening("hidden-finding", said, each, true), message: `${said}. Fix it in this change.` };
    });
  return { findings, notCompared: done.filter(({ outcome }) => outcome.state === "inconclusive") };
}
