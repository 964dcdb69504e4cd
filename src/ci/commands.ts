// The commands of a job, with the scripts and Make targets that they call written out.
import path from "node:path";
import { folderOf, isWithin, join, nameOf } from "../core/paths.js";
import { words as wordsOf } from "../core/patterns.js";
import type { Repository } from "../core/repository.js";
import { shellLine } from "../core/text.js";
import { commandsIn, split, unquoted } from "../formats/shell-line.js";
import { type CiPlace, type Expansion, type Lesson, valuesOf } from "../packs/ci.js";
import { PACKS } from "../packs/registry.js";
import { onlyGates } from "./gates.js";
import { recipesOf } from "./make.js";
import type { Job } from "./workflows.js";

const MOST_DEPTH = 4;
const MOST_COMMANDS = 2000;
const MOST_CHARACTERS = 100_000;
/** The shell's own words, and what only moves files or prints. */
const PLUMBING = new Set(
  wordsOf(`if then elif else fi for while do done case esac [ [[ { } ! : . echo printf set source exit true
  cat ls mkdir cp mv rm chmod touch test sleep tee git env which pwd tar grep sed awk sort xargs find`),
);

export interface Command {
  words: string[];
  /** As it was typed, less what only starts it. */
  text: string;
  folder: string;
  env: Record<string, string>;
  /** Its step runs only on a condition. */
  isConditional?: boolean;
  lesson?: Lesson;
  /** The pack that knows it. */
  ecosystem?: string;
  /** What it stands for, where it calls a script of the repository's. */
  inner?: Command[];
}

export const leavesOf = (command: Command): Command[] => command.inner?.flatMap(leavesOf) ?? [command];

export function commandsOf(job: Job, repo: Repository): Command[] {
  const budget = { left: MOST_COMMANDS };
  return job.steps.flatMap(({ run = "", folder, env, if: condition }) => {
    const isAlways =
      condition === undefined || /^[^&|!]{0,60}(== ?'|\([\w.]+, ?')(linux|ubuntu)[^&|]*$/i.test(condition);
    // The shell's own conditions are not followed either.
    const isConditional = !isAlways || /^[ \t]*(if|case) /m.test(run);
    return read({ text: run, env }, { folder, repo }, job.env, 0, budget).map((each) => ({ ...each, isConditional }));
  });
}

/** Only the commands whose result counts. */
export const gatesIn = (script: Expansion, place: CiPlace): Command[] =>
  read(script, place, {}, 0, { left: MOST_COMMANDS, isForGates: true });

/** A path that leaves the checked folder and comes back, as `../api` does from `api`, gets its short form. */
function resolved({ prefix }: Repository, folder: string, step: string): string {
  const fromTop = join(prefix, folder, step);
  return isWithin(fromTop, ".") ? path.posix.relative(prefix, fromTop) || "." : join(folder, step);
}

function read(
  { text, env: own }: Expansion,
  place: CiPlace,
  outer: Command["env"],
  depth: number,
  budget: { left: number; isForGates?: boolean },
): Command[] {
  const plain = text
    .slice(0, MOST_CHARACTERS)
    .replace(/\\\n/g, " ")
    .replace(/(^|[ \t])#.*/gm, "")
    .replace(/\$\{\{[^{}]{0,300}\}\}/g, (each) => each.replace(/[\s'"()&|]/g, ""));
  let { folder } = place;
  const shared = { ...outer, ...own };
  return commandsIn(split(budget.isForGates ? onlyGates(plain) : plain)).flatMap((all): Command[] => {
    if ((budget.left -= 1) < 0) return [];
    const isExport = all[0] === "export";
    const start = all.findIndex((word, at) => !/^\w+=/.test(word) && !(at === 0 && isExport));
    const set = all
      .slice(Number(isExport), start < 0 ? undefined : start)
      .map((word) => unquoted(word).split(/=(.*)/s, 2) as [string, string]);
    if (isExport) Object.assign(shared, Object.fromEntries(set));
    const typed = start < 0 ? [] : all.slice(start);
    const { words, extras, inner = "." } = unwrapped(typed.map(unquoted));
    const [program = ""] = words;
    if (program === "cd") folder = resolved(place.repo, folder, words[1] ?? ".");
    if (program === "" || program === "cd" || PLUMBING.has(program)) return [];

    const [here, env] = [
      { folder: resolved(place.repo, folder, inner), repo: place.repo },
      { ...shared, ...Object.fromEntries(set) },
    ];
    const command = { words, text: typed.slice(typed.length - words.length).join(" "), folder: here.folder, env };
    const asked: Command[] = extras.length > 0 ? [{ ...command, lesson: { role: "install", extras } }] : [];
    const called = depth < MOST_DEPTH ? expansionsOf(words, here) : undefined;
    if (called)
      return [...asked, { ...command, inner: called.flatMap((each) => read(each, here, env, depth + 1, budget)) }];
    const known = PACKS.map(({ ci, ecosystem }) => ({
      lesson: ci?.learn(words, here),
      ecosystem: ecosystem.name,
    })).find(({ lesson }) => lesson);
    return [...asked, { ...command, ...(known ?? { lesson: ofMachine(words) }) }];
  });
}

function unwrapped(words: string[]): { words: string[]; extras: string[]; inner?: string } {
  const first = PACKS.map(({ ci }) => ci?.unwrap?.(words)).find(Boolean);
  if (!first) return { words, extras: [] };
  const rest = unwrapped(first.words);
  return { ...rest, extras: [...(first.extras ?? []), ...rest.extras], inner: first.inner ?? rest.inner };
}

const ofMachine = (words: readonly string[]): Lesson | undefined =>
  /^((sudo )?apt(-get)? |docker[ -]compose .{0,200}\bup\b)/.test(words.join(" ")) ? { role: "machine" } : undefined;

function expansionsOf(words: readonly string[], place: CiPlace): Expansion[] | undefined {
  const { folder, repo } = place;
  const [program = "", ...rest] = words;
  if (program === "make") {
    const [inner = "."] = valuesOf(rest, /^-C$/);
    const targets = rest.filter((word, at) => /^\w[\w./-]*$/.test(word) && rest[at - 1] !== "-C");
    const recipes = recipesOf(targets, { folder: resolved(repo, folder, inner), repo });
    return recipes.length > 0 ? recipes.map((line) => ({ text: `cd ${shellLine([inner])}\n${line}` })) : undefined;
  }
  const script = resolved(
    repo,
    folder,
    (/^(ba)?sh$/.test(program) ? rest.find((word) => !word.startsWith("-")) : program) ?? "",
  );
  const text = repo.under(folderOf(script)).includes(script) ? repo.text(script) : undefined;
  if (text !== undefined && (nameOf(script).endsWith(".sh") || /^#!.{0,30}\b(ba)?sh\b/.test(text))) return [{ text }];
  return PACKS.map(({ ci }) => ci?.expand?.(words, place)).find(Boolean);
}
