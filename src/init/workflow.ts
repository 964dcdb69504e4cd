import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { Document, isScalar, isSeq, parseDocument, type Scalar, stringify, visit } from "yaml";
import type { Lessons } from "../ci/lessons.js";
import { join } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { lines, listed } from "../core/text.js";
import type { WorkflowStep } from "../packs/pack.js";
import { PACKS } from "../packs/registry.js";
import { CannotEdit, type Draft, draft } from "../system/draft.js";
import { readText } from "../system/files.js";
import { type Forge, forgeOf } from "./forge.js";

export interface WorkflowOptions {
  uses?: string;
  forge?: Forge["kind"];
}

const setupSteps = (repo: Repository, { versions }: Lessons): WorkflowStep[] =>
  PACKS.flatMap((pack) => pack.setupSteps(repo, versions));

const NAME = "zero-check.yml";

/** Only a push cancels. A run that is cancelled on the pull request's newest commit would fail its required check. */
const CONCURRENCY = {
  group: "${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}",
  "cancel-in-progress": "${{ github.event.action == 'synchronize' }}",
};

function workflowsIn(top: string, folder: string): string[] {
  try {
    return readdirSync(path.join(top, folder))
      .filter((name) => /\.ya?ml$/.test(name))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Gitea reads .github/workflows only while there is no .gitea/workflows, so making one would switch those off. */
function folderFor(top: string, kind: Forge["kind"]): string {
  const [github, gitea] = [".github/workflows", ".gitea/workflows"];
  return kind === "gitea" && (existsSync(path.join(top, gitea)) || workflowsIn(top, github).length === 0)
    ? gitea
    : github;
}

function workflowText(top: string, repo: Repository, forge: Forge, uses: string, lessons: Lessons): string {
  // A shallow submodule lacks the commit that the base records.
  const submodules = existsSync(path.join(top, ".gitmodules")) && { submodules: "recursive", "fetch-depth": 0 };
  const inPlace = (step: WorkflowStep): WorkflowStep => {
    const folder = join(repo.prefix, step["working-directory"] ?? ".");
    return folder === "." ? step : { ...step, "working-directory": folder };
  };
  const services = lessons.services.length > 0 && { services: Object.fromEntries(lessons.services) };
  const steps = [
    // Otherwise the job's token stays on the disk, where the tests can read it.
    { uses: "actions/checkout@v5", with: { "persist-credentials": false, ...submodules } },
    ...setupSteps(repo, lessons),
    ...lessons.steps.map(inPlace),
    { uses, with: { ...(repo.prefix !== "." && { path: repo.prefix }), mutation: true } },
  ];
  const document = new Document({
    name: "zero-check",
    on: {
      pull_request: { types: ["opened", "synchronize", "reopened", "labeled"] },
      ...(forge.kind === "github" && { merge_group: null }),
      push: { branches: [forge.branch.replace(/[+!]/g, "\\$&")] },
    },
    ...(forge.kind === "github" && { permissions: { contents: "read", statuses: "write", "pull-requests": "write" } }),
    ...(forge.kind === "github" && { concurrency: CONCURRENCY }),
    jobs: { "zero-check": { "runs-on": "ubuntu-latest", ...services, steps } },
  });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && isScalar(key) && key.value !== "steps") value.flow = true;
    },
  });
  return document.toString({ nullStr: "", flowCollectionPadding: false, lineWidth: 0 });
}

function usesIn(text: string): Scalar[] {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) throw new CannotEdit(`It does not parse: ${lines(error.message)[0]?.replace(/:$/, "")}. Fix it.`);
  const found: Scalar[] = [];
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "uses" && isScalar(value)) found.push(value);
    },
  });
  return found;
}

/** A workflow that is there is the user's. Only `--uses` changes it, and only that one value. */
function updated(text: string, repo: Repository, uses: string | undefined, lessons: Lessons, notes: string[]): string {
  const all = usesIn(text);
  const absent = setupSteps(repo, lessons)
    .flatMap((step) => step.uses ?? [])
    .filter((action) => !text.includes(action.replace(/@.*/, "@")));
  if (absent.length > 0) notes.push(`Unless the runner has them, add ${listed(absent)} before zero-check.`);
  const services = lessons.services.flatMap(([name, { image }]) => (text.includes(image) ? [] : name));
  if (services.length > 0)
    notes.push(`Your CI starts ${listed(services)} under \`services:\`, and this workflow does not.`);
  if (repo.prefix !== "." && !text.includes(repo.prefix))
    notes.push(`To check ${repo.prefix} by itself, add a step with \`path: ${repo.prefix}\`.`);
  if (uses === undefined) return text;
  const ours = all.filter(({ value }) => value === uses || String(value).includes("zero-check"));
  if (ours.length === 0)
    throw new CannotEdit(`It has no step that uses zero-check. Add \`uses: ${uses}\`, or delete the file.`);
  return ours
    .filter(({ value }) => value !== uses)
    .reduceRight(
      (edited, { range }) =>
        edited.slice(0, range?.[0]) + stringify(uses, { lineWidth: 0 }).trim() + edited.slice(range?.[1]),
      text,
    );
}

export async function workflowDraft(
  top: string,
  repo: Repository,
  { uses, forge: given }: WorkflowOptions,
  lessons: Lessons,
): Promise<Draft> {
  const forge = await forgeOf(top, given);
  const folder = folderFor(top, forge.kind);
  if (forge.kind === undefined)
    return {
      file: join(folder, NAME),
      notes: [`${forge.host} is neither GitHub nor Gitea. If it is one, say which with \`--forge\`.`],
    };
  const callsUs = (file: string): boolean =>
    /^[^#\n]*\buses:[^#\n]*zero-check/m.test(readText(path.join(top, file)) ?? "");
  return draft(top, workflowsIn(top, folder).find(callsUs) ?? join(folder, NAME), (before, notes) => {
    if (before?.trim()) return updated(before, repo, uses, lessons, notes);
    for (const { run } of lessons.steps) notes.push(`\`${run}\` is copied from your CI, and init does not run it.`);
    if (uses === undefined)
      notes.push(
        `It expects your copy of the action at ${forge.ownCopy}. If that is elsewhere, run init again with \`--uses\`.`,
      );
    if (given === undefined && forge.kind === "gitea" && forge.host !== undefined)
      notes.push(`${forge.host} was taken for Gitea. If it is GitHub, delete the file and pass \`--forge github\`.`);
    return workflowText(top, repo, forge, uses ?? forge.ownCopy, lessons);
  });
}
