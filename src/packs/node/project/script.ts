// Reads package.json's scripts far enough to find the tools that they call, keeping each word as it was typed.
import picomatch from "picomatch";
import { anyOf, matchesAny } from "../../../core/patterns.js";
import { type Piece, split, unquoted } from "../../../formats/shell-line.js";

/** A command that does nothing, in sh and in cmd alike. */
export const NOTHING = ["cd", "."];
export const MANAGER = /^(npm|pnpm|yarn|bun)$/;
const MOST_DEPTH = 8;
/** Scripts that call each other many times over multiply, so writing them out stops after this many characters. */
const MOST_WRITTEN = 20_000;

/** The commands that run in the project's own folder. After a `cd`, a script's name is another project's. */
export function commandsHere(pieces: readonly Piece[]): string[][] {
  const hasLeft = [false];
  return pieces.filter((piece): piece is string[] => {
    if (piece === "(") hasLeft.push(hasLeft.at(-1) ?? false);
    if (piece === ")") hasLeft.pop();
    if (!Array.isArray(piece)) return false;
    if (piece[0] === "cd" && piece !== NOTHING) hasLeft.splice(-1, 1, piece[1] !== ".." && piece[1] !== "-");
    const isRedirected =
      MANAGER.test(piece[0] ?? "") && piece.some((word) => /^(--prefix|-C|--cwd|--dir)(=|$)/.test(word));
    return !hasLeft.at(-1) && !isRedirected;
  });
}

/** A script with its pre and post scripts, and with every call of another script written out. */
export function expand(
  scripts: Readonly<Record<string, string>>,
  name: string,
  extra: readonly string[] = [],
  depth = 0,
  written = { length: 0 },
): Piece[] {
  const parts = [`pre${name}`, name, `post${name}`].flatMap((each) => {
    const text = scripts[each];
    if (!text?.trim()) return [];
    const line = each === name ? [text, ...extra].join(" ") : text;
    written.length += line.length;
    const pieces = split(line);
    const here = new Set(depth < MOST_DEPTH ? commandsHere(pieces) : []);
    return [
      pieces.flatMap((piece) =>
        Array.isArray(piece) && here.has(piece) && written.length < MOST_WRITTEN
          ? expandCall(scripts, piece, depth, written)
          : [piece],
      ),
    ];
  });
  return inTurn(parts);
}

function inTurn(parts: readonly Piece[][]): Piece[] {
  return parts.length === 1
    ? (parts[0] ?? [])
    : parts.flatMap((part, at) => [...(at > 0 ? ["&&"] : []), ...grouped(part)]);
}

const grouped = (pieces: Piece[]): Piece[] => (pieces.length > 1 ? ["(", ...pieces, ")"] : pieces);

function expandCall(
  scripts: Readonly<Record<string, string>>,
  words: string[],
  depth: number,
  written: { length: number },
): Piece[] {
  const at = words.findIndex((word) => /^(npm|pnpm|yarn|bun|node|run-s|run-p|npm-run-all2?)$/.test(word));
  if (at < 0 || callsMembers(words)) return [words];
  const [caller = "", ...rest] = words
    .slice(at)
    .filter((word) => !/^(-s|--silent|--if-present)$/.test(word))
    .map((word, n) => (n < 3 ? unquoted(word) : word));
  let inner: Piece[];
  if (/^(run-|npm-run)/.test(caller)) {
    const tasks = rest
      .filter((word) => !word.startsWith("-"))
      .map((word) => {
        const [glob = "", ...extra] = unquoted(word).trim().split(/\s+/);
        const matches = (name: string): boolean =>
          glob !== "" && picomatch.isMatch(name.replaceAll(":", "/"), glob.replaceAll(":", "/"));
        return Object.keys(scripts)
          .filter(matches)
          .map((name) =>
            expand(
              scripts,
              name,
              extra.filter((each) => each !== "--"),
              depth + 1,
              written,
            ),
          );
      });
    inner = tasks.every((each) => each.length > 0) ? inTurn(tasks.flat()) : [];
  } else {
    const hasVerb = /^(run|run-script|--run)$/.test(rest[0] ?? "");
    const [name = "", ...extra] = rest.slice(hasVerb ? 1 : 0);
    const mayOmitVerb = caller === "pnpm" || caller === "yarn" || (caller === "npm" && name === "test");
    // pnpm also takes a regular expression. One that only gives the start of the names is written out.
    const start = caller === "pnpm" ? /^\/\^([\w:-]+)(\.[*+])?\/$/.exec(name)?.[1] : undefined;
    const matched = Object.keys(scripts).filter((each) => start !== undefined && each.startsWith(start));
    if (matched.length > 0 && at === 0)
      return grouped(inTurn(matched.map((each) => expand(scripts, each, [], depth + 1, written))));
    if (!(hasVerb || mayOmitVerb) || !Object.hasOwn(scripts, name)) return [words];
    inner = expand(
      scripts,
      name,
      extra.filter((word, n) => n > 0 || word !== "--"),
      depth + 1,
      written,
    );
  }
  const [only] = inner;
  const prefix = words.slice(0, at);
  // A wrapper such as `c8 npm test` can only be put before a single command.
  if (inner.length === 1 && Array.isArray(only)) return [[...prefix, ...only]];
  return inner.length > 0 && prefix.length === 0 ? grouped(inner) : [words];
}

const AT_ROOT = /^(-w|--workspace-root)$/;

/** Writes out each script that pnpm is told to run in the workspace's root, which has `scripts` and is at `folder`. */
export function withRootScripts(
  pieces: readonly Piece[],
  scripts: Readonly<Record<string, string>>,
  folder: string,
): Piece[] {
  return pieces.flatMap((words): Piece[] => {
    if (!Array.isArray(words) || words[0] !== "pnpm") return [words];
    const plain = words.filter((word, at) => at > 2 || !AT_ROOT.test(word));
    const inner = plain.length < words.length ? expandCall(scripts, plain, 0, { length: 0 }) : [plain];
    // With the slash, `commandsHere` does not take it for the way back from another folder.
    return inner[0] === plain ? [words] : ["(", ["cd", `${folder}/`], "&&", ...inner, ")"];
  });
}

const TASK_RUNNER = /(^| )(turbo|lerna|nx|wsrun|yarn workspaces?) /;
const WORKSPACE_FLAG = /(^| )(p?npm|bun)( .{0,500})? (-r|--recursive|--filter|-F|-ws|--workspaces?|--ws)([ =]|$)/;
const NPM_WORKSPACE = /(^| )npm .{0,500} -w /;

/** Whether the command runs the scripts of a workspace's members. */
export const callsMembers = (words: readonly string[]): boolean =>
  matchesAny([TASK_RUNNER, WORKSPACE_FLAG, NPM_WORKSPACE], `${words.join(" ")} `);

const LAUNCHER = /^(npx|pnpx|bunx|pnpm|yarn|npm|exec|node|xvfb-run)$/;
const SETS_VARIABLES = /^(\w+=.*|env|cross-env|dotenv|env-cmd)$/;
const MEASURES_COVERAGE = /^(c8|nyc|istanbul)$/;
/** Programs that only start another one. */
const WRAPPER = anyOf([LAUNCHER, SETS_VARIABLES, MEASURES_COVERAGE]);

/** Where in a command `program` is called, by its name or by a path into its package. -1 when it is not. */
export function positionOf(words: readonly string[], program: RegExp): number {
  const nameIn = (word: string): string =>
    word.includes("/") && !word.includes("node_modules/") ? "" : word.replace(/^.*\/|\.[cm]?js$/g, "");
  const at = words.findIndex((word) => program.test(nameIn(unquoted(word))));
  return at === 0 || WRAPPER.test((words[0] ?? "").replace(/^[\w./]*\//, "")) ? at : -1;
}
