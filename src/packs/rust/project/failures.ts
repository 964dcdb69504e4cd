// Tells what the author can fix from what this machine lacks, by how Cargo fails.
import { failed, halt, inconclusive, type Outcome } from "../../../core/outcome.js";
import { anyOf } from "../../../core/patterns.js";
import { lastLines } from "../../../core/text.js";
import { setupRemedy } from "../../../programs/program.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import type { RustProject } from "./project.js";
import { CARGO } from "./toolchain.js";

const CANNOT_LOAD = /failed to (parse|load|read|select a version)|no matching package/;
const BAD_MANIFEST = /believes it's in a workspace|--> \S*Cargo\.toml/;
const OTHER_COMPILER = /toolchain '[^'\n]*' is not installed|requires rustc|is not supported by the following package/;
const OTHER_CARGO = /feature `[\w-]+` is required|lock file version \S+ (requires|was found)/;
const NO_NATIVE_TOOLS = /linker `[^`\n]*` not found|failed to run custom build command for `\S+ v[^(`]*`/;

export function fetchFailure(project: RustProject, stderr: string): Outcome {
  haltOnToolchain(stderr);
  if (isNetworkFailure(stderr)) return notInstalled(project.path, stderr);
  if (/--locked was passed/.test(stderr)) {
    const message = `${project.lock} is out of date: it does not match Cargo.toml. Run \`cargo update --workspace\` and commit the result.`;
    return failed("the lock file is out of date", {
      rule: "stale-lock",
      message,
      path: project.lock,
      line: 1,
      subject: "stale",
    });
  }
  const isTheAuthors = anyOf([CANNOT_LOAD, BAD_MANIFEST]).test(stderr);
  if (!isTheAuthors) return notInstalled(project.path, stderr);
  const file = /failed to parse lock file/.test(stderr) ? project.lock : project.manifest;
  return failed("Cargo cannot load the project", {
    rule: "invalid-manifest",
    message: lastLines(stderr.replace(/^ *Updating .*/gm, "")),
    path: file,
  });
}

/** Halts when the output blames this machine's toolchain and not the code. */
export function haltOnToolchain(stderr: string): void {
  const more = { output: lastLines(stderr) };
  if (/no such command: `clippy`|'cargo-clippy(\.exe)?' is not installed/.test(stderr)) {
    halt(inconclusive("clippy is not installed", "Run `rustup component add clippy` before zero-check.", more));
  }
  if (anyOf([OTHER_COMPILER, OTHER_CARGO]).test(stderr)) {
    halt(inconclusive("the project needs another Rust toolchain", setupRemedy(CARGO), more));
  }
  if (anyOf([NO_NATIVE_TOOLS, /No space left on device|Disk quota exceeded/]).test(stderr)) {
    halt(
      inconclusive(
        "the project cannot be built on this machine",
        "Provide what the output names, in a step before zero-check.",
        { ...more, blamesMachine: true },
      ),
    );
  }
}
