// Finds the statement and the judge, and the secrets that must not be sent.
import { isAddress } from "../../../config/intent-settings.js";
import { halt, inconclusive, type Outcome, outcomeOf } from "../../../core/outcome.js";
import { fromTool, isWithin } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { exactText } from "../../../formats/exact-text.js";
import { allTools } from "../../../packs/all-tools.js";
import type { ConfigFile } from "../../../packs/tool.js";
import { JUDGE_KEY, secretsInEnvironment } from "../../../system/environment.js";
import { realPath } from "../../../system/tree.js";
import type { TreeFactory } from "../../tree-factory.js";
import type { ChangeContext } from "../check.js";
import { commandJudge } from "./command.js";
import { endpointJudge } from "./endpoint.js";
import { judge } from "./judge.js";
import { secretsOf } from "./mask.js";
import { blockingPolicyOf, nothingToJudge, notJudged } from "./opinion.js";
import type { Ask } from "./prompt.js";
import type { Statement } from "./statement.js";

const LABEL = "intent: spec";

export async function judgeSpec(trees: TreeFactory, context: ChangeContext): Promise<Outcome> {
  const [end, started] = [context.progress.begin("task", LABEL), performance.now()];
  const outcome = await decide(trees, context)
    .catch((error: unknown) => notJudged(outcomeOf(error), blockingPolicyOf(context)))
    .finally(end);
  context.progress.finished(LABEL, outcome.state, performance.now() - started);
  return outcome;
}

async function decide(trees: TreeFactory, context: ChangeContext): Promise<Outcome> {
  const [{ change }, { settings, secrets }, policy] = [trees, context, blockingPolicyOf(context)];
  const key = (context.judgeKey ?? process.env[JUDGE_KEY])?.trim() || undefined;
  secrets.push(...(key ? [key] : []), ...secretsInEnvironment());
  if (change.files.length === 0) return nothingToJudge("nothing changed since the base", policy);
  const statement: Statement | undefined =
    settings.spec === undefined ? await context.statement?.() : statementIn(settings.spec, trees.head.repo);
  if (!statement) {
    const reason = "there is no statement of intent: `spec` is not set, and this is no pull request";
    // A push or a merge queue has no text to take it from, and nobody could fix that.
    if (context.statement) return nothingToJudge(reason, policy);
    halt(inconclusive(reason, "Write what the change does in a file, and name that in `spec`."));
  }
  if (change.files.every((file) => file.path === statement.path))
    halt(inconclusive("only the statement changed", "Make the change that it describes, or have a person approve."));
  const { judge: named, "judge-model": model, "judge-size": size, timeout: seconds } = settings;
  if (named === undefined) halt(inconclusive("no judge is set", "Set `judge` to an endpoint or a command."));

  secrets.push(...(await byOwnRules(trees)));
  const connect = async (): Promise<Ask> =>
    isAddress(named)
      ? endpointJudge({ url: named, model, key, seconds })
      : commandJudge({ line: named, cwd: (await trees.base()).repo.root, key, seconds });
  return judge({
    ...policy,
    change,
    statement,
    size,
    secrets,
    connect,
    scan: (texts) => context.scanForSecrets(texts),
  });
}

function statementIn(spec: string, repo: Repository): Statement {
  const file = fromTool(repo.root, ".", realPath(spec));
  const { text, problem } = exactText(repo, spec);
  if (text === undefined)
    halt(inconclusive(`${file} ${problem}`, "Write the change's intent in that file, or correct `spec`."));
  return { text, source: file, path: isWithin(file, ".") ? file : undefined };
}

/** A repository's own rules may know secrets that the default ones do not. The base holds the removed lines. */
async function byOwnRules(trees: TreeFactory): Promise<string[]> {
  const scanners = allTools().filter(({ check }) => check === "secrets");
  const isThere = ({ name }: ConfigFile): boolean =>
    trees.head.repo.exists(name) || trees.change.files.some(({ before }) => before === name);
  if (!scanners.some(({ config }) => config !== "none" && config.some(isThere))) return [];
  const runs = [trees.head, await trees.base()].map((tree) =>
    tree.run(({ tool }) => scanners.some(({ name }) => name === tool)),
  );
  return (await Promise.all(runs))
    .flat()
    .filter(({ outcome }) => outcome.state !== "skipped")
    .flatMap(({ outcome }) => secretsOf(outcome).flatMap(({ secret }) => secret ?? []));
}
