import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { execute } from "../../src/system/process.js";
import { shellCommand } from "../../src/system/shell.js";
import { temp } from "../support/sandbox.js";
import { IS_WINDOWS, lacks } from "../support/toolchains.js";

const sh = (line: string, seconds = 60, more = {}) => execute({ ...shellCommand(line), cwd: temp(), ...more }, seconds);

async function isAlive(pid: string) {
  await sleep(200);
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid.trim()}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe.skipIf(lacks("setsid"))("a child's descendants", () => {
  it("are killed at the time limit, even in a session of their own", async () => {
    const exit = await sh("setsid sleep 300 & echo $!; wait", 1);
    expect(exit).toMatchObject({ code: null, trouble: { kind: "timeout" } });
    expect(await isAlive(exit.stdout)).toBe(false);
  });

  it("do not outlive it, or hold up its result", async () => {
    const exit = await sh("sleep 300 & echo $!");
    expect(exit.code).toBe(0);
    expect(await isAlive(exit.stdout)).toBe(false);
  });
});

// cmd.exe has neither these programs nor signals. native.test.ts covers Windows.
it.skipIf(IS_WINDOWS)("gives no exit code to a child that was killed or never started", async () => {
  expect(await sh("kill -9 $$")).toMatchObject({ code: null, trouble: { kind: "killed", detail: "SIGKILL" } });
  expect(await execute({ program: path.join(temp(), "absent"), args: [], cwd: temp() }, 5)).toMatchObject({
    code: null,
    trouble: { kind: "unstarted" },
  });
});

it.skipIf(IS_WINDOWS)("keeps only the end of a log, and stops a report that floods", async () => {
  const log = await sh("yes | head -c 5000000; echo last");
  expect(log.stdout.length).toBeLessThan(400_000);
  expect(log.stdout.endsWith("last\n")).toBe(true);
  expect((await sh("yes", 60, { whole: ["stdout"] })).trouble?.kind).toBe("flood");
});
