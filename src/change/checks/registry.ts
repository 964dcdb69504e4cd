import type { ChangeCheck } from "./check.js";
import { coverageCheck } from "./coverage/check.js";
import { integrityCheck } from "./integrity/index.js";
import { oracleCheck } from "./oracle/check.js";
import { specCheck } from "./spec/check.js";

/** In the order in which they run. */
export const CHANGE_CHECKS: readonly ChangeCheck[] = [integrityCheck, coverageCheck, oracleCheck, specCheck];
