import { isUtf8 } from "node:buffer";
import { randomBytes } from "node:crypto";
import path from "node:path";
import { settingsFor } from "../../../../config/project.js";
import { leftOut } from "../../../../core/census.js";
import { skipped } from "../../../../core/outcome.js";
import { outside } from "../../../../core/paths.js";
import { matchesGoPattern } from "../../../../formats/go-pattern.js";
import { needFor } from "../../../../programs/project-pins.js";
import type { Context } from "../../../../runtime/context.js";
import { writeFile } from "../../../../system/files.js";
import { isLink } from "../../../../system/links.js";
import { mirror, scannable } from "../../../../system/mirror.js";
import { configFiles, extraArguments, type Job, markers, type Tool } from "../../../tool.js";
import { RULE_HELP } from "../../rule-help.js";
import { addAbsent, layOutHistory } from "./copies.js";
import { bytesScanned, type GitleaksOutput, readGitleaks } from "./read.js";
import { LEAKS, scanFolder } from "./scan.js";
import { CONFIG, exceptionsIn, extendsAnotherFile, IGNORE_FILE } from "./settings.js";

/** Two names, so that an allowlist for one kind of file does not pass for a lack of rules. */
const CANARY_ENDINGS = [".txt", ""];
const IGNORE_COMMENTS = ["--ignore-gitleaks-allow"];

export const gitleaks: Tool<Job, GitleaksOutput> = {
  name: "gitleaks",
  check: "secrets",
  config: configFiles(CONFIG, IGNORE_FILE),
  ruleHelp: RULE_HELP.gitleaks,
  suppression: markers(/gitleaks:allow/gi),
  checksCode: false,
  unit: "bytes",
  weight: 0.5,
  isParallel: true,

  plan(repo, settings) {
    const files = outside([...repo.files, ...repo.absentFiles.keys()], repo.installed);
    // Extra arguments, and a configuration that extends another file, may bring in anything.
    const isOpen = extraArguments(settingsFor(settings, "."), "gitleaks").length > 0 || extendsAnotherFile(repo);
    return [
      {
        files,
        scan: isOpen ? undefined : { rules: [CONFIG, IGNORE_FILE], readsCommits: true },
        command: ["gitleaks", "dir", "--redact", "--verbose", "."],
        needs: [needFor(repo, ".", "gitleaks")],
        settled: files.length === 0 ? skipped("no files") : undefined,
      },
    ];
  },

  async execute({ files = [], needs }, ctx) {
    const { repo } = ctx;
    const { path: program } = await ctx.program(needs[0] ?? { name: "gitleaks" });
    const copy = ctx.scratch("tree");
    const { unreadable, unfetched } = await layOut(files, copy, ctx);
    const canary = inventedTokens();
    const canaries = CANARY_ENDINGS.map((ending) => `zero-check-canary-${randomBytes(6).toString("hex")}${ending}`);
    for (const name of canaries) writeFile(path.join(copy, name), canary);
    return {
      root: copy,
      folder: ".",
      ...(await scanFolder(program, copy, files, [], ctx)),
      ...(repo.commits === undefined ? {} : await scanCommits(program, repo.commits, ctx)),
      canaries,
      canaryBytes: canary.length,
      unreadable,
      unfetched,
      hasConfig: repo.exists(CONFIG),
      exceptions: exceptionsIn(repo),
    };
  },

  read: readGitleaks,

  account({ job, seen }, { repo }) {
    if (!seen) return {};
    const given = new Set(job.files);
    const isAllowed = (file: string): boolean =>
      seen.exceptions.paths.some((pattern) => matchesGoPattern(pattern, file));
    return {
      examined: seen.sizes.flatMap(([file, size]) => (size > 0 ? file : [])),
      why(file) {
        if (isAllowed(file) || file.endsWith(CONFIG)) return leftOut(`allowed by ${CONFIG}`);
        if (isLink(path.join(repo.root, file))) return leftOut("a link");
        // A rescan is given only the files that changed. The others were looked at before.
        const bytes = given.has(file) ? repo.bytes(file) : undefined;
        const text = bytes && scannable(bytes);
        return text?.length && isUtf8(text) ? undefined : leftOut("empty, or not text");
      },
    };
  },

  // The log is no interface of gitleaks's, so it is believed only when it adds up to the reported total.
  evidenceByFile: (seen) =>
    seen.sizes.reduce((sum, [, size]) => sum + size, 0) === bytesScanned(seen) ? new Map(seen.sizes) : undefined,
};

async function layOut(
  files: readonly string[],
  copy: string,
  { repo }: Context,
): Promise<Pick<GitleaksOutput, "unreadable" | "unfetched">> {
  const unreadable = mirror(repo.root, files, copy);
  const unfetched = await addAbsent(
    repo,
    files.filter((file) => repo.absentFiles.has(file)),
    copy,
  );
  return { unreadable, unfetched };
}

async function scanCommits(
  program: string,
  range: string,
  ctx: Context,
): Promise<Pick<GitleaksOutput, "history" | "allowed">> {
  const { repo } = ctx;
  const folder = ctx.scratch("history");
  const segments = await layOutHistory(repo, range, folder);
  if (!segments.some(({ commit }) => commit)) return {};
  // A comment that is gone again excuses nothing: integrity never saw it.
  const scan = await scanFolder(program, folder, [...new Set(segments.map(({ copy }) => copy))], IGNORE_COMMENTS, ctx);
  const history = { ...scan, segments };
  const hasLeaks = scan.run.code === LEAKS || scan.second?.code === LEAKS;
  const files = hasLeaks ? repo.files.filter((file) => repo.text(file)?.includes("gitleaks:allow")) : [];
  if (files.length === 0) return { history };
  const apart = ctx.scratch("allowing");
  await layOut(files, apart, ctx);
  return { history, allowed: await scanFolder(program, apart, files, IGNORE_COMMENTS, ctx) };
}

/** Counting bytes shows that input was read. Only a planted secret shows that a rule was live. */
function inventedTokens(): string {
  const random = (length: number): string => randomBytes(64).toString("base64").replace(/\W/g, "").slice(0, length);
  return [`ghp_${random(36)}`, `glpat-${random(20)}`, `npm_${random(36)}`, `sk_live_${random(30)}`, ""].join("\n");
}
