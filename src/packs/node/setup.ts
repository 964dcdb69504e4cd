import { join } from "../../core/paths.js";
import type { Repository } from "../../core/repository.js";
import { byNumber, nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import { managerName } from "./project/manager.js";
import { nodeProjects } from "./project/project.js";
import { NODE } from "./project/toolchain.js";

export function nodeSetup(repo: Repository, versions: (input: string) => string[]): WorkflowStep[] {
  const projects = nodeProjects(repo);
  if (projects.length === 0) return [];
  const theirs = versions("node-version")
    .filter((each) => /^\d/.test(each))
    .sort(byNumber)
    .at(-1);
  const engines = projects.find(({ manifest }) => /"engines"\s*:\s*\{[^{}]*"node"/.test(repo.text(manifest) ?? ""));
  const file =
    projects.map((project) => nearest(repo, project, ".nvmrc", ".node-version")).find(Boolean) ??
    (theirs ? undefined : engines?.manifest);
  const version: WorkflowStep["with"] = file
    ? { "node-version-file": join(repo.prefix, file) }
    : { "node-version": theirs ?? "lts/*" };
  const bun = projects.some((project) => managerName(project) === "bun") ? [{ uses: "oven-sh/setup-bun@v2" }] : [];
  return [{ uses: NODE.step, with: version }, ...bun];
}
