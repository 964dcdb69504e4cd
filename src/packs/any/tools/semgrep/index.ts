import { existsSync, renameSync } from "node:fs";
import path from "node:path";
import { settingsFor } from "../../../../config/project.js";
import { isRegistryRule } from "../../../../config/sources.js";
import { leftOut, missed } from "../../../../core/census.js";
import { halt, inconclusive, type RawFinding, skipped } from "../../../../core/outcome.js";
import { fromTool, join, outside } from "../../../../core/paths.js";
import { listed } from "../../../../core/text.js";
import { PINS } from "../../../../programs/pins.js";
import { needFor } from "../../../../programs/project-pins.js";
import { without } from "../../../../system/environment.js";
import { packAsset, readText } from "../../../../system/files.js";
import { isLink } from "../../../../system/links.js";
import { mirror } from "../../../../system/mirror.js";
import { packOf, PACKS } from "../../../registry.js";
import { configFiles, extraArguments, type Job, markers, type Tool } from "../../../tool.js";
import { RULE_HELP } from "../../rule-help.js";
import { flowsIn, isFollowed, withinArguments } from "./flows.js";
import { copyIgnoreFiles, ignoredBy, ignoreSources } from "./ignore-files.js";
import { CODE, evidenceByFile, placesIn, readSemgrep, type SemgrepOutput, unparsed } from "./read.js";
import { isOurs } from "./scope.js";
import { syntaxError } from "./syntax-errors.js";
import { unmatchedWaivers } from "./waivers.js";

const OWN_RULES = [".semgrep.yml", ".semgrep.yaml", ".semgrep", "semgrep.yml", "semgrep.yaml"];

/** semgrep passes over .mts and .cts, so their copies get this ending. */
const AS_TYPESCRIPT = ".zero-check.ts";

interface SemgrepJob extends Job {
  /** The files of the shipped rules. */
  packs: { rules: string; files: RegExp }[];
  /** Absolute paths, or the names of registry packs. */
  further: string[];
  files: readonly string[];
  /** What data is followed through. The cache leaves these whole, since a finding in one may come from any other. */
  followed: readonly string[];
}

export const semgrep: Tool<SemgrepJob, SemgrepOutput> = {
  name: "semgrep",
  check: "sast",
  config: configFiles(".semgrepignore", ...OWN_RULES.map((name) => (name === ".semgrep" ? ".semgrep/**" : name))),
  ruleHelp: RULE_HELP.semgrep,
  suppression: markers(/\bnosem(grep)?\b/gi),
  checksCode: true,
  unit: "files",
  weight: 2,
  isParallel: true,

  plan(repo, settings) {
    const projects = repo.projects.filter((project) => !project.listOnly);
    const own = [...new Set([".", ...projects.map((project) => project.path)])]
      .flatMap((folder) => OWN_RULES.map((name) => join(folder, name)))
      .filter(
        (file) => /^rules:/m.test(repo.text(file) ?? "") || repo.under(file).some((each) => /\.ya?ml$/.test(each)),
      );
    const further = [...own.map((file) => path.join(repo.root, file)), ...settings["semgrep-rules"]];
    const homes = new Set(projects.map((project) => project.path));
    const all = outside(repo.files, [...repo.installed, ...repo.submodules]).filter(isOurs(repo, homes));
    const ruleSets = PACKS.flatMap(({ rules, ecosystem }) => (rules ? { ...rules, ecosystem: ecosystem.name } : []));
    const packs = ruleSets.filter((pack) => all.some((file) => pack.files.test(file)));
    const followed = settings["follow-calls"] ? all.filter((file) => isFollowed(file, packs)) : [];
    const isRead = new Set(followed);
    const files = all.filter(
      (file) => further.length > 0 || isRead.has(file) || packs.some((pack) => pack.files.test(file)),
    );
    const isCovered = ruleSets.some((pack) => projects.some((project) => project.ecosystem === pack.ecosystem));

    let reason: string | undefined;
    if (further.length === 0 && !isCovered) {
      reason =
        projects.length > 0
          ? `no rules ship for ${listed([...new Set(projects.map((each) => each.ecosystem))])}`
          : "no project was found";
    } else if (!files.some((file) => CODE.test(file))) {
      const endings = [...new Set(all.filter((file) => packOf(file)).map((file) => path.extname(file)))];
      reason = endings.length > 0 ? `no rules ship for ${listed(endings)} files` : "no source files";
    }
    const shown = further.map((rule) => (isRegistryRule(rule) ? rule : fromTool(repo.root, ".", rule)));
    const need = needFor(repo, ".", "semgrep");
    const extra = extraArguments(settingsFor(settings, "."), "semgrep");
    const isBare = need.range === undefined && further.length + extra.length === 0;
    return [
      {
        packs: packs.map(({ ecosystem, files }) => ({ rules: packAsset(ecosystem, "rules.json"), files })),
        further,
        files,
        followed,
        // A registry's rules change unseen, and extra arguments may name anything.
        scan:
          further.some(isRegistryRule) || extra.length > 0
            ? undefined
            : { rules: [...further, ...ignoreSources(repo)] },
        command: [
          "semgrep",
          "scan",
          "--metrics=off",
          ...[...packs.map(({ name }) => `zero-check/${name}`), ...shown].map((rule) => `--config=${rule}`),
          ".",
        ],
        needs: [{ ...need, isBare }],
        settled: reason === undefined ? undefined : skipped(reason),
      },
    ];
  },

  async execute({ packs: all, further, files, followed, needs }, ctx) {
    // Loading rules is most of a rescan of a few files. With none at all, semgrep would fetch its own.
    const used = all.filter((pack) => files.some((file) => pack.files.test(file)));
    const packs = (used.length > 0 ? used : all).map((pack) => pack.rules);
    const rules = [...packs, ...further];
    const absent = rules.find((rule) => !isRegistryRule(rule) && !ctx.repo.exists(rule));
    if (absent) halt(inconclusive(`there are no semgrep rules at ${absent}`, "Correct the `semgrep-rules` setting."));
    const { path: program, version } = await ctx.program(needs[0] ?? { name: "semgrep" });
    const copy = ctx.scratch("tree");
    const unreadable = mirror(ctx.repo.root, files, copy);
    copyIgnoreFiles(ctx.repo, copy);
    const unknown = files.filter((file) => /\.[cm]ts$/.test(file) && existsSync(path.join(copy, file)));
    const isIgnored = ignoredBy(ctx.repo);
    for (const file of unknown)
      if (!isIgnored(file)) renameSync(path.join(copy, file), path.join(copy, file + AS_TYPESCRIPT));
    const extra = extraArguments(ctx.options, "semgrep");
    // The native front end starts seconds sooner. It is used only where our tests compare it with the usual one.
    const native = version === PINS.semgrep.version && further.length + extra.length === 0 ? ["--experimental"] : [];
    const args = ["scan", ...native, "--json", "--metrics=off", "--disable-version-check", "--quiet"];
    const scope = [
      "--no-git-ignore",
      "--project-root=.",
      "--no-rewrite-rule-ids",
      "--max-target-bytes=0",
      "--timeout=60",
    ];
    const scan = ctx.run({
      program,
      args: [...args, ...scope, ...rules.map((rule) => `--config=${rule}`), ...extra, "."],
      cwd: copy,
      env: {
        ...without(rules.some(isRegistryRule) ? /^SEMGREP_(?!APP_TOKEN|URL)/ : /^SEMGREP_/),
        SEMGREP_SETTINGS_FILE: ctx.scratch("settings.yml"),
        SEMGREP_LOG_FILE: ctx.scratch("semgrep.log"),
        PYTHONPATH: undefined,
        // On Windows, Python would read sources in the local code page.
        PYTHONUTF8: "1",
      },
      whole: ["stdout"],
    });
    const flow = flowsIn(
      followed.filter((file) => !isIgnored(file)),
      ctx,
    );
    // Neither may still be running when the other's failure ends the task.
    await Promise.allSettled([scan, flow]);
    const [run, flows] = [await scan, await flow];
    run.stdout = run.stdout.replaceAll(AS_TYPESCRIPT, "");
    const syntaxErrors: RawFinding[] = [];
    for (const file of unparsed(run.stdout)) syntaxErrors.push(...(await syntaxError(file, ctx)));
    return {
      root: copy,
      folder: ".",
      run,
      projects: ctx.repo.projects.map((each) => each.path),
      shipped: packs.flatMap((pack) => readText(pack)?.match(/(?<=^\{"id":")[^"]+/gm) ?? []),
      syntaxErrors,
      unreadable,
      flows: extra.length > 0 ? withinArguments(flows, extra, run.stdout) : flows,
      unmatched: unmatchedWaivers([...placesIn(run.stdout, copy), ...flows], ctx.repo),
    };
  },

  read: readSemgrep,

  account({ job, seen, outcome }, { repo }) {
    const partly = new Set(outcome.findings.flatMap(({ rule, path: file }) => (rule === "partly-scanned" ? file : [])));
    const scanned = seen ? [...evidenceByFile(seen)].flatMap(([file, count]) => (count > 0 ? file : [])) : [];
    const isIgnored = ignoredBy(repo);
    return {
      examined: scanned.filter((file) => !partly.has(file)),
      why(file) {
        const pack = packOf(file);
        if (partly.has(file)) return missed("semgrep could parse only part of it");
        if (pack?.files.declarations?.test(file)) return leftOut("it only declares types");
        if (isIgnored(file)) return leftOut("named in .semgrepignore");
        if (isLink(path.join(repo.root, file))) return leftOut("a link");
        if (!pack?.rules?.files.test(file)) return missed(`no rules ship for ${path.extname(file)} files`);
        return job.settled ? missed(job.settled.reason) : undefined;
      },
    };
  },

  evidenceByFile,
};
