import { satisfies, validRange } from "@renovatebot/pep440";
import { projectsOf, type Repository } from "../../core/repository.js";
import { PYTHON } from "../../programs/program.js";
import { byNumber, nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import { type PythonProject, pythonRange } from "./project/project.js";

/** In the order of preference: releases for which most packages have wheels come first. */
const PYTHONS = ["3.13", "3.12", "3.14", "3.11", "3.10", "3.9", "3.8", "3.15"];

/** Only the minor release, since a runner has just the last few patches of each. */
function pythonFor(repo: Repository, project: PythonProject, theirs: readonly string[]): string {
  const file = nearest(repo, project, ".python-version");
  const range = pythonRange(project) && validRange(pythonRange(project)) ? pythonRange(project) : ">=3";
  const preferred = /^3\.\d+/m.exec((file && repo.text(file)) ?? "")?.[0];
  const exact = /^==\s*(3\.\d+)\.\d+$/.exec(range)?.[1];
  const suitable = PYTHONS.filter((minor) => satisfies(`${minor}.99`, range));
  const isTheirs = (minor: string): boolean => theirs.some((each) => `${each}.`.startsWith(`${minor}.`));
  return preferred ?? exact ?? suitable.find(isTheirs) ?? suitable[0] ?? "3.x";
}

export function pythonSetup(repo: Repository, theirs: (input: string) => string[]): WorkflowStep[] {
  const projects = projectsOf<PythonProject>(repo, "python");
  // The last becomes the default, and semgrep needs a recent one.
  const wanted = new Set(projects.map((project) => pythonFor(repo, project, theirs("python-version"))));
  // Hosted runners have none before 3.10. uv fetches those.
  const versions = [...wanted].filter((minor) => byNumber(minor, "3.10") >= 0).sort(byNumber);
  return versions.length > 0 ? [{ uses: PYTHON.step, with: { "python-version": versions.join("\n") } }] : [];
}
