import { type CiReader, namesIn, valuesOf } from "../ci.js";

export const goCi: CiReader = {
  toolVariables: /^C?GO([A-Z\d]{1,12}$|_ENABLED)/,

  learn(words) {
    const [program, verb = ""] = words;
    if (program === "golangci-lint") return { role: "lint", tool: "golangci-lint" };
    if (program === "gotestsum" || (program === "go" && verb === "test")) {
      if (words.some((word) => /^-(bench|fuzz|c)(=|$)/.test(word))) return undefined;
      return {
        role: "test",
        tool: "go-test",
        adds: words.filter((word) => /^--?race$/.test(word)).slice(0, 1),
        narrows: words.filter((word) => /^--?short$/.test(word)).slice(0, 1),
        tags: namesIn(valuesOf(words, /^--?tags$/)),
      };
    }
    if (program !== "go") return undefined;
    if (verb === "vet") return { role: "lint", tool: "go-vet" };
    if (verb === "generate") return { role: "build" };
    return /^(mod|get|build|install|version|env|list)$/.test(verb) ? { role: "install" } : undefined;
  },
};
