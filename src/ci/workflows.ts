// The jobs of a repository's own workflows that check a change on Linux. Their text is data, and none of it is run.
import { readdirSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { join } from "../core/paths.js";
import { foldersAboveRoot, type Repository } from "../core/repository.js";
import { foldersWhen } from "./conditions.js";

const FOLDERS = [".github/workflows", ".gitea/workflows", ".forgejo/workflows"];
const MOST_CHARACTERS = 500_000;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = scalar.optional().catch(undefined);
const table = z.record(z.string(), scalar.catch("${{ }}")).catch({});
const legs = z.array(z.record(z.string(), z.unknown())).catch([]);
const defaults = z
  .object({ run: z.object({ "working-directory": text }) })
  .optional()
  .catch(undefined);
const stepSchema = z.object({
  uses: text,
  run: text,
  if: text,
  "continue-on-error": text,
  "working-directory": text,
  with: table,
  env: table,
});
const serviceSchema = z.object({
  image: scalar,
  env: table.optional(),
  ports: z.array(scalar).optional().catch([]),
  options: text,
});
const jobSchema = z.object({
  "runs-on": z.unknown().optional(),
  "continue-on-error": text,
  strategy: z
    .object({ matrix: z.record(z.string(), z.unknown()) })
    .optional()
    .catch(undefined),
  services: z.record(z.string(), serviceSchema.optional().catch(undefined)).catch({}),
  steps: z.array(stepSchema).catch([]),
  env: table,
  defaults,
});
const workflowSchema = z.object({
  on: z.unknown().transform((each) => JSON.stringify(each)),
  env: table,
  defaults,
  jobs: z.record(z.string(), jobSchema.optional().catch(undefined)),
});
const actionSchema = z.object({ runs: z.object({ steps: z.array(stepSchema) }) });

export interface Job extends Pick<z.infer<typeof jobSchema>, "services" | "env"> {
  /** Its file, from the checked folder. */
  source: string;
  /** `folder` is from the checked folder too. */
  steps: (z.infer<typeof stepSchema> & { folder: string })[];
  /** Every value that an input may take, through the matrix too. */
  valuesOf(input: string): string[];
}

export const jobsOf = (repo: Repository): Job[] => workflowsOf(repo).flatMap((file) => jobsIn(file, repo));

export const unreadWorkflows = (repo: Repository): string[] =>
  workflowsOf(repo).filter((file) => !parsedAs(workflowSchema, repo.text(file) ?? ""));

/** The steps of a composite action, where `uses` names one in this repository. */
export function localActionSteps(uses: string, repo: Repository): z.infer<typeof stepSchema>[] {
  if (!uses.startsWith("./")) return [];
  const folder = join(foldersAboveRoot(repo).at(-1) ?? ".", uses);
  const yaml = repo.text(join(folder, "action.yml")) ?? repo.text(join(folder, "action.yaml")) ?? "";
  return parsedAs(actionSchema, yaml)?.runs.steps ?? [];
}

function workflowsOf(repo: Repository): string[] {
  const top = foldersAboveRoot(repo).at(-1) ?? ".";
  return FOLDERS.map((folder) => join(top, folder))
    .filter((folder) => repo.exists(`${folder}/`))
    .flatMap((folder) =>
      readdirSync(path.resolve(repo.root, folder))
        .sort()
        .map((name) => join(folder, name)),
    )
    .filter((file) => /\.ya?ml$/.test(file));
}

function jobsIn(source: string, repo: Repository): Job[] {
  const workflow = parsedAs(workflowSchema, repo.text(source) ?? "");
  const events = workflow?.on ?? "";
  const isForTags = /"push":\{"tags"/.test(events) && !events.includes('"branches');
  if (!workflow || !(/pull_request|workflow_call|merge_group/.test(events) || (events.includes("push") && !isForTags)))
    return [];
  return Object.values(workflow.jobs).flatMap((job): Job[] => {
    if (!job || job.steps.some(({ uses }) => uses?.includes("zero-check"))) return [];
    const matrix = job.strategy?.matrix ?? {};
    const valuesOf = (input: string): string[] => {
      const key = /^\$\{\{ ?matrix\.([\w-]+) ?\}\}$/.exec(input)?.[1];
      if (key === undefined) return [input];
      const included = legs.parse(matrix.include).map((each) => each[key]);
      return [matrix[key], included].flat().flatMap((each) => scalar.safeParse(each).data ?? []);
    };
    const systems = [job["runs-on"] ?? []].flat().flatMap((each) => valuesOf(scalar.catch("").parse(each)));
    if (systems.length > 0 && systems.every((each) => /windows|macos/i.test(each))) return [];
    const home = (job.defaults ?? workflow.defaults)?.run["working-directory"];
    const steps = job.steps
      .filter((step) => !/== ?'(windows|macos)|(contains|startsWith)\([\w.]+, ?'(windows|macos)/i.test(step.if ?? ""))
      .map((step) => ({ ...step, "continue-on-error": step["continue-on-error"] ?? job["continue-on-error"] }))
      .flatMap((step) => {
        const written = step["working-directory"] ?? home ?? ".";
        const folders = step.run
          ? foldersWhen({ valuesOf, excluded: legs.parse(matrix.exclude) }, step, written)
          : [written];
        return folders.map((folder) => ({ ...step, folder: path.posix.relative(repo.prefix, folder) || "." }));
      });
    return [{ source, steps, services: job.services, env: { ...workflow.env, ...job.env }, valuesOf }];
  });
}

function parsedAs<T>(schema: z.ZodType<T>, yaml: string): T | undefined {
  try {
    // As text, 3.10 is not 3.1.
    return yaml.length > MOST_CHARACTERS
      ? undefined
      : schema.parse(parse(yaml, { schema: "failsafe", logLevel: "error" }));
  } catch {
    return undefined;
  }
}
