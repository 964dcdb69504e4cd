// JaCoCo's floors and exclusions in a POM, and JaCoCo's and Kover's floors in a Gradle script.
import type { Entry } from "../../formats/entries.js";
import { elementsAt, rootIfAny, textAt, textsAt } from "../../formats/xml.js";
import { COMMON_FILES, COMMON_SETTINGS } from "../common/coverage.js";
import type { CoverageRules } from "../coverage.js";
import { configFiles } from "../tool.js";
import { codeOf } from "./project/sources.js";

const FLOOR = /\b(minimum|minValue|minBound)(?: ?= ?|\()(?:BigDecimal(?:\.valueOf)?\()?"?([\d.]{1,20})/g;

function inPom(text: string): Entry[] | undefined {
  const root = rootIfAny(text);
  const filled = (value: string): string =>
    value.replace(/^\$\{([\w.-]{1,100})\}$/, (whole, name: string) => textAt(root, `properties/${name}`) ?? whole);
  const settings = ["build", "build/pluginManagement", "profiles/profile/build"]
    .flatMap((section) => elementsAt(root, `${section}/plugins/plugin`))
    .filter((plugin) => textAt(plugin, "artifactId") === "jacoco-maven-plugin")
    .flatMap((plugin) =>
      ["configuration", "executions/execution/configuration"].flatMap((at) => elementsAt(plugin, at)),
    );
  const entries = settings.flatMap((each): Entry[] => [
    { keys: ["jacoco"], values: ["used"] },
    ...elementsAt(each, "rules/rule/limits/limit").map((limit) => ({
      keys: ["jacoco", textAt(limit, "counter") ?? "INSTRUCTION", "minimum"],
      values: textsAt(limit, "minimum").map(filled),
    })),
    { keys: ["jacoco", "exclude"], values: textsAt(each, "excludes/*").map((glob) => glob.replace(/\.class$/, ".*")) },
  ]);
  return root && entries;
}

function inScript(text: string): Entry[] {
  const code = codeOf(text);
  return [...text.matchAll(FLOOR)]
    .filter(({ index }) => code[index] !== " ")
    .map(([, name = "", value = ""]) => ({ keys: ["jacoco", "ANY", name], values: [value] }));
}

export const javaCoverage: CoverageRules = {
  files: [...COMMON_FILES, ...configFiles("pom.xml", "*.gradle{,.kts}")],
  settings: [
    ...COMMON_SETTINGS,
    { kind: "floor", key: /:jacoco\.(?<measure>[A-Z]{1,20})\.min\w{1,10}$/ },
    { kind: "omit", key: /:jacoco\.exclude$/ },
    { kind: "other", key: /:jacoco$/ },
  ],
  comments: [],
  shortfall: [],
  alsoReads: /(^|\/)pom\.xml$|\.gradle(\.kts)?$/,
  entriesIn: ({ path, text }) => Promise.resolve(path.endsWith(".xml") ? inPom(text) : inScript(text)),
};
