import { type CiReader, namesIn, valuesOf } from "../ci.js";

export const rustCi: CiReader = {
  toolVariables: /^(CARGO|RUST)/,

  learn(words) {
    const [program, verb = "", next] = words;
    if (program === "rustup" || program === "rustc") return { role: "install" };
    if (program !== "cargo") return undefined;
    const isTest = verb === "test" || (verb === "nextest" && next === "run");
    if (!isTest && verb !== "clippy")
      return /^(build|check|fetch|install|update|-V|--version)$/.test(verb) ? { role: "install" } : undefined;
    // Its features are one member's, or it is for another system or compiler.
    if (words.some((word) => /^(-p|--package|--target|--manifest-path|--no-run|-Z\S*)(=|$)/.test(word)))
      return undefined;
    const features = namesIn(valuesOf(words, /^(--features|-F)$/));
    return {
      ...(isTest ? { role: "test", tool: "cargo-test" } : { role: "lint", tool: "clippy" }),
      adds: words.includes("--all-features")
        ? ["--all-features"]
        : features.length > 0
          ? [`--features=${features.join(",")}`]
          : [],
      narrows: words.filter((word) => word === "--no-default-features"),
    };
  },
};
