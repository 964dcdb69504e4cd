// A build's folder is given up as its process ends, so each run here is a process of its own.
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { spawned } from "../support/cli.js";
import { temp } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";

/** In Go's place, it prints what the build cache holds and adds a file to it. */
const build = (isCutShort: boolean) => `
  import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
  import { goInstall } from "./src/programs/go-build.ts";
  await goInstall({ go: "go", goPackage: "example.test/tool", bin: "bin", isOptimised: false }, async ({ env }) => {
    mkdirSync(env.GOCACHE, { recursive: true });
    console.log(readdirSync(env.GOCACHE).join());
    writeFileSync(env.GOCACHE + "/compiled", "");
    if (${isCutShort}) process.exit();
  });`;

it("a Go tool's build that was cut short is taken up by the next run, which leaves nothing", async () => {
  const env = { ZERO_CHECK_CACHE_DIR: temp(), GOCACHE: undefined, GOMODCACHE: undefined };
  const found = [];
  for (const isCutShort of [true, false]) {
    const args = ["--import=tsx", "--input-type=module", "--eval", build(isCutShort)];
    found.push(await spawned(process.execPath, args, ROOT, env));
  }
  expect(found).toMatchObject([
    { code: 0, stdout: "\n" },
    { code: 0, stdout: "compiled\n" },
  ]);
  expect(readdirSync(`${env.ZERO_CHECK_CACHE_DIR}/work`)).toEqual([]);
});
