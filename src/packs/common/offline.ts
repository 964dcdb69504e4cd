import type { Context, Run } from "../../runtime/context.js";

/** After `zero-check install`, a package manager is first asked to make do with what it has. */
export async function offlineFirst<R extends Run>(
  ctx: Context,
  attempt: (isOffline: boolean) => Promise<R>,
): Promise<R> {
  const first = ctx.isPrefetched ? await attempt(true) : undefined;
  return first?.code === 0 ? first : attempt(false);
}
