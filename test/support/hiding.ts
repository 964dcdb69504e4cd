// Every tool's finding, hidden by every route that the tool declares.
import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { allTools } from "../../src/packs/all-tools.js";
import { which } from "../../src/system/environment.js";
import { judgedChange } from "./change.js";
import { type Files, git, repository, temp } from "./sandbox.js";
import { lacks, ROOT } from "./toolchains.js";
import { projectsFor, type Route, ROUTES, sampleOf } from "../tools/routes.js";

const DOCS = readFileSync(path.join(ROOT, "docs/changes.md"), "utf8");

/** What the table in the docs says of a rule, for a check. */
function documented(rule: string, check: string) {
  const effect = DOCS.split("\n")
    .map((row) => row.split("|"))
    .find((cells) => cells[3]?.includes(`\`${rule}\``))![2];
  const own = effect.split(",").find((part) => !part.includes(" for ") || part.includes(check))!;
  return own.includes("blocks") ? "error" : "warning";
}

function withNewNode() {
  const folder = temp();
  symlinkSync(which("node24")!, path.join(folder, "node"));
  return { PATH: `${folder}${path.delimiter}${process.env.PATH}` };
}

/** Routes with the same base share a checkout, and so its installed packages. */
const checkouts = new Map<string, string>();
function checkoutOf(base: Files) {
  const folder = checkouts.get(JSON.stringify(base)) ?? repository({ ".gitignore": "node_modules\ntarget\n", ...base });
  checkouts.set(JSON.stringify(base), folder);
  git(folder, "checkout", "--", ".");
  git(folder, "clean", "-fdq");
  return folder;
}

const named = (route: Route) => {
  const [[file, text]] = Object.entries(route.change);
  return [route.sample, route.isComment ? JSON.stringify(String(text).replace(/ghp_\w+/, "")) : file, route] as const;
};

const checkOf = ({ sample }: Route) => allTools().find(({ name }) => name === sampleOf(sample).tool)!.check!;

/** The routes are spread over two files, so that two workers share them. */
export const hiding = (isWanted: (check: string) => boolean) =>
  describe.skipIf(lacks("python3", "go", "cargo", "node24", "shellcheck", "hadolint", "mvn", "gradle"))(
    "integrity reports a finding",
    () => {
      it.each(ROUTES.filter((route) => isWanted(checkOf(route))).map(named))(
        "of %s that is hidden by %s",
        async (sample, _way, route) => {
          const [{ finding }, check] = [sampleOf(sample), checkOf(route)];
          const { base, change } = projectsFor(route);
          const env = () => (route.needsNewNode ? withNewNode() : {});
          const run = await judgedChange(checkoutOf(base), change, `--checks ${check},integrity`, env);

          const rule = check === "tests" ? "test-lost" : route.isComment ? "suppressed-finding" : "hidden-finding";
          // The census may object too, but the tool itself has been fooled.
          expect(
            run.results.checks[check].tasks.filter(({ tool }) => tool !== "census").map(({ status }) => status),
            run.stdout,
          ).toSatisfy((all) => all.includes("passed") && !all.includes("failed"));
          // Cargo names no file for a test that passes.
          const what =
            sample === "cargo-test" ? { message: expect.stringContaining("is_one") } : { path: finding.path };
          expect(run.findings, run.stdout).toMatchObject([
            { rule, severity: check === "tests" ? "error" : documented(rule, check), ...what },
          ]);
        },
      );
    },
  );
