import type { Platform } from "./platform.js";

/**
 * docs/rules.md in the action's own repository, at the ref that the workflow uses. An action in a local folder has
 * neither. Other servers fetch actions from elsewhere too, and their runners do not say from where.
 */
export function rulesPage(
  { kind, serverUrl }: Pick<Platform, "kind" | "serverUrl">,
  env = process.env,
): string | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository = "", GITHUB_ACTION_REF: ref = "" } = env;
  const isKnown = kind === "github" && serverUrl === "https://github.com";
  return isKnown && /^[\w.-]+\/[\w.-]+$/.test(repository) && /^[\w./-]+$/.test(ref)
    ? `${serverUrl}/${repository}/blob/${ref}/docs/rules.md`
    : undefined;
}
