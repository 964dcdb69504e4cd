// What may be copied from a workflow.
import { redactor } from "../core/redact.js";

const NAMES_A_SECRET = /SECRET|KEY|PASS|PWD|TOKEN|DSN|CREDENTIAL|AUTH(?!_METHOD)|WEBHOOK/i;
/** Such as "postgres" or "test123", which guards nothing. */
const PLAIN_WORD = /^[a-z_-]{0,12}\d{0,4}$/;
const LOCAL_LOGIN = /:\/\/[\w-]{0,40}:[a-z_-]{0,12}\d{0,4}@(localhost|127\.0\.0\.1)\b/g;
/** A value in a command or a container's options, after its name. */
const ASSIGNMENT = /(?:(?<![\w-])(\w{1,80})=|--([\w-]{1,80})[= ])["']?([^\s"']{1,2000})/g;
const RANDOM = /(?<![A-Za-z\d])(?=[A-Za-z]{0,99}\d)(?=\d{0,99}[A-Za-z])[A-Za-z\d]{20}/;

function isLiteralSecret(value: string, name: string): boolean {
  const shown = value.replace(LOCAL_LOGIN, "").replace(/@sha256:\w+/, "");
  const pairs = [
    [name, value],
    ...[...value.matchAll(ASSIGNMENT)].map(([, variable, flag, said]) => [variable ?? flag, said]),
  ];
  return (
    redactor([])(shown) !== shown ||
    RANDOM.test(shown) ||
    pairs.some(([key = "", said = ""]) => NAMES_A_SECRET.test(key) && !PLAIN_WORD.test(said))
  );
}

/** A secret, a reference to one, or anything else that only the workflow's own run can work out. */
export const isWithheld = (value: string, name = ""): boolean => value.includes("${{") || isLiteralSecret(value, name);

export const isSecret = (value: string, name = ""): boolean =>
  (value.includes("${{") && /\bsecrets\b|github\.token/.test(value)) ||
  isLiteralSecret(value.replace(/\$\{\{[^{}]{0,300}\}\}/g, ""), name);
