// The checkers that a change calls with other files or flags, and how the base would have called them on the new code.
import path from "node:path";
import { usageOf } from "../../../ci/usage.js";
import { isWithin, join } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import type { Call, Usage } from "../../../packs/usage.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Chosen, chosenAtBase, continues } from "./chosen.js";

/** Such a flag says what the code is written for. */
const NAMES_RELEASE = /^--[\w-]{0,20}version(=|$)/;

export interface EditedCalls {
  /** The base's tasks. */
  tasks: (Chosen & { editedIn: string })[];
  /** By tool, the commands to plan it by. */
  usage: Map<string, Usage>;
}

export async function editedCalls(trees: TreeFactory): Promise<EditedCalls> {
  const chosen = await chosenAtBase(trees);
  if (chosen.length === 0) return { tasks: [], usage: new Map() };
  const { head } = trees;
  const base = (await trees.base()).repo;
  const moved = withMovedPaths(trees, base);
  const successors = new Map<Call, Call | undefined>();
  const tasks = chosen.flatMap((old) => {
    const next = head.planned.flatMap((each) => (continues(each, old) ? (each.optIn ?? []) : []));
    const calls = next.flatMap((each) => each.calls);
    const lost = old.optIn.calls.filter((call) => !calls.some((now) => readsNoLess(now, moved(call), head.repo)));
    for (const call of lost) successors.set(call, calls[0]);
    // With no call, only its settings chose it.
    const isKept = old.optIn.calls.length > 0 ? lost.length === 0 : calls.length === 0;
    return next.length === 0 || isKept ? [] : { ...old, editedIn: (lost[0] ?? calls[0] ?? old.optIn).source };
  });
  const { hasCi, calls } = usageOf(base);
  const older = {
    hasCi,
    calls: tasks.length > 0 ? calls.map((call) => withReleasesOf(successors.get(call), moved(call))) : [],
  };
  return { tasks, usage: new Map(tasks.map(({ tool }) => [tool, older])) };
}

export const isEdited = (task: TaskRef, { tasks }: EditedCalls): boolean =>
  tasks.some((old) => continues(task, old) || (task.tool === old.tool && task.folder === old.folder));

function readsNoLess(now: Call, old: Call, { files }: Repository): boolean {
  const shape = ({ folder, words, hook }: Call): string =>
    JSON.stringify([folder, words.filter((_, at) => !namesRelease(words, at)), hook?.passesFiles]);
  return (
    shape(now) === shape(old) && (!old.hook || files.every((file) => !old.hook?.takes(file) || now.hook?.takes(file)))
  );
}

const namesRelease = (words: readonly string[], at: number): boolean =>
  NAMES_RELEASE.test(words[at] ?? "") || NAMES_RELEASE.exec(words[at - 1] ?? "")?.[1] === "";

/** New code may need the newer tool, language and packages, so those are the change's. */
function withReleasesOf(now: Call | undefined, old: Call): Call {
  if (!now) return old;
  const words = [
    ...old.words.filter((_, at) => !namesRelease(old.words, at)),
    ...now.words.filter((_, at) => namesRelease(now.words, at)),
  ];
  const isolated = now.hook?.isolated;
  // A hook's own environment lacks the project's packages, so a call keeps the kind of environment that it had.
  if (old.hook?.isolated) return { ...old, words, hook: { ...old.hook, isolated: isolated ?? old.hook.isolated } };
  const installed = isolated ? [...(old.installed ?? []), ...isolated.packages] : now.installed;
  return { ...old, words, installed, release: isolated?.version ?? now.release, inputs: now.inputs };
}

/** Gives a call the new names of its files and folders, and leaves out those that are gone. */
function withMovedPaths({ change, head }: TreeFactory, base: Repository): (call: Call) => Call {
  // A tool's settings are put back where they were.
  const restored = new Set(change.files.flatMap((file) => (configures(file, "lint") ? (file.before ?? []) : [])));
  const renames = change.files.flatMap(({ before, after }) =>
    before && after && before !== after ? { before, after } : [],
  );
  const hasFiles = (repo: Repository, name: string): boolean =>
    repo.under(name).length > 0 || repo.text(name) !== undefined;
  const placeOf = (name: string): string | undefined => {
    if (restored.has(name) || !isWithin(name, ".") || !hasFiles(base, name) || hasFiles(head.repo, name)) return name;
    const move = renames.find(
      ({ before, after }) => isWithin(before, name) && `/${after}`.endsWith(before.slice(name.length)),
    );
    return move && join(move.after.slice(0, move.after.length - (move.before.length - name.length)) || ".");
  };
  return (call) => {
    const folder = placeOf(call.folder) ?? call.folder;
    const [program = "", ...rest] = call.words;
    const words = rest.flatMap((word) => {
      const [, flag = "", value = ""] = /^(--[\w-]{1,60}=)?(.*)$/s.exec(word) ?? [];
      const [old, now] = [join(call.folder, value), placeOf(join(call.folder, value))];
      if (now === old || now === join(folder, value)) return word;
      return now === undefined ? [] : flag + (path.posix.relative(folder, now) || ".");
    });
    return { ...call, folder, words: [program, ...words] };
  };
}
