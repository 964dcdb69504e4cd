import { satisfies, validRange } from "@renovatebot/pep440";
import { projectsOf, type Repository } from "../../core/repository.js";
import { PYTHON } from "../../programs/program.js";
import { byNumber, nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import type { PythonProject } from "./project/project.js";

/** In the order of preference: releases for which most packages have wheels come first. */
const PYTHONS = ["3.13", "3.12", "3.14", "3.11", "3.10", "3.9", "3.8", "3.15"];

function pythonFor(repo: Repository, project: PythonProject): string {
  const file = nearest(repo, project, ".python-version");
  const range = project.requiresPython && validRange(project.requiresPython) ? project.requiresPython : ">=3";
  const preferred = /^3\.\d+(\.\d+)?$/m.exec((file && repo.text(file)) ?? "")?.[0];
  const exact = /^==\s*(3\.\d+\.\d+)$/.exec(range)?.[1];
  return preferred ?? exact ?? PYTHONS.find((minor) => satisfies(`${minor}.99`, range)) ?? "3.x";
}

export function pythonSetup(repo: Repository): WorkflowStep[] {
  const projects = projectsOf<PythonProject>(repo, "python");
  // The last becomes the default, and semgrep needs a recent one.
  const versions = [...new Set(projects.map((project) => pythonFor(repo, project)))].sort(byNumber);
  return versions.length > 0 ? [{ uses: PYTHON.step, with: { "python-version": versions.join("\n") } }] : [];
}
