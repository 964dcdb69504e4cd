// The same tools with the same arguments, bare and as hooks. They skip the further calls that gather evidence.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import type { Preview } from "../../src/engine/preview.js";
import { temp, write } from "../../test/support/sandbox.js";
import { askJson, timed } from "./measure.js";

export interface Peers {
  commands: string[];
  lines: Record<"prek" | "prekAtOnce", string>;
}

/** The Python that has the mixed repository's dependency. */
export function pythonIn(cache: string): string {
  const all = readdirSync(path.join(cache, "environments")).map((name) =>
    path.join(cache, "environments", name, "bin"),
  );
  const has = (bin: string): boolean => spawnSync(path.join(bin, "python"), ["-c", "import idna, pytest"]).status === 0;
  return path.join(all.find(has) ?? "", "python");
}

export function peersFor(folder: string, cache: string): Peers {
  const { tasks } = askJson<Preview>(folder, "plan");
  const program = (name: string): string =>
    tasks.flatMap((task) => task.programs).find((each) => each.name === name)?.path ?? name;
  const flags = (tool: string): string =>
    tasks
      .find((task) => task.tool === tool)
      ?.command.slice(1)
      .join(" ") ?? "";
  const home = temp();
  // The scanners cannot tell what git ignores, so they get a clone. Making it is not timed.
  timed(home, `git clone -q ${folder} clone && mkdir db && cp -r "$ZERO_CHECK_ADVISORIES" db/osv-scalibr`);
  write(home, { "clone/.semgrepignore": "", "requirements.txt": "idna==3.7\n" });
  const rules = ["python", "go", "node"].map(
    (name) => `--config=${path.resolve(`dist/packs/${name}/assets/rules.json`)}`,
  );
  const osv = `${program("osv-scanner")} scan source --format=json --all-packages --no-resolve --offline --local-db-path=${home}/db`;
  const commands = [
    `cd ${home}/clone && ${program("gitleaks")} dir . --no-banner`,
    `cd api && ${program("ruff")} ${flags("ruff")} --no-cache`,
    "cd worker && go vet -json ./...",
    `cd web && node_modules/.bin/eslint ${flags("eslint")} --format=json`,
    `cd web && node_modules/.bin/tsc ${flags("tsc")}`,
    `cd ${home}/clone && ${program("semgrep")} scan --experimental --json --metrics=off --disable-version-check --quiet --no-git-ignore ${rules.join(" ")} .`,
    `${osv} --lockfile=${home}/requirements.txt`,
    `${osv} --lockfile=web/package-lock.json`,
    `cd api && PYTHONDONTWRITEBYTECODE=1 ${pythonIn(cache)} -m pytest -p no:cacheprovider`,
    "cd worker && go test -json -count=1 ./...",
    "cd web && node_modules/.bin/vitest run",
  ];

  const config = (more: object): string => {
    const always = { language: "system", always_run: true, pass_filenames: false, ...more };
    const hooks = commands.map((line, at) => ({ id: `h${at}`, name: `h${at}`, entry: `sh -c '${line}'`, ...always }));
    return stringify({ repos: [{ repo: "local", hooks }] });
  };
  write(home, { "hooks.yaml": config({}), "at-once.yaml": config({ priority: 0 }) });
  timed(home, `${program("uv")} venv -q venv && ${program("uv")} pip install -q --python venv prek`);
  const run = (file: string): string =>
    `PREK_HOME=${home}/b ${home}/venv/bin/prek run --all-files --config ${home}/${file}`;
  return {
    commands,
    lines: {
      prek: run("hooks.yaml"),
      prekAtOnce: run("at-once.yaml"),
    },
  };
}
