import { git } from "../system/git.js";

/** What the change is judged against. */
export type Base =
  | { kind: "commit"; ref: string; commit: string }
  | { kind: "none"; reason: string }
  | { kind: "missing"; ref: string; reason: string; remedy: string };

export async function resolveBase(root: string, ref: string | undefined): Promise<Base> {
  if (ref === undefined) return { kind: "none", reason: "no base to compare with" };
  if (/^0{40,}$/.test(ref)) return { kind: "none", reason: "a first push has no base" };
  const commit = await git(root, "merge-base", "--end-of-options", `${ref}^{commit}`, "HEAD");
  if (commit !== undefined) return { kind: "commit", ref, commit };
  const missing = (why: string, remedy: string): Base => ({
    kind: "missing",
    ref,
    reason: `the base ${ref} ${why}`,
    remedy,
  });

  if ((await git(root, "rev-parse", "--verify", "HEAD")) === undefined) {
    return missing(
      "does not exist outside a git repository with a commit",
      "Run it in a checkout, or leave `base` out.",
    );
  }
  const named = await git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (named === undefined) return missing("is not in this repository", `Fetch ${ref}, or correct \`base\`.`);
  return missing(
    "shares no history with HEAD",
    `If the clone is shallow, run \`git fetch --unshallow\`. Otherwise correct \`base\`, which is ${ref}.`,
  );
}
