import type { PINS } from "./pins.js";

/** Compilers and runtimes. zero-check never installs these: it names the workflow step that does. */
export const TOOLCHAINS = {
  python: { commands: ["python3", "python"], versionArgs: ["--version"], step: "actions/setup-python@v6" },
  go: { commands: ["go"], versionArgs: ["version"], step: "actions/setup-go@v6" },
  node: { commands: ["node"], versionArgs: ["--version"], step: "actions/setup-node@v6" },
  cargo: { commands: ["cargo"], versionArgs: ["--version"], step: "dtolnay/rust-toolchain@stable" },
} as const;

export type ToolchainName = keyof typeof TOOLCHAINS;
export type PinnedName = keyof typeof PINS;

export interface Need {
  name: PinnedName | ToolchainName;
  /** The versions that the project asks for, as a PEP 440 range. */
  range?: string;
  /** The tool's adapter has flags for just this release, which is outside its pin's usual range. */
  isOwnChoice?: boolean;
}

export interface Program {
  path: string;
  version?: string;
}

export const isToolchain = (name: Need["name"]): name is ToolchainName => name in TOOLCHAINS;

export function setupRemedy(name: ToolchainName, version = ""): string {
  const wanted = `${name} ${version}`.trim();
  return `Install ${wanted} and put it on PATH. In a workflow, add the step \`uses: ${TOOLCHAINS[name].step}\` before zero-check.`;
}

export const exactVersion = (range: string): string | undefined => /^==\s*(\d[\w.]*)$/.exec(range)?.[1];
