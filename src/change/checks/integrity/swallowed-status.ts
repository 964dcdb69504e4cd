// Reads scripts, Makefiles and workflows for test commands whose exit status is thrown away.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { RawFinding } from "../../../core/outcome.js";
import { matchesAny, words } from "../../../core/patterns.js";
import { entriesIn, type Entry, lineWith, scriptLines } from "../../../formats/entries.js";
import { commandsIn, type Piece, split } from "../../../formats/shell-line.js";
import { idiom } from "../../../packs/registry.js";
import { isSource } from "../../../projects/roles.js";
import { holdsCommands } from "../../script-files.js";
import { shortcut } from "../../shortcut.js";

export const HIDDEN_FAILURE = "hidden-failure";

/** A key by which a step, a job or a task goes on after a failure. */
const TOLERATES = /^(continue-on-error|allow_failure|continueOnError|ignore_errors?|ignore_outcome)$/;
const STOPS_ON_FAILURE = /^(#!\S+|[ \t]*set) .{0,20}(-[a-z]{0,9}e|errexit)/m;
const HOLDS_COMMAND = /^(run|scripts?|commands?|cmds?|bash|tasks)$/;
const TEST_WORD = /^(--test|(next)?tests?([:_-][\w:-]+)?|[\w./-]*\/(run[-_])?tests?\.sh)$/;
/** They name tests and run none. The shell's own `test` is one. */
const RUNS_NONE = words("test [ [[ echo printf rm mkdir cp mv cd ls cat find git grep chmod kill pkill which command");
const PREPARES = /^(install|add|uninstall|--version|down|stop|rm|logs|clean|lint|fmt|format|check)$/;

function runsTests(command: readonly string[]): boolean {
  const [first = "", ...rest] = command.filter((word) => !/^\w+=/.test(word));
  if (
    RUNS_NONE.includes(first.replace(/^[-@]+/, "")) ||
    first.endsWith(":") ||
    rest.some((word) => PREPARES.test(word))
  )
    return false;
  const programs = [first, ...rest.slice(0, 3)].map((word) => word.replace(/^[-@]{1,2}(?=\w)(?!test$)|^.*bin\//, ""));
  const isRunner = (word: string): boolean => /^[\w.]+$/.test(word) && matchesAny(idiom("testCommand"), word);
  const isVerb = (word: string, at: number): boolean => TEST_WORD.test(word) && (at < 3 || word === "--test");
  return programs.some(isRunner) || [first, ...rest].some((word, at) => isVerb(word.replace(/^[-@]+(?=\.)/, ""), at));
}

const succeeds = ([program = "", code]: readonly string[]): boolean =>
  /^(true|:|echo|printf)$/.test(program) || (program === "exit" && code === "0");

/** Whether the line, which runs tests at `at`, ends well whatever they do. */
function endsWell(pieces: readonly Piece[], at: number): boolean {
  const rest = pieces.slice(at + 1);
  const after = rest.findIndex((piece) => piece === "||" || piece === ";");
  const then = after < 0 ? [] : commandsIn(rest.slice(after));
  // A status that is kept is there to be used.
  return then.length > 0 && then.every(succeeds) && !then.flat().some((word) => word.includes("$?"));
}

interface TestCommand {
  line: string;
  /** What throws its status away, if anything. */
  swallowedBy?: string;
}

function testCommandsIn(path: string, text: string): TestCommand[] {
  const entries = entriesIn(path, text) ?? [];
  const tolerant = entries.filter(
    ({ keys, values }) => TOLERATES.test(keys.at(-1) ?? "") && /^true$/i.test(values.join()),
  );
  const toleranceOf = ({ keys }: Entry): string | undefined =>
    tolerant.find((each) => each.keys.slice(0, -1).every((key, at) => keys[at] === key))?.keys.at(-1);
  // A shell script goes on after a failure unless it is told not to, and ends as its last command does.
  const script = /\.(ba)?sh$/.test(path) && !STOPS_ON_FAILURE.test(text) ? scriptLines(text) : [];
  const isOutlived = (line: string): boolean =>
    script.includes(line) && endsWell(split(script.slice(script.indexOf(line)).join(";")), 0);
  return entries
    .filter(({ keys }) => keys.length === 0 || keys.some((key) => HOLDS_COMMAND.test(key)))
    .flatMap((entry) =>
      entry.values.flatMap(scriptLines).flatMap((line) => {
        // make and tox ignore the status of a command that starts with a dash.
        const command = line.replace(/^@?-\s*/, "");
        const pieces = split(command);
        const at = pieces.findIndex((piece) => Array.isArray(piece) && runsTests(piece));
        const isDropped = command !== line || endsWell(pieces, at) || (at >= 0 && isOutlived(line));
        return at < 0 ? [] : { line, swallowedBy: isDropped ? line : toleranceOf(entry) };
      }),
    );
}

/** A warning for each file in which a test command that could fail now cannot. One that was only added hides nothing. */
export function swallowedStatuses(files: readonly ChangedFile[]): RawFinding[] {
  return files
    .filter(({ path, before, after }) => before && after && holdsCommands(path) && !isSource(path))
    .flatMap(({ path, oldText, newText }) => {
      const [was, is] = [testCommandsIn(path, oldText), testCommandsIn(path, newText)];
      const strict = (all: TestCommand[]): TestCommand[] => all.filter((each) => !each.swallowedBy);
      const fresh = is.find(
        ({ line, swallowedBy }) => swallowedBy && !was.some((old) => old.swallowedBy && old.line === line),
      );
      if (!fresh?.swallowedBy || strict(is).length >= strict(was).length) return [];
      const old = strict(was).find(({ line }) => !strict(is).some((each) => each.line === line));
      const place = lineWith(newText, [fresh.swallowedBy]);
      return shortcut({
        rule: HIDDEN_FAILURE,
        did: "A test command's exit status is now ignored, so failing tests no longer fail it",
        fix: "Let the command fail when a test does, and fix the tests that fail",
        path,
        line: place?.line,
        old: old?.line,
        new: fresh.swallowedBy === fresh.line ? fresh.line : `${fresh.line}\n${place?.text ?? ""}`,
      });
    });
}
