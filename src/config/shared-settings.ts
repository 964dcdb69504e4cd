import { availableParallelism } from "node:os";
import { z } from "zod";
import { CHECKS, hasTrait } from "../core/checks.js";
import { MOST_SHARDS, parseShard } from "../core/shard.js";
import {
  checkName,
  itemsOf,
  never,
  seconds,
  type Setting,
  type SettingTrait,
  text,
  unlessTrue,
  whenLonger,
  whenSet,
  whenShorter,
} from "./setting.js";

export const DEFAULT_OUTPUT = ".zero-check/results.json";

const REPORT: SettingTrait[] = ["isOfRun", "isLocal", "isIncidental", "isPath"];

/** Settings with one name as a flag, an action input and a key of the file. */
export const RUN_SETTINGS = {
  checks: {
    schema: z.array(checkName).min(1),
    meaning: `The checks to run: ${CHECKS.join(", ")}. Unless it is set, the last three join when they apply.`,
    shown: "the first five",
    initial: CHECKS.filter((name) => !hasTrait(name, "judgesChange")),
    traits: ["isOfRun"],
    asksLess: (before, after) => whenShorter(before || CHECKS.join(), after || CHECKS.join()),
  },
  require: {
    schema: z.array(checkName),
    meaning:
      "Checks that must run and may not skip. One that a narrower `--checks` leaves out is not required of that run.",
    shown: "none",
    initial: [],
    traits: ["isOfRun"],
    // An empty list overrides the file's.
    asksLess: (before, after) => whenShorter(before, after) || (before === undefined && itemsOf(after).length === 0),
  },
  strict: {
    schema: z.boolean(),
    meaning:
      "No selected check but integrity and coverage may skip, and nothing may be [unchecked](how-it-works.md#unchecked).",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  exclude: {
    schema: z.array(text),
    meaning: "Globs of folders that hold no projects. Which files a tool reads is that tool's own configuration.",
    shown: "none",
    initial: [],
    asksLess: whenLonger,
  },
  output: {
    schema: text,
    meaning:
      "Where [results.json](reports.md) goes. Only an earlier report of zero-check is overwritten, here and by `sarif` and `junit`.",
    shown: `\`${DEFAULT_OUTPUT}\``,
    initial: DEFAULT_OUTPUT,
    traits: REPORT,
    asksLess: never,
  },
  sarif: { schema: text, meaning: "A file for a SARIF 2.1.0 report.", shown: "off", traits: REPORT, asksLess: never },
  junit: { schema: text, meaning: "A file for a JUnit XML report.", shown: "off", traits: REPORT, asksLess: never },
  timeout: {
    schema: seconds,
    meaning: "Seconds for one task. Installs and the wait for a free job do not count. One install may take 1,800.",
    shown: "900",
    initial: 900,
    traits: ["isLocal"],
    asksLess: never,
  },
  jobs: {
    schema: z.int().positive(),
    meaning: "Tools that run at once.",
    shown: "the cores, at least 2",
    initial: Math.max(2, availableParallelism()),
    traits: ["isOfRun", "isLocal", "isIncidental"],
    asksLess: never,
  },
  install: {
    schema: z.enum(["auto", "registries", "never"]),
    meaning: "Where tools may [come from](tools.md#where-tools-come-from): `auto`, `registries` or `never`.",
    shown: "`auto`",
    initial: "auto",
    variable: "ZERO_CHECK_INSTALL",
    traits: ["isLocal"],
    asksLess: never,
  },
  advisories: {
    schema: text,
    meaning: "A folder of `ECOSYSTEM/all.zip`, as OSV exports them.",
    shown: "online",
    variable: "ZERO_CHECK_ADVISORIES",
    traits: ["isPath"],
    asksLess: (_before, after) => after !== undefined,
  },
  "semgrep-rules": {
    schema: z.array(text),
    meaning: "Further semgrep rules: files, folders, or registry packs such as `p/django`.",
    shown: "none",
    initial: [],
    asksLess: whenShorter,
  },
  "follow-calls": {
    schema: z.boolean(),
    meaning: "Have sast [follow request data](tools.md#following-data) through calls and files.",
    shown: "on",
    initial: true,
    asksLess: (before, after) => after === "false" || before === "true",
  },
  base: {
    schema: text,
    meaning:
      "A git ref to [judge the change against](changes.md). The action takes it from the event. Never a key of the file.",
    shown: "none",
    placeholder: "ref",
    traits: ["isOfRun"],
    asksLess: (_before, after) => after !== undefined,
  },
  "fail-on": {
    schema: z.enum(["all", "new"]),
    meaning: "With `new`, findings that the base already had only warn.",
    shown: "`all`",
    initial: "all",
    traits: ["isOfRun"],
    asksLess: (_before, after = "all") => after !== "all",
  },
  cache: {
    schema: z.boolean(),
    meaning: "Reuse [cached results](how-it-works.md#the-cache). `--no-cache` runs everything.",
    shown: "on",
    initial: true,
    traits: ["isLocal"],
    asksLess: never,
  },
  "cache-inputs": {
    schema: z.array(text),
    meaning: "Globs of further files that cached results depend on.",
    shown: "none",
    initial: [],
    asksLess: never,
  },
  shard: {
    schema: z
      .string()
      .refine(parseShard, `write it as I/N, such as 1/3, with I from 1 to N and N at most ${MOST_SHARDS}`),
    meaning: "`I/N` runs [one part](action.md#shards) of the tasks, such as `1/3`. Never a key of the file.",
    shown: "none",
    placeholder: "I/N",
    traits: ["isOfRun", "isLocal"],
    asksLess: whenSet,
  },
} satisfies Record<string, Setting>;
