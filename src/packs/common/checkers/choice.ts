// Whether a project chose a checker, and how it calls it.
import { CONFIG_FILE } from "../../../config/file.js";
import { settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import type { CheckName } from "../../../core/checks.js";
import { isWithin, join, upFrom } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import type { Project, Repository } from "../../../core/repository.js";
import { withoutFlags } from "../../../formats/shell-line.js";
import type { OptIn } from "../../tool.js";
import type { Call, Usage } from "../../usage.js";
import { standsIn } from "../commands.js";

/** What shows that a project chose a tool. */
export interface Signs {
  name: string;
  check: CheckName;
  /** Matches the start of a command, hook or action that runs it, up to its arguments. */
  call: RegExp;
  /** For a formatter, the flags with which it checks and does not write. */
  checking?: RegExp;
  /** Matches a call that cannot fail. */
  advising?: RegExp;
  /** The flags that write, or change the report: those that stand alone, and those that take a value. */
  dropped: readonly [plain: RegExp, valued?: RegExp];
  /** The file of its settings that applies to the folder. */
  settingsAt(folder: string, repo: Repository): string | undefined;
}

export interface Choice {
  /** Where the tool runs. */
  folder: string;
  flags: string[];
  /** The files, folders and globs that it is given. None leaves them to us. */
  targets: string[];
  call?: Call;
  /** The arguments that it takes from the call, unless `args` repeats them. */
  kept: string[];
  /** The file that shows the choice. */
  source?: string;
  /** Why it does not run after all. */
  unused?: string;
  /** One of the user's `[[commands]]` runs it. */
  isCommand?: boolean;
}

export interface Planning {
  repo: Repository;
  settings: Settings;
  usage: () => Usage;
}

const LAUNCHER = /^(npx|pnpx|bunx|pnpm|yarn|npm|exec|pipx|run|--|--no-install|--yes|-y)$/;
const TAKES_A_PATH = anyOf([
  /(config|-file|rcfile|-paths?|-roots?|project|python|executable|plugin|package|module)$|^-[cpmP]$/,
  /(exclude|include|ignores?|-patterns?)$/,
]);
const MOST_CALLS = 8;

function argumentsIn({ words }: Call, { call }: Signs): string[] | undefined {
  const start = words.findIndex((word) => !LAUNCHER.test(word));
  const [program = "", ...rest] = words.slice(Math.max(start, 0));
  const own = [program.replace(/^\S{0,300}bin\//, ""), ...rest];
  const matched = call.exec(own.slice(0, 4).join(" "));
  return matched?.index === 0 ? own.slice(matched[0].trim().split(" ").length) : undefined;
}

const known = new WeakMap<readonly Call[], Map<RegExp, Call[]>>();

/** The tool's own calls. Each project asks, and each project's scripts add to the calls, so they are picked out once. */
function callsOf(signs: Signs, calls: readonly Call[]): Call[] {
  const byTool = known.get(calls) ?? new Map<RegExp, Call[]>();
  const own = byTool.get(signs.call) ?? calls.filter((call) => argumentsIn(call, signs));
  known.set(calls, byTool.set(signs.call, own));
  return own;
}

function splitArguments(args: readonly string[], folder: string, repo: Repository): Pick<Choice, "flags" | "targets"> {
  const isTarget = (word: string, at: number): boolean =>
    !word.startsWith("-") &&
    !(args[at - 1]?.startsWith("-") && TAKES_A_PATH.test(args[at - 1] ?? "")) &&
    (/[*{]/.test(word) || repo.exists(join(folder, word)));
  return { flags: args.filter((word, at) => !isTarget(word, at)), targets: args.filter(isTarget) };
}

/** Only a shell, a forge or a task runner can work it out. */
export const isOpen = (word = ""): boolean => /\$[\w{(@*]|`|\{[\w:[\]]*\}/.test(word);

/** Such words are dropped, each with the flag whose value it may be. The last one is mostly the files. */
function literal(all: readonly string[]): string[] {
  const end = all.findIndex((word) => /^\d?[<>]/.test(word));
  const args = all.slice(0, end < 0 ? undefined : end).filter((word) => word !== "--");
  const takesNext = (word: string, at: number): boolean =>
    /^-[^=]+$/.test(word) &&
    isOpen(args[at + 1]) &&
    (at + 2 < args.length || /(version|platform|jobs)$|^-j$/.test(word));
  return args.filter((word, at) => !isOpen(word) && !takesNext(word, at));
}

/** A call above the project is its too, unless that is another project's, or names none of its files. */
function inProject(choice: Choice, project: Pick<Project, "path"> & Partial<Project>, repo: Repository): Choice[] {
  const { folder, targets, call } = choice;
  if (folder === project.path) return [choice];
  const nearest = upFrom(folder).find((above) =>
    repo.projects.some((each) => each.path === above && each.ecosystem === project.ecosystem),
  );
  if (targets.length > 0 && isWithin(folder, ".") && nearest === project.path) return [choice];
  const isOthers = repo.projects.some(
    (each) => each.path === folder && each.ecosystem === project.ecosystem && !each.listOnly,
  );
  if (!isWithin(project.path, folder) || (isOthers && !call?.hook?.passesFiles)) return [];
  const own = targets.filter((each) => isWithin(join(folder, each), project.path));
  const isWhole = targets.length === 0 || targets.some((each) => isWithin(project.path, join(folder, each)));
  return own.length > 0 || isWhole ? [{ ...choice, targets: own }] : [];
}

/** None where nothing shows a choice. */
export function choicesOf(
  signs: Signs,
  project: Parameters<typeof inProject>[1],
  { repo, settings, usage }: Planning,
): Choice[] {
  const { name, check, checking, dropped } = signs;
  const { tools, args: given } = settingsFor(settings, project.path);
  const { hasCi, calls } = usage();
  const called = callsOf(signs, calls).flatMap((call) => {
    const args = argumentsIn(call, signs);
    if (!args || args.some((word) => /^(--version|-version|--help|--install-hooks)$/.test(word))) return [];
    const isAction = call.words[0] === "uses:" && !args.some((word) => word.startsWith("-"));
    const fails =
      !checking || Boolean(call.hook ?? call.isCompared) || isAction || args.some((word) => checking.test(word));
    const isCheck = fails && !signs.advising?.test(call.words.join(" "));
    const kept = splitArguments(literal(withoutFlags(args, ...dropped)), call.folder, repo);
    const rank = (call.isEnforced && isCheck ? 0 : 2) + Number(!isCheck);
    return inProject({ folder: call.folder, call, kept: [], ...kept }, project, repo).map((choice) => ({
      choice,
      rank,
    }));
  });
  const best = called.toSorted((a, b) => a.rank - b.rank)[0];
  const configured = signs.settingsAt(project.path, repo);
  const sign = best?.choice.call?.source ?? configured ?? (tools?.[name] ? CONFIG_FILE : undefined);
  if (sign === undefined) return [];

  const command = standsIn(settings, project.path, check, signs.call);
  // Settings are often left behind, or only serve an editor. A CI that checks other things says which are meant.
  const isIdle = hasCi && best?.rank !== 0 && !tools?.[name];
  const unused = command
    ? `the command ${command.name} in ${CONFIG_FILE} runs it`
    : isIdle
      ? `${sign} has it, but no workflow runs it as a check. To run it, set \`tools.${name} = true\` for the project in ${CONFIG_FILE}`
      : undefined;
  const same = called.filter(
    ({ rank, choice }) =>
      rank === best?.rank &&
      (choice.call?.source === sign || (rank === 0 && !choice.call?.hook && !best.choice.call?.hook)),
  );
  const distinct = new Map(
    same.map(({ choice }) => [JSON.stringify([choice.folder, choice.flags, choice.targets]), choice]),
  );
  const extra = given?.[name] ?? [];
  // Arguments of the user's take the place of a call that nothing enforces.
  const isCalled = best && (best.rank === 0 || !tools?.[name] || extra.length === 0);
  const all: Choice[] = isCalled
    ? [...distinct.values()]
    : [{ folder: project.path, flags: [], targets: [], kept: [] }];
  return all.slice(0, unused ? 1 : MOST_CALLS).map((choice) => {
    const own = [...choice.flags, ...choice.targets];
    const kept = own.join("\0") === extra.join("\0") ? [] : own;
    return {
      ...choice,
      ...splitArguments([...kept, ...extra], choice.folder, repo),
      kept,
      source: sign,
      unused,
      isCommand: command !== undefined,
    };
  });
}

export function optInOf(
  { call, check }: Signs,
  choices: readonly Choice[],
  folder: string,
  files: readonly string[],
): OptIn {
  const isRunBy: OptIn["isRunBy"] = (settings) => standsIn(settings, folder, check, call) !== undefined;
  return {
    source: choices[0]?.source ?? CONFIG_FILE,
    calls: choices.flatMap((each) => each.call ?? []),
    files,
    isRunBy,
  };
}

/** For `Signs.settingsAt`. Each file is a name, or a name with what it must hold. */
export const settingsIn =
  (...files: (string | readonly [string, RegExp])[]): Signs["settingsAt"] =>
  (folder, repo) =>
    files.flatMap((each) => {
      const [name, pattern] = typeof each === "string" ? [each, /^/] : each;
      const text = repo.text(join(folder, name));
      return text !== undefined && pattern.test(text) ? join(folder, name) : [];
    })[0];
