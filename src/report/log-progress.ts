import { oneLine } from "../core/text.js";
import type { Progress } from "../runtime/progress.js";
import { plain } from "./terminal.js";

/** A preparation that ends sooner than this had nothing to do, and is not worth a line. */
const QUIET_MS = 1000;
const REMINDER_MS = 30_000;

/** Progress as plain lines, for a log. */
export function logProgress(write: (line: string) => void): Progress {
  const say = (text: string): void => write(plain(oneLine(text)));
  return {
    begin(kind, label) {
      const timer =
        kind === "task" ? undefined : setTimeout(() => say(`${label}...`), kind === "install" ? 0 : QUIET_MS);
      const began = Date.now();
      const still = (): void => say(`still ${label} (${Math.round((Date.now() - began) / 1000)} s)`);
      const reminder = kind === "task" ? undefined : setInterval(still, REMINDER_MS).unref();
      return () => [timer, reminder].forEach(clearTimeout);
    },
    finished: (label, state, milliseconds) =>
      say(`${label}: ${state}${milliseconds === undefined ? ", cached" : ` in ${(milliseconds / 1000).toFixed(1)} s`}`),
  };
}
