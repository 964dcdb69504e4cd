import { z } from "zod";
import { folderMatcher } from "../../../config/project.js";
import {
  fromEvidence,
  inconclusive,
  type Outcome,
  outcomeOf,
  type RawFinding,
  type TestRecord,
} from "../../../core/outcome.js";
import { count, listed, oneLine } from "../../../core/text.js";
import { exactText } from "../../../formats/exact-text.js";
import { differences, matches } from "../../../formats/expected.js";
import { consoleBlocks, type Example, seenLines } from "../../../formats/fixture.js";
import { BadReport, readJson } from "../../../formats/report.js";
import { exampleEnvironment, runExample } from "../../../projects/examples.js";
import { type Job, type Tool, toolFailed, type ToolOutput } from "../../tool.js";

const DIFF_LINES = 20;

/** What each command did, in order. */
const transcript = z.array(z.object({ code: z.int(), output: z.string() }));
type Did = z.infer<typeof transcript>[number];

/** Why some of what was asked for was not run. */
interface Gap {
  reason: string;
  remedy: string;
}

interface FixturesJob extends Job {
  examples: Example[];
  gap?: Gap;
  warnings: RawFinding[];
}

interface FixturesOutput extends ToolOutput {
  /** Those that ran to their end. */
  examples: Example[];
  gap?: Gap;
  warnings?: RawFinding[];
}

const NO_COMMAND = {
  rule: "no-command",
  severity: "warning",
  message: "Nothing in this `console` block was run. Start each command with `$ `, or mark the block `text`.",
} as const;

export const fixtures: Tool<FixturesJob, FixturesOutput> = {
  name: "fixtures",
  check: "intent",
  config: "none",
  ruleHelp: "own",
  suppression: "none",
  account: () => ({}),
  checksCode: true,
  unit: "commands",
  weight: 4,

  plan(repo, { fixtures: globs }) {
    if (globs.length === 0) return [];
    const files = repo.files.filter(folderMatcher(globs));
    const texts = files.map((file) => ({ file, ...exactText(repo, file) }));
    const blocks = texts.flatMap(({ file, text = "" }) => consoleBlocks(file, text).map((each) => ({ file, ...each })));
    const examples = blocks.flatMap((block) => block.examples);
    const warnings = blocks.flatMap(({ file, line, examples: own }) =>
      own.length > 0 ? [] : { ...NO_COMMAND, path: file, line },
    );
    const unreadable = texts.flatMap(({ file, problem }) => (problem ? `${file} ${problem}` : []));
    const gap = gapIn(globs, files, unreadable, examples);
    const settled =
      gap && examples.length === 0 ? inconclusive(gap.reason, gap.remedy, { findings: warnings }) : undefined;
    const command = ["zero-check", "check", "intent", "--fixtures", globs.join(",")];
    return [{ command, needs: [], examples, gap, warnings, settled }];
  },

  async execute({ examples, gap, warnings }, ctx) {
    const done: Did[] = [];
    let stopped: Gap | undefined;
    try {
      for (const { file, command } of examples) {
        const env = await ctx.once(`environment of ${file}`, () => exampleEnvironment(file, ctx));
        const { code, stdout } = await runExample(command, env, ctx);
        done.push({ code, output: stdout });
      }
    } catch (error) {
      // A command that hangs must not hide the mismatches before it.
      const { state, reason, remedy = "" } = outcomeOf(error);
      if (done.length === 0 || state !== "inconclusive") throw error;
      stopped = { reason, remedy };
    }
    const code = done.some((did, at) => did.code !== examples[at]?.code) ? 1 : 0;
    const run = { code, stdout: "", stderr: "", report: JSON.stringify(done) };
    return {
      root: ctx.repo.root,
      folder: ".",
      run,
      examples: examples.slice(0, done.length),
      gap: stopped ?? gap,
      warnings,
    };
  },

  read({ run, examples, gap, warnings = [] }) {
    const done = readJson(transcript, run.report);
    const results = examples.map((example, at) => {
      const did = done[at];
      if (!did) throw new BadReport("lacks a command");
      return { example, found: mismatch(example, did) };
    });
    const findings = results.flatMap(({ found }) => found ?? []);
    if (run.code !== 0 && findings.length === 0) return toolFailed("fixtures", run);
    const tests = results.map(({ example: { file, line }, found }): TestRecord => ({
      id: `${file}:${line}`,
      file,
      line,
      status: found ? "failed" : "passed",
    }));
    return outcome(tests, findings, warnings, gap);
  },
};

function outcome(
  tests: readonly TestRecord[],
  findings: readonly RawFinding[],
  warnings: readonly RawFinding[],
  gap: Gap | undefined,
): Outcome {
  const examined = { count: tests.length, unit: "commands" };
  const all = count(tests.length, "commands");
  const otherwise = gap && inconclusive(gap.reason, gap.remedy, { examined, tests, findings: warnings });
  if (findings.length === 0)
    return otherwise ?? fromEvidence(examined, warnings, { reason: `${all} ran as written`, tests });
  const reason = `${findings.length} of ${all} did not run as written${gap ? `; ${gap.reason}` : ""}`;
  return fromEvidence(examined, [...findings, ...warnings], { reason, tests, otherwise });
}

/** Each glob must lead to a command. A page of prose among the files of one glob is no gap. */
function gapIn(globs: readonly string[], files: string[], unreadable: string[], examples: Example[]): Gap | undefined {
  if (unreadable.length > 0)
    return { reason: listed(unreadable, 3), remedy: "Make it a readable UTF-8 file, or leave it out of `fixtures`." };
  const named = globs.filter((glob) => !glob.startsWith("!"));
  const lacking = (some: readonly string[]): readonly string[] =>
    named.length === 0 ? globs : named.filter((glob) => !some.some(folderMatcher([glob])));
  const [unmatched, empty] = [lacking(files), lacking(examples.map(({ file }) => file))];
  if (unmatched.length > 0) {
    return {
      reason: `no file matches ${listed(unmatched, 5, "or")}`,
      remedy: "Correct `fixtures`. Its globs start at the checked folder, and do not see files that git ignores.",
    };
  }
  if (empty.length === 0) return undefined;
  return {
    reason: `there is no command in ${listed(empty, 5, "or")}`,
    remedy: "Write a `console` block with a line that starts with `$ `, or correct `fixtures`.",
  };
}

// Nothing is cut within a line here: half of a secret could no longer be masked.
function mismatch(example: Example, did: Did): RawFinding | undefined {
  const actual = seenLines(did.output);
  const isSame = matches(example.output, actual);
  if (isSame && did.code === example.code) return undefined;
  const diff = isSame ? [] : differences(example.output, actual);
  const first = diff.find(({ mark }) => mark === "-") ?? diff[0];
  const printed =
    first?.mark === "-"
      ? first.isMisplaced
        ? `printed "${first.text}" out of order`
        : `did not print "${first.text}"`
      : "printed more than is written";
  const isExit = did.code !== example.code;
  const what = isExit ? `exited with code ${did.code}, not ${example.code}` : printed;
  const shown = diff.slice(0, DIFF_LINES).map(({ mark, text }) => `${mark} ${text}`);
  const more = diff.length > DIFF_LINES ? [`and ${count(diff.length - DIFF_LINES, "lines")} more`] : [];
  // What `...` swallowed may be what explains the failure.
  const end =
    diff.some(({ mark }) => mark === "+") || actual.length === 0 ? [] : ["Its output ends:", ...actual.slice(-4)];
  const offset = Math.min(first?.at ?? 0, example.output.length - 1);
  return {
    rule: "fixture-differs",
    severity: "error",
    message: [`\`${oneLine(example.command)}\` ${what}`, ...shown, ...more, ...end].join("\n"),
    path: example.file,
    line: isExit || offset < 0 ? example.line : example.outputLine + offset,
    subject: example.command,
  };
}
