import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import type { Advisories } from "../pack.js";

export const SEMVER: Pick<Advisories, "isVersion" | "compare"> = { isVersion: (text) => valid(text) !== null, compare };
