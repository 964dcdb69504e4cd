// The task `spec`: finds the statement and the judge, and lends the secrets check for what is to be sent.
import path from "node:path";
import type { Lab } from "../change/lab.js";
import { defaults, isAddress } from "../config/settings.js";
import { advice, halt, inconclusive, type Outcome, outcomeOf, skipped } from "../core/outcome.js";
import { fromTool, isWithin } from "../core/paths.js";
import { discover } from "../ecosystems/discover.js";
import { exactText } from "../formats/exact-text.js";
import { commandJudge } from "../intent/spec/command.js";
import { endpointJudge } from "../intent/spec/endpoint.js";
import { judge } from "../intent/spec/judge.js";
import { secretsOf } from "../intent/spec/mask.js";
import { notJudged, type Stance } from "../intent/spec/opinion.js";
import type { Statement } from "../intent/spec/statement.js";
import { Site } from "../runtime/task-context.js";
import { JUDGE_KEY, secretsInEnvironment } from "../system/environment.js";
import { writeFile } from "../system/files.js";
import { readTree, realPath } from "../system/tree.js";
import type { Reported } from "./assemble.js";
import { Laboratory } from "./laboratory.js";
import { performAll, type Performed } from "./perform.js";
import { planTasks } from "./plan.js";
import type { Standing } from "./standing.js";

const LABEL = "intent: spec";
const RULES = ".gitleaks.toml";

/** The task, and the secrets that were met on the way. */
export async function specTask(
  site: Site,
  { change, excuse, judgeKey, statement: fromEvent }: Standing,
  performed: readonly Performed[],
): Promise<{ reported: Reported; secrets: string[] }> {
  const { settings, workshop } = site;
  const started = performance.now();
  const key = (judgeKey ?? process.env[JUDGE_KEY])?.trim() || undefined;
  const found = performed.flatMap(({ outcome }) => outcome.findings.flatMap(({ secret }) => secret ?? []));
  const secrets = [...(key ? [key] : []), ...secretsInEnvironment(), ...found];
  const isAsked = settings["judge-blocks"];
  const stance = { blocks: isAsked && excuse === undefined, excuse: isAsked ? excuse : undefined };

  const decide = async (): Promise<Outcome> => {
    if (!("files" in change)) return change.state === "skipped" ? nothing(change.reason, stance) : halt(change);
    if (change.files.length === 0) return nothing("nothing changed since the base", stance);
    const statement = await statementOf(site, fromEvent);
    if (!statement) {
      const reason = "there is no statement of intent: `spec` is not set, and this is no pull request";
      // A push or a merge queue has no text to take it from, and nobody could mend that.
      if (fromEvent) return nothing(reason, stance);
      halt(inconclusive(reason, "Write what the change does in a file, and name that in `spec`."));
    }
    if (change.files.every((file) => file.path === statement.path))
      halt(inconclusive("only the statement changed", "Make the change that it describes, or have a person approve."));
    const { judge: named, "judge-model": model, "judge-size": size, timeout: seconds } = settings;
    if (named === undefined) halt(inconclusive("no judge is set", "Set `judge` to an endpoint or a command."));

    const lab = new Laboratory(change, site, performed);
    try {
      secrets.push(...(await byOwnRules(lab)));
      const connect = async (): Promise<ReturnType<typeof endpointJudge>> =>
        isAddress(named)
          ? endpointJudge({ url: named, model, key, seconds })
          : commandJudge({ line: named, cwd: (await lab.base()).repo.root, key, seconds });
      return await judge({ ...stance, change, statement, size, secrets, connect, scan: (texts) => scan(site, texts) });
    } finally {
      lab.close();
    }
  };
  const end = workshop.progress.begin("task", LABEL);
  const outcome = await decide()
    .catch((error: unknown) => notJudged(outcomeOf(error), stance))
    .finally(end);
  const milliseconds = performance.now() - started;
  workshop.progress.finished(LABEL, outcome.state, milliseconds);
  const task = { name: "spec", check: "intent" as const, folder: ".", command: [], tool: { unit: "claims" } };
  return { reported: { task, outcome, exitCode: null, milliseconds }, secrets };
}

const nothing = (reason: string, { blocks }: Stance): Outcome => (blocks ? skipped(reason) : advice(reason));

async function statementOf({ settings, repo }: Site, fromEvent: Standing["statement"]): Promise<Statement | undefined> {
  if (settings.spec === undefined) return fromEvent?.();
  const file = fromTool(repo.root, ".", realPath(settings.spec));
  const { text, problem } = exactText(repo, settings.spec);
  if (text === undefined)
    halt(inconclusive(`${file} ${problem}`, "Write the change's intent in that file, or correct `spec`."));
  return { text, source: file, path: isWithin(file, ".") ? file : undefined };
}

/** A repository's own rules may know secrets that the default ones do not. The base holds the removed lines. */
async function byOwnRules(lab: Lab): Promise<string[]> {
  if (!lab.head.repo.exists(RULES) && !lab.change.files.some(({ before }) => before === RULES)) return [];
  const runs = [lab.head, await lab.base()].map((bench) => bench.run(({ tool }) => tool === "gitleaks"));
  return (await Promise.all(runs))
    .flat()
    .filter(({ outcome }) => outcome.state !== "skipped")
    .flatMap(({ outcome }) => secretsOf(outcome).flatMap(({ secret }) => secret ?? []));
}

/** On a tree of its own, where no ignore file, allowlist or `off` of the repository can hide a secret. */
async function scan(site: Site, texts: ReadonlyMap<string, string>): Promise<Outcome> {
  const root = site.scratch("outgoing");
  for (const [name, text] of texts) writeFile(path.join(root, name), text);
  // The task's time limit is for the judge's answers.
  const timeout = Math.max(site.settings.timeout, defaults().timeout);
  const settings = { ...site.settings, timeout, checks: ["secrets" as const], projects: {}, commands: [], exclude: [] };
  const repo = discover(await readTree(root), settings);
  const own = new Site(site.workshop, repo, settings, { label: "the diff", head: site.repo.root });
  try {
    const [done] = await performAll(own, planTasks(repo, settings));
    return done?.outcome ?? skipped("no scanner");
  } finally {
    own.close();
  }
}
