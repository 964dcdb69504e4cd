import { join } from "../../core/paths.js";
import { projectsOf, type Repository } from "../../core/repository.js";
import { GO } from "../../programs/program.js";
import { byNumber } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import type { GoProject } from "./project/module.js";

export function goSetup(repo: Repository, versions: (input: string) => string[]): WorkflowStep[] {
  const asked = ({ goMod }: GoProject): string => /^go\s+(\S+)/m.exec(repo.text(goMod) ?? "")?.[1] ?? "";
  const newest = projectsOf<GoProject>(repo, "go")
    .toSorted((a, b) => byNumber(asked(a), asked(b)))
    .at(-1);
  if (!newest) return [];
  const theirs = versions("go-version")
    .map((each) => (/^(old)?stable$/.test(each) ? "stable" : each))
    .sort(byNumber)
    .at(-1);
  // Before 1.21 Go cannot fetch the newer one that a pinned tool is built with.
  const isRecent = (release: string): boolean => byNumber(release, "1.21") >= 0;
  const version: WorkflowStep["with"] =
    theirs === undefined && isRecent(asked(newest))
      ? { "go-version-file": join(repo.prefix, newest.goMod) }
      : { "go-version": theirs !== undefined && isRecent(theirs) ? theirs : "stable" };
  return [{ uses: GO.step, with: { ...version, "cache-dependency-path": "**/go.mod\n**/go.sum" } }];
}
