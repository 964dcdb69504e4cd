import { afterEach, describe, expect, it, vi } from "vitest";
import { onPath } from "../../src/programs/probe.js";
import { PYTHON } from "../../src/programs/program.js";
import { temp, write } from "../support/sandbox.js";

afterEach(() => void vi.unstubAllEnvs());

describe.skipIf(process.platform === "win32")("a python3 on PATH that starts another", () => {
  it.each([
    ["is passed over for that one", "true", "real"],
    ["is kept where that one does not start without it", '[ -n "$WRAPPED" ]', "python3"],
  ])("%s", async (_, condition, name) => {
    const folder = temp();
    write(folder, {
      python3: `#!/bin/sh\nWRAPPED=1 exec ${folder}/real "$@"\n`,
      real: `#!/bin/sh\n${condition} && echo 3.12.1 && echo "$0"\n`,
    });
    vi.stubEnv("PATH", folder);
    expect(await onPath(PYTHON)).toEqual({ path: `${folder}/${name}`, version: "3.12.1" });
  });
});
