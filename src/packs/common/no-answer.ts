import { clip, lastLines, oneLine } from "../../core/text.js";
import type { RegistryAnswer } from "../packages.js";
import { isNetworkFailure } from "./failures.js";

const REFUSAL = /\b(401|403) (Unauthorized|Forbidden)|\b(E|got )(401|403)\b/;
const NO_CREDENTIALS = /ENEEDAUTH|no token found|token rejected|requires? a credential|[Mm]issing credentials/;
const FAULT = /\b(E|got )(429|5\d\d)\b|\b(429|5\d\d) [A-Z]|Could not connect|Failed to connect/i;

export const LOCKED_ELSEWHERE: RegistryAnswer = {
  kind: "unknown",
  why: "it was not asked, since the lock file names a registry that is not set up here",
};

export const isRefusal = (output: string): boolean => REFUSAL.test(output) || NO_CREDENTIALS.test(output);

/** Why a package manager's output says neither that a package is there nor that it is not. */
export function noAnswer(tool: string, output: string): RegistryAnswer {
  if (isRefusal(output)) return { kind: "unknown", why: "it refused the request" };
  if (/timed? ?out/i.test(output)) return { kind: "unknown", why: "it did not answer", timedOut: true };
  if (isNetworkFailure(output) || FAULT.test(output)) return { kind: "unknown", why: "it did not answer" };
  return { kind: "unknown", why: `${tool} could not ask it (${clip(oneLine(lastLines(output, 3)), 400)})` };
}
