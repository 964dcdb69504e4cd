import path from "node:path";
import { expect, it } from "vitest";
import { usageOf } from "../../src/ci/usage.js";
import { settingsIn } from "../../src/packs/common/checkers/choice.js";
import { newerTarget } from "../../src/packs/python/project/target-release.js";
import { discovered } from "../support/edits.js";
import { temp, write } from "../support/sandbox.js";

const ON_NEWEST = "matrix.os == 'ubuntu-latest' && matrix.python == '3.14'";

it.each<[string, { releases?: string[]; condition?: string; settings?: string; flags?: string[] }, string | undefined]>(
  [
    ["a matrix that has ours", {}, undefined],
    ["a matrix of newer ones", { releases: ["3.15-dev", "3.13"] }, "3.13"],
    ["a step for one release", { condition: ON_NEWEST }, "3.14"],
    ["the same in braces", { condition: `\${{ ${ON_NEWEST} }}` }, "3.14"],
    ["a step for either", { condition: `${ON_NEWEST} || matrix.python == '3.10'` }, undefined],
    ["a step for the others", { condition: "!(matrix.python == '3.14')" }, undefined],
    ["a step for an older one", { condition: "matrix.python == '3.10'" }, undefined],
    ["a release that is not known", { releases: ["3.x", "3.14"] }, undefined],
    ["settings that name one", { condition: ON_NEWEST, settings: "python_version = 3.10" }, undefined],
    ["a flag that names one", { condition: ON_NEWEST, flags: ["--python-version=3.10"] }, undefined],
  ],
)("the release that a type checker on Python 3.11 is told, with %s", async (_, given, expected) => {
  const { releases = ["3.10", "3.11", "3.14"], condition, settings = "", flags = [] } = given;
  const steps = [
    { uses: "actions/setup-python@v6", with: { "python-version": "${{ matrix.python }}" } },
    { run: "mypy .", if: condition },
  ];
  const job = { "runs-on": "ubuntu-latest", strategy: { matrix: { python: releases } }, steps };
  const repo = await discovered({
    ".github/workflows/ci.yml": JSON.stringify({ on: "push", jobs: { job } }),
    "mypy.ini": `[mypy]\n${settings}\n`,
  });
  const call = usageOf(repo).calls.find(({ words }) => words[0] === "mypy");
  const python = path.join(write(temp(), { "pyvenv.cfg": "version_info = 3.11.2\n" }), "bin/python");
  const choice = { call, flags, folder: ".", targets: [], kept: [] };
  expect(newerTarget(choice, python, settingsIn("mypy.ini"), repo)).toBe(expected);
});
