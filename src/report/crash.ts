import { codeOf, messageOf, UsageError } from "../core/errors.js";
import { redactor } from "../core/redact.js";
import { secretsInEnvironment } from "../system/environment.js";
import { plain } from "./terminal.js";

/** Words an error that ended the run. Only a bug of ours comes with a stack trace. */
export function describeCrash(error: unknown): string {
  const isExpected = error instanceof UsageError || /^E[A-Z]+$/.test(codeOf(error) ?? "");
  const stack = error instanceof Error ? error.stack : undefined;
  const text = isExpected
    ? messageOf(error) +
      (/^E(NOSPC|DQUOT)$/.test(codeOf(error) ?? "") ? ". Make room on that disk. There is no verdict." : "")
    : `internal error, so there is no verdict. Please report it.\n${stack ?? String(error)}`;
  return plain(redactor(secretsInEnvironment())(text));
}
