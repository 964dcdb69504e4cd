import { spawnSync } from "node:child_process";
import path from "node:path";
import { at, GO, PYTHON } from "./projects.js";
import { sandboxEnv, temp, write } from "./sandbox.js";
import { lacks, ROOT } from "./toolchains.js";

/** Installs the tools once, ahead of the workers that would otherwise race to build them. */
export default function installTools() {
  if (!lacks("python3", "go")) {
    const sample = write(temp(), {
      ...at("api", PYTHON),
      ...at("worker", { ...GO, ".golangci.yml": 'version: "2"\n' }),
    });
    const env = { ...process.env, ...sandboxEnv() };
    const { status } = spawnSync(process.execPath, [path.join(ROOT, "dist/cli/index.js"), "install", sample], {
      env,
      stdio: "inherit",
    });
    if (status !== 0) throw new Error("the tools could not be installed");
  }
}
