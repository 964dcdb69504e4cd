import { existsSync } from "node:fs";
import { error } from "@actions/core";
import { describeCrash } from "../report/crash.js";
import { exitOnSignals } from "../system/cleanup.js";
import { runAction } from "./run.js";

/** A request that was given up on would keep the process alive, so it is ended, once the log has drained. */
function exit(code: number): void {
  process.stdout.write("", () => process.exit(code));
}

// On hosted runners /tmp is in memory and has a quota, and the trees made from a base can be large.
if (process.env.RUNNER_TEMP && existsSync(process.env.RUNNER_TEMP)) process.env.TMPDIR ||= process.env.RUNNER_TEMP;
exitOnSignals();
// Should the work stall with nothing left to wait for, the job must not end as a success.
process.exitCode = 1;
runAction().then(exit, (cause: unknown) => {
  error(describeCrash(cause));
  exit(1);
});
