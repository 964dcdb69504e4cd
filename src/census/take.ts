// Holds what the tasks report against the files that are there.
import type { Settings } from "../config/settings.js";
import { type Explanation, type FileGroup, groupsOf, type Ledger, leftOut, reconciled } from "../core/census.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import { groupBy } from "../core/groups.js";
import type { Outcome } from "../core/outcome.js";
import { folderOf } from "../core/paths.js";
import type { Project, Repository } from "../core/repository.js";
import { placeName } from "../core/text.js";
import { keptApart } from "./kept-apart.js";
import { languageOf, populationOf } from "./population.js";
import { statedReasons } from "./stated.js";

/** A task of the plan. One that another shard runs has no outcome. */
export interface Counted {
  check: CheckName;
  name: string;
  folder: string;
  /** Absent for a task that is not of one language. */
  ecosystem?: string;
  /** It answers for the files in its report. The others are still the built-in tools' to answer for. */
  isCommand?: boolean;
  /** False where reading a source file does not check it, as with a formatter. */
  checksCode?: boolean;
  outcome?: Outcome;
  files?: readonly FileGroup[];
}

export function takeCensus(repo: Repository, settings: Settings, tasks: readonly Counted[]): Ledger {
  const homeOf = nearest(
    repo.projects.filter((project) => !project.listOnly).map((each) => ({ ...each, folder: each.path })),
  );
  const ledger: Ledger = {};
  for (const check of settings.checks) {
    const isFor = populationOf(check, repo);
    if (!isFor) continue;
    const own = tasks.filter((task) => task.check === check);
    ledger[check] = reconciled(groupsFor(check, own, { repo, settings, isFor, homeOf }));
  }
  return ledger;
}

interface Setting {
  repo: Repository;
  settings: Settings;
  isFor: (file: string) => boolean;
  homeOf: (file: string) => readonly Project[];
}

function groupsFor(
  check: CheckName,
  tasks: readonly Counted[],
  { repo, settings, isFor, homeOf }: Setting,
): FileGroup[] {
  const here = new Set(repo.files);
  const isAside = ({ checksCode }: Counted): boolean => checksCode === false && hasTrait(check, "checksCode");
  const read = (task: Counted): string[] =>
    task.files?.flatMap(({ fate, paths }) => (fate === "examined" ? paths : [])) ?? [];
  const checked = new Set(tasks.some(isAside) ? tasks.filter((task) => !isAside(task)).flatMap(read) : []);
  const counts = (task: Counted, file: string): boolean => !isAside(task) || !isFor(file) || checked.has(file);
  const reported = tasks.flatMap((task) =>
    (task.files ?? []).map((group) => ({
      ...group,
      paths: group.paths.filter((file) => (here.has(file) || repo.absentFiles.has(file)) && counts(task, file)),
    })),
  );
  const examined = new Set(reported.flatMap(({ fate, paths }) => (fate === "examined" ? paths : [])));
  const said = new Map<string, Explanation>();
  for (const { paths, ...explanation } of reconciled(reported.filter(({ fate }) => fate !== "examined")))
    for (const file of paths) said.set(file, explanation);

  const stated = statedReasons(check, repo, settings);
  const apart = hasTrait(check, "readsTests") ? keptApart(repo, examined) : () => undefined;
  const tasksFor = nearest(tasks.filter((task) => !task.isCommand && !isAside(task)));
  const explain = (file: string): Explanation | undefined => {
    if (examined.has(file) || !(said.has(file) || isFor(file))) return undefined;
    const [own, word] = [tasksFor(file), said.get(file)];
    if (own.length > 0 && own.every(({ outcome }) => !outcome)) return word;
    const home = homeOf(file)[0]?.path;
    const red = own.find(({ outcome }) => outcome?.state === "inconclusive" || outcome?.state === "failed");
    // Where nothing ran, the main suite's own command would seem to set its files apart.
    const isApart = word?.fate !== "left-out" && (!red || red.outcome?.examined?.count);
    const reason =
      stated(file, home, own[0]?.folder) ?? (isApart ? apart(file, home) : word?.fate === "left-out" && word.reason);
    if (reason) return leftOut(reason);
    if (red && (word === undefined || !red.outcome?.examined?.count))
      return { fate: "unfinished", reason: `${red.name} in ${placeName(red.folder)} did not get to it` };
    return word ?? unaccounted(file, home === undefined ? [] : own);
  };
  return [...reported.filter(({ fate }) => fate === "examined"), ...groupsOf(repo.files, explain)];
}

function unaccounted(file: string, tasks: readonly Counted[]): Explanation {
  const language = languageOf(file)?.ecosystem;
  const [task] = tasks;
  if (task) {
    const remedy = `See why ${task.name} passes over it, and change its configuration.`;
    return { fate: "unaccounted", reason: `${task.name} did not report it`, remedy };
  }
  if (!language) return { fate: "unaccounted", reason: "no project uses it" };
  const remedy = `Add ${language.manifestNames[0]} in its folder or above, or run it under \`[[commands]]\` in .zero-check.toml.`;
  return { fate: "unaccounted", reason: `it is in no ${language.name} project`, remedy };
}

/** Returns a function that finds the entries of the nearest folder that has any for a file's language. */
function nearest<T extends { folder: string; ecosystem?: string }>(all: readonly T[]): (file: string) => readonly T[] {
  const byFolder = groupBy(all, ({ folder }) => folder);
  const known = new Map<string, readonly T[]>();
  const find = (folder: string, language: string | undefined): readonly T[] => {
    const key = `${language} ${folder}`;
    let found = known.get(key);
    if (found) return found;
    found = (byFolder.get(folder) ?? []).filter(({ ecosystem }) => !ecosystem || !language || ecosystem === language);
    if (found.length === 0 && folder !== ".") found = find(folderOf(folder), language);
    known.set(key, found);
    return found;
  };
  return (file) => find(folderOf(file), languageOf(file)?.ecosystem.name);
}
