// The release of Python that a type checker should take the code to be for.
import path from "node:path";
import type { Repository } from "../../../core/repository.js";
import { readText } from "../../../system/files.js";
import type { Choice, Signs } from "../../common/checkers/choice.js";

const SETS_IT = /--python-?version\b|^[ \t]*"?python_?version"? ?[=:]|"pythonVersion"/im;

const minorIn = (text: string): number => Number(/^3\.(\d+)/.exec(text)?.[1]);

/**
 * A checker goes by the Python that it is given. Where the project's workflow runs it only on newer ones, the code may use
 * what ours lacks, so this is the oldest of those. An older one is never named: our packages may not parse under it.
 */
export function newerTarget(
  { call, flags, folder }: Choice,
  python: string,
  settingsAt: Signs["settingsAt"],
  repo: Repository,
): string | undefined {
  const theirs = (call?.inputs?.("python-version") ?? []).flatMap((each) => each.trim().split(/\s+/)).map(minorIn);
  const file = settingsAt(folder, repo);
  // A file that a flag names may set it too.
  const isSet = flags.some((flag) => SETS_IT.test(flag) || /^--(config-file|project)\b/.test(flag));
  if (theirs.length === 0 || isSet || (file && SETS_IT.test(repo.text(file) ?? ""))) return undefined;
  const venv = readText(path.join(path.dirname(python), "..", "pyvenv.cfg")) ?? "";
  const oldest = theirs.reduce((a, b) => Math.min(a, b));
  return oldest > minorIn(/^version(?:_info)? ?= ?(.+)/m.exec(venv)?.[1] ?? "") ? `3.${oldest}` : undefined;
}
