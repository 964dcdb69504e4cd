import { join } from "../../core/paths.js";
import type { Repository } from "../../core/repository.js";
import { nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import { managerName } from "./project/manager.js";
import { nodeProjects } from "./project/project.js";
import { NODE } from "./project/toolchain.js";

export function nodeSetup(repo: Repository): WorkflowStep[] {
  const projects = nodeProjects(repo);
  if (projects.length === 0) return [];
  const file =
    projects.map((project) => nearest(repo, project, ".nvmrc", ".node-version")).find(Boolean) ??
    projects.find(({ manifest }) => /"engines"\s*:\s*\{[^{}]*"node"/.test(repo.text(manifest) ?? ""))?.manifest;
  const version: WorkflowStep["with"] = file
    ? { "node-version-file": join(repo.prefix, file) }
    : { "node-version": "lts/*" };
  const bun = projects.some((project) => managerName(project) === "bun") ? [{ uses: "oven-sh/setup-bun@v2" }] : [];
  return [{ uses: NODE.step, with: version }, ...bun];
}
