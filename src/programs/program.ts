import type { PINS } from "./pins.js";

/** A compiler or runtime. zero-check never installs one: it names the workflow step that does. */
export interface Toolchain {
  name: string;
  commands: readonly string[];
  versionArgs: readonly string[];
  /** Those also have it print its own path, on a second line. */
  tellsPath?: boolean;
  step: string;
}

export type PinnedName = keyof typeof PINS;

export interface PinnedRequirement {
  name: PinnedName;
  /** The versions that the project asks for, as a PEP 440 range. */
  range?: string;
  /** The tool's adapter has flags for just this release, which is outside its pin's usual range. */
  isOwnChoice?: boolean;
  /** Requirements to install beside it, such as plugins. A copy on PATH is not known to have them. */
  packages?: readonly string[];
  /** Only its native part is used, so its libraries need not be installed. */
  isBare?: boolean;
  /** Nobody asked for it, so a task that cannot have it skips. */
  isOptional?: boolean;
}

export type ProgramRequirement = PinnedRequirement | Toolchain;

// These are here and not in their packs, since they also install tools for any repository.
export const PYTHON: Toolchain = {
  name: "python",
  commands: ["python3", "python"],
  versionArgs: ["-S", "-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"],
  tellsPath: true,
  step: "actions/setup-python@v6",
};
export const GO: Toolchain = { name: "go", commands: ["go"], versionArgs: ["version"], step: "actions/setup-go@v6" };
export const NPM: Toolchain = {
  name: "npm",
  commands: ["npm"],
  versionArgs: ["--version"],
  step: "actions/setup-node@v6",
};

export interface Program {
  path: string;
  version?: string;
}

export const isToolchain = (need: ProgramRequirement): need is Toolchain => "step" in need;

export function setupRemedy({ name, step }: Toolchain, version = ""): string {
  const wanted = `${name} ${version}`.trim();
  return `Install ${wanted} and put it on PATH. In a workflow, add the step \`uses: ${step}\` before zero-check.`;
}

export const exactVersion = (range: string): string | undefined => /^==\s*(\d[\w.]*)$/.exec(range)?.[1];

export const inFull = (need: ProgramRequirement): ProgramRequirement =>
  isToolchain(need) ? need : { ...need, isBare: undefined };
