import { inconclusive, type Outcome } from "../../core/outcome.js";
import { anyOf } from "../../core/patterns.js";
import { lastLines, listed, placeName } from "../../core/text.js";
import { withheldVariables } from "../../system/environment.js";

const NO_ADDRESS = /no such host|dns error|Could not resolve host|ENOTFOUND|EAI_AGAIN/;
const NO_CONNECTION = /dial tcp|i\/o timeout|connection (refused|reset)|proxyconnect|ECONN(REFUSED|RESET)|ETIMEDOUT/;
const NO_NETWORK = /network (was disabled|is unreachable)|spurious network|GOPROXY=off/;
const NO_TRUST = /TLS handshake|x509:/;
const REFUSED = /\b(401|403|429|50[0-4]) [A-Z]|\bE40[13]\b|ERR_PNPM_(META_)?FETCH_(FAIL|40[13])/;
const FAILED_REQUEST = /(reading|Get) "?https?:|git ls-remote|error sending request/;
const FAILED_DOWNLOAD = /Failed to (fetch|download|query replaced source)/;

/** How package managers say that a registry is out of reach or refuses, which no change to the code can fix. */
const NETWORK = anyOf([NO_ADDRESS, NO_CONNECTION, NO_NETWORK, NO_TRUST, REFUSED, FAILED_REQUEST, FAILED_DOWNLOAD], "i");

export const isNetworkFailure = (output: string): boolean => NETWORK.test(output);

export function notInstalled(project: string, output: string): Outcome {
  const withheld = REFUSED.test(output) ? withheldVariables() : [];
  const remedy =
    withheld.length > 0
      ? `The job's token is in ${listed(withheld)}, which zero-check keeps from installs and tests. Install the dependencies in a step before it, or use another token.`
      : isNetworkFailure(output)
        ? "Check that the package registry can be reached, and that this machine has its credentials."
        : "Install what the output names, in a workflow step before zero-check.";
  return inconclusive(`the dependencies of ${placeName(project)} could not be installed`, remedy, {
    output: lastLines(output),
  });
}

export function insideWorkspace(root: string): Outcome {
  return inconclusive(`the checked folder is part of the workspace in ${root}`, "Check the workspace's root instead.");
}
