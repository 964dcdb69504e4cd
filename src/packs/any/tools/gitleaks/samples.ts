// Matches that only warn. A provider's token and a private key block wherever they are.
import { isTestCode } from "../../../../projects/roles.js";

/** These rules go by the words around a value, or by a form that anyone can make. */
const GENERIC = /^(generic-api-key|jwt(-base64)?|curl-auth-\w+|hashicorp-tf-password)$/;
const TEST_DATA = /(^|\/)(fixtures?|test[-_]?(data|fixtures)|__snapshots__|cassettes)\//;
const MANUAL = /(^|\/)docs?\/.{1,500}\.(md|mdx|rst|adoc)$/;
/** age's recipients, and Stripe's publishable keys. */
const IS_PUBLIC = /^(age1|pk_(live|test)_)/;
const SAYS_SAMPLE = /sample|example|dummy|john doe/i;

/** Why the match is taken for no secret, if it is. */
export function whySample(rule: string, value: string, file: string): string | undefined {
  if (!GENERIC.test(rule)) return undefined;
  if (IS_PUBLIC.test(value)) return "a public key";
  const decoded = value.split(".").map((part) => Buffer.from(part, "base64").toString("latin1"));
  if ([value, ...decoded].some((text) => SAYS_SAMPLE.test(text)) || MANUAL.test(file)) return "a published sample";
  return isTestCode(file) || TEST_DATA.test(file) ? "test data" : undefined;
}
