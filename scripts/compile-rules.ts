// Joins each pack's rules into one JSON file. semgrep loads that in a fraction of the time, and its native front end
// cannot read YAML's anchors.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

for (const pack of readdirSync("src/packs").map((name) => `src/packs/${name}`)) {
  if (!existsSync(`${pack}/rules`)) continue;
  const rules = readdirSync(`${pack}/rules`)
    .sort()
    .map((file) => readFileSync(`${pack}/rules/${file}`, "utf8"))
    .flatMap((text) => (parse(text, { maxAliasCount: -1 }) as { rules: unknown[] }).rules);
  mkdirSync(`${pack}/assets`, { recursive: true });
  writeFileSync(
    `${pack}/assets/rules.json`,
    `{"rules":[\n${rules.map((rule) => JSON.stringify(rule)).join(",\n")}\n]}\n`,
  );
}
