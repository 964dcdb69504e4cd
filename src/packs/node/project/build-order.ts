// What a workspace builds before it checks a member.
import path from "node:path";
import { z } from "zod";
import { failed, halt } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { lastLines } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import { asLine } from "../../../formats/shell-line.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { shellCommand } from "../../../system/shell.js";
import { nodeEnvironment } from "./install.js";
import { lineage, type NodeProject, rootOf, siblingsOf } from "./project.js";
import { runScript } from "./run-script.js";
import { testScriptOf } from "./runners.js";
import { expand } from "./script.js";

const tasks = z.record(z.string(), z.object({ dependsOn: z.array(z.unknown()).optional() }).catch({})).optional();
/** turbo.json, before and since its second release, and nx.json. */
const graphSchema = z.object({ tasks, pipeline: tasks, targetDefaults: tasks });

/** Runs what the workspace's own test command would before this project's tests. */
export async function buildFirst(project: NodeProject, ctx: Context): Promise<void> {
  // A script above may do more than hand over to this one.
  for (const above of lineage(project).slice(1).reverse()) {
    const outer = testScriptOf(above, ctx.repo);
    if (!outer?.delegates || !outer.doesMore) continue;
    ctx.reads?.anything();
    await runScript(above, outer, ctx);
  }
  for (const [member, name] of stepsBefore(project, ctx.repo)) {
    ctx.reads?.anything();
    await ctx.once(`script ${name} ${member.path}`, () => build(member, name, ctx));
  }
}

/** The environment for a checker that reads the types of what a project imports. A member's may come from its build. */
export async function typedEnvironment(project: NodeProject, ctx: Context): Promise<EnvChanges> {
  const isBuilt = (member: NodeProject): boolean =>
    entriesOf(member).some((file) => !ctx.repo.under(member.path).includes(file));
  for (const user of [project, ...project.members].filter((each) => siblingsOf(each).some(isBuilt)))
    await buildFirst(user, ctx);
  return nodeEnvironment(project, ctx);
}

/** The files that importing the package leads to. */
export function entriesOf({ json, path: folder }: NodeProject): string[] {
  const written = JSON.stringify([json.main, json.module, json.types, json.exports]).match(
    /[\w./@-]{1,300}\.[cm]?[jt]s(?=")/g,
  );
  return (written ?? []).filter((file) => !/^[/.]\w/.test(file)).map((file) => join(folder, file));
}

function stepsBefore(project: NodeProject, repo: Repository): [NodeProject, string][] {
  const {
    tasks: own,
    pipeline,
    targetDefaults,
  } = ["turbo.json", "nx.json"]
    .map((name) => graphSchema.safeParse(parseJsonc(repo.text(join(rootOf(project).path, name)) ?? "")).data)
    .find(Boolean) ?? {};
  const graph = own ?? pipeline ?? targetDefaults ?? {};
  const [steps, seen] = [[] as [NodeProject, string][], new Set<string>()];
  const visit = (member: NodeProject, name: string): void => {
    if (seen.has(`${member.path} ${name}`)) return;
    seen.add(`${member.path} ${name}`);
    for (const need of (graph[`${member.json.name}#${name}`] ?? graph[name])?.dependsOn ?? []) {
      if (typeof need !== "string") continue;
      for (const each of need.startsWith("^") ? siblingsOf(member) : [member]) visit(each, need.replace(/^\^/, ""));
    }
    // Linters and other members' tests are tasks of their own.
    if (member.json.scripts?.[name] && !/^(test|lint|check|type|format)/.test(name)) steps.push([member, name]);
  };
  if (project.workspace) visit(project, "test");
  return steps;
}

async function build(member: NodeProject, name: string, ctx: Context): Promise<void> {
  const run = await ctx.run({
    ...shellCommand(asLine(expand(member.json.scripts ?? {}, name))),
    cwd: path.join(ctx.repo.root, member.path),
    env: { ...(await nodeEnvironment(member, ctx)), npm_lifecycle_event: name },
    mustFinish: true,
  });
  if (run.code === 0) return;
  const message = `The ${name} script exited with code ${run.code}:\n${lastLines(`${run.stdout}\n${run.stderr}`)}`;
  halt(
    failed(`the ${name} script of ${member.manifest} failed`, {
      rule: "compile-error",
      message,
      path: member.manifest,
    }),
  );
}
