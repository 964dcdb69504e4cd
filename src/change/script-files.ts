// The files in which a repository keeps its commands.
import { matchesAny } from "../core/patterns.js";
import { holdsScripts } from "../projects/roles.js";

const OF_ANY_LANGUAGE = [
  /(^|\/)((gnu)?makefile|\.?justfile|taskfile\.ya?ml|makefile\.toml)$/i,
  /\.(mk|sh|bash)$/,
  /(^|\/)(scripts?|bin)\/[\w-]+$/,
  /(^|\/)\.(git(hub|ea)|forgejo)\/workflows\/[^/]+\.ya?ml$/,
  /(^|\/)(\.gitlab-ci|\.travis|\.circleci\/config|azure-pipelines)\.ya?ml$/,
];

export const holdsCommands = (file: string): boolean => holdsScripts(file) || matchesAny(OF_ANY_LANGUAGE, file);
