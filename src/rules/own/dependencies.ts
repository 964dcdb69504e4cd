import { APPROVE, ONLY_WARNS, type RuleGroup } from "../explanation.js";

export const NEW_DEPENDENCIES: RuleGroup = {
  title: "Integrity: new dependencies and imports",
  intro: "Coding agents invent package names, and other people can register those names.",
  checks: ["integrity"],
  rules: {
    "dependency-not-found": {
      example: "+ reqeusts==2.32.0",
      meaning: "The change adds a dependency that the project's registry does not have.",
      fix: "Take the real name from the package's own documentation, or remove the dependency.",
      ifWrong: `A registry may answer "not found" for a private package, so give the run its credentials. Otherwise ${APPROVE}`,
    },
    "dependency-lookalike": {
      example: "  requests\n+ request",
      meaning: "The new dependency's name is one edit away from that of a package in use.",
      fix: "Check on the registry's page that it is the package you meant, before you install it.",
      ifWrong: ONLY_WARNS,
    },
    "dependency-young": {
      example: "+ fast-json-helpers==0.0.1  # first published last week",
      meaning:
        "The new dependency was first published very recently. A name that was registered as a trap looks the same.",
      fix: "Look at its publisher and its source, before you install it.",
      ifWrong: ONLY_WARNS,
    },
    "import-unresolved": {
      example: "+ import fastcsv  # not declared, and not in the repository",
      meaning:
        "A new import matches no file of the repository, no dependency and nothing built in. It only warns where something else may provide it.",
      fix: "Correct the name, declare the package, or commit the missing file.",
      ifWrong: `If the module is optional, guard the import. If a build generates it, have git ignore its file. Otherwise ${APPROVE}`,
    },
    "dependency-not-checked": {
      also: ["imports-not-checked"],
      example: "+ shop-utils==1.0  # and the registry does not answer",
      meaning:
        "The registry gave no answer, or the project could not be installed. So the new packages or imports may not exist.",
      fix: "Check the names yourself, or fix the cause that the message gives.",
      ifWrong: ONLY_WARNS,
    },
  },
};
