// `zero-check init`: drafts every file, shows each draft, and writes it.
import path from "node:path";
import { structuredPatch } from "diff";
import type { AgentName } from "../agents/hosts.js";
import { type Gap, gapLine, gapsIn } from "../ci/gaps.js";
import { lessonsOf } from "../ci/lessons.js";
import { unreadWorkflows } from "../ci/workflows.js";
import { CONFIG_FILE, parseConfig, readConfigText } from "../config/file.js";
import type { PartialSettings } from "../config/settings.js";
import { mergeSettings } from "../config/sources.js";
import { UsageError } from "../core/errors.js";
import { join, upFrom } from "../core/paths.js";
import { count, lines, listed, oneLine } from "../core/text.js";
import { planTasks } from "../engine/plan.js";
import { PACKS } from "../packs/registry.js";
import { discover } from "../projects/discover.js";
import { plain } from "../report/terminal.js";
import { carryOut, type Draft, refusalOf } from "../system/draft.js";
import { cacheFolder } from "../system/store.js";
import { readTree, resolveRoot } from "../system/tree.js";
import { agentDrafts } from "./agent-files.js";
import { newTables, settingsDrafts } from "./settings.js";
import { workflowDraft, type WorkflowOptions } from "./workflow.js";

export interface InitOptions extends WorkflowOptions {
  agent?: AgentName[];
  command?: string;
  workflow: boolean;
  /** Tools whose settings are to be left alone. */
  leaveAlone: readonly string[];
  dryRun?: boolean;
}

const changes = ({ before, after }: Draft): boolean => after !== undefined && after !== before;

function shown(draft: Draft): string {
  const { file, before, after = "", refusal, notes } = draft;
  const verb = refusal ? "cannot edit" : !changes(draft) ? "leave" : before === undefined ? "create" : "update";
  const tidy = (text = ""): string =>
    lines(text)
      .join("\n")
      .replace(/(?<=[^\n])$/, "\n");
  const hunks = changes(draft) ? structuredPatch("", "", tidy(before), tidy(after), "", "", { context: 1 }).hunks : [];
  const body = hunks.flatMap((hunk, at) => [...(at > 0 ? ["..."] : []), ...hunk.lines]);
  const said = [...(refusal ? [refusal] : []), ...notes.map((note) => `Note: ${note}`)].map(oneLine);
  return plain([`${verb} ${oneLine(file)}`, ...[...body, ...said].map((line) => `  ${line}`.trimEnd())].join("\n"));
}

interface Drafted {
  top: string;
  drafts: Draft[];
  /** What was not copied from the repository's CI. */
  secrets?: string[];
  /** The folders whose `setup` command was. */
  copied?: string[];
  /** What that CI runs, and zero-check will not. */
  gaps?: Gap[];
}

async function draftsFor(root: string, options: InitOptions): Promise<Drafted> {
  const tree = await readTree(root, [cacheFolder()]);
  const top = path.resolve(
    root,
    ...upFrom(tree.prefix)
      .slice(1)
      .map(() => ".."),
  );
  const drafts: Draft[] = [];
  let file: PartialSettings;
  try {
    file = parseConfig(readConfigText(root) ?? "");
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Its `exclude` says which folders are projects, so anything written without it could be wrong.
    return {
      top,
      drafts: [{ file: join(tree.prefix, CONFIG_FILE), refusal: `${error.message} Fix it first.`, notes: [] }],
    };
  }
  const settings = mergeSettings(root, {}, file);
  const repo = discover(tree, settings);
  const lessons = lessonsOf(repo);
  const tables = newTables(lessons, file);
  if (options.workflow) drafts.push(await workflowDraft(top, repo, options, lessons));
  for (const file of unreadWorkflows(repo))
    drafts.push({
      file: join(repo.prefix, file),
      notes: ["It does not parse as a workflow, so nothing was taken from it."],
    });
  drafts.push(...settingsDrafts(top, repo.prefix, tables));
  for (const edits of PACKS.flatMap((pack) => pack.init ?? []))
    if (!options.leaveAlone.includes(edits.tool)) drafts.push(...(await edits.drafts(top, repo)));
  const projects = { ...settings.projects, ...Object.fromEntries(tables) };
  const surveyed = { repo, settings: { ...settings, projects } };
  drafts.push(...(await agentDrafts(top, surveyed, options.agent ?? [], options.command)));
  return {
    top,
    drafts,
    secrets: lessons.secrets,
    gaps: gapsIn(
      repo,
      surveyed.settings,
      planTasks(repo, surveyed.settings).filter((task) => !task.settled),
    ),
    copied: tables.flatMap(([folder, { setup }]) => (setup ? folder : [])),
  };
}

/** A file that cannot be edited is refused. The others are written all the same. */
export async function init(
  folder: string,
  options: InitOptions,
  print: (text: string) => void,
): Promise<{ refused: number; copied: string[] }> {
  const { top, drafts, secrets = [], copied = [], gaps = [] } = await draftsFor(resolveRoot(folder), options);
  let [written, refused] = [0, drafts.filter((draft) => draft.refusal).length];
  for (const draft of drafts) {
    print(`${shown(draft)}\n`);
    if (!changes(draft)) continue;
    try {
      if (!options.dryRun) carryOut(top, draft);
      written++;
    } catch (error) {
      print(`${shown({ file: draft.file, refusal: refusalOf(error), notes: [] })}\n`);
      refused++;
    }
  }
  if (secrets.length > 0)
    print(
      plain(
        `\nYour CI gives its tests secrets, which were not copied: ${oneLine(listed(secrets, 20))}. If the tests need them, add them under \`env:\` in the workflow.\n`,
      ),
    );
  if (gaps.length > 0) {
    const list = gaps.map((gap) => `  ${oneLine(gapLine(gap))}\n`).join("");
    print(plain(`\nYour CI also runs these, and zero-check does not. Keep them if you delete the old job:\n${list}`));
  }
  const done = options.dryRun
    ? `Would write ${count(written, "files")}. Nothing was written.`
    : `Wrote ${count(written, "files")}.`;
  const left = refused > 0 ? ` Left ${count(refused, "files")} untouched: see above, and run init again.` : "";
  print(`\n${written + refused === 0 ? "Nothing to change." : done}${left}\n`);
  return { refused, copied };
}

/** The block that `init` would add to a tool's settings, for a person to paste. */
export const templateFor = async (tool: string): Promise<string> =>
  (await PACKS.find((pack) => pack.init?.tool === tool)?.init?.template()) ?? "";
