import { upFrom } from "../../core/paths.js";
import { asLine } from "../../formats/shell-line.js";
import type { CiPlace, CiReader } from "../ci.js";
import { type NodeProject, nodeProjects } from "./project/project.js";
import { runnerIn } from "./project/runner-table.js";
import { expand, MANAGER, positionOf } from "./project/script.js";

const LINTERS = {
  eslint: /^eslint$/,
  biome: /^biome$/,
  oxlint: /^oxlint$/,
  tsc: /^(vue-)?tsc$/,
  "svelte-check": /^svelte-check$/,
};
const BUILDS = /^(build|compile|bundle|generate|codegen)\b/;

const projectAt = ({ folder, repo }: CiPlace): NodeProject | undefined =>
  upFrom(folder).flatMap((each) => nodeProjects(repo).filter(({ path }) => path === each))[0];

/** The script that a command calls, if it does. */
function scriptIn([manager = "", ...rest]: readonly string[]): string | undefined {
  const [first, second] = rest.filter((word) => !word.startsWith("-"));
  if (!MANAGER.test(manager) || (manager === "bun" && first !== "run")) return undefined;
  return first === "run" || first === "run-script" ? second : first;
}

export const nodeCi: CiReader = {
  toolVariables: /^(NODE_(AUTH|EXTRA)|NPM_|YARN_|COREPACK_|TURBO_)/i,

  tasks({ folder, repo }) {
    const scripts = nodeProjects(repo).find(({ path }) => path === folder)?.json.scripts ?? {};
    const ofTest = {
      file: "package.json",
      text: asLine(expand(scripts, "test")),
      isRunBy: (words: readonly string[]) => scriptIn(words) === "test",
    };
    return [ofTest, ...Object.values(scripts).map((text) => ({ file: "package.json", text }))].filter(({ text }) =>
      text.includes("prettier"),
    );
  },

  expand(words, place) {
    const [name = "", scripts = {}] = [scriptIn(words), projectAt(place)?.json.scripts];
    return Object.hasOwn(scripts, name) && name !== "test" && !BUILDS.test(name)
      ? [{ text: asLine(expand(scripts, name)) }]
      : undefined;
  },

  learn(words) {
    const script = scriptIn(words);
    // We run the whole of this script.
    if (script === "test" || script === "t") return { role: "test" };
    if (BUILDS.test(script ?? "")) return { role: "build" };
    if (words.some((word, at) => /^(playwright|cypress)$/.test(word) && words[at + 1]?.startsWith("install")))
      return { role: "machine" };
    if (
      words[0] === "corepack" ||
      (MANAGER.test(words[0] ?? "") && /^(ci|i|install|config|ls|)$/.test(script ?? words[1] ?? ""))
    )
      return { role: "install" };
    const runner = runnerIn(words)?.runner.name;
    if (runner) return { role: "test", tool: runner };
    const [tool] = Object.entries(LINTERS).find(([, program]) => positionOf(words, program) >= 0) ?? [];
    return tool ? { role: "lint", tool } : undefined;
  },
};
