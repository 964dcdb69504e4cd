import { join } from "../../core/paths.js";
import { projectsOf, type Repository } from "../../core/repository.js";
import { GO } from "../../programs/program.js";
import { byNumber } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import type { GoProject } from "./project/module.js";

export function goSetup(repo: Repository): WorkflowStep[] {
  const asked = ({ goMod }: GoProject): string => /^go\s+(\S+)/m.exec(repo.text(goMod) ?? "")?.[1] ?? "";
  const newest = projectsOf<GoProject>(repo, "go")
    .toSorted((a, b) => byNumber(asked(a), asked(b)))
    .at(-1);
  if (!newest) return [];
  const version: WorkflowStep["with"] = asked(newest)
    ? { "go-version-file": join(repo.prefix, newest.goMod) }
    : { "go-version": "stable" };
  return [{ uses: GO.step, with: { ...version, "cache-dependency-path": "**/go.mod\n**/go.sum" } }];
}
