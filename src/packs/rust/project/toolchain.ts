import type { Toolchain } from "../../../programs/program.js";

export const CARGO: Toolchain = {
  name: "cargo",
  commands: ["cargo"],
  versionArgs: ["--version"],
  step: "dtolnay/rust-toolchain@stable",
};
