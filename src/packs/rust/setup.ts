import { folderOf, join } from "../../core/paths.js";
import { projectsOf, type Repository } from "../../core/repository.js";
import { nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import { CARGO } from "./project/toolchain.js";

export function rustSetup(repo: Repository): WorkflowStep[] {
  const projects = projectsOf(repo, "rust");
  const files = new Set(
    projects.flatMap((project) => nearest(repo, project, "rust-toolchain.toml", "rust-toolchain") ?? []),
  );
  // Such a file wins over the step's toolchain, and runners install what it names without clippy.
  const pinned = [...files].map((file): WorkflowStep => {
    const folder = join(repo.prefix, folderOf(file));
    return {
      run: "rustup toolchain install && rustup component add clippy llvm-tools",
      ...(folder === "." ? {} : { "working-directory": folder }),
    };
  });
  return projects.length > 0 ? [{ uses: CARGO.step, with: { components: "clippy, llvm-tools" } }, ...pinned] : [];
}
