import type { Toolchain } from "../../../programs/program.js";

export const NODE: Toolchain = {
  name: "node",
  commands: ["node"],
  versionArgs: ["--version"],
  step: "actions/setup-node@v6",
};
