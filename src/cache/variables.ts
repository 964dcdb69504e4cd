// Every variable is part of a result's key, but these. Each is named in full, since the next may be what a test reads.
const names = (text: string): string[] => text.trim().split(/\s+/);

const FOR_ANY_TASK = {
  "zero-check gives each child its own": names("PWD TMPDIR"),
  "the shell's bookkeeping, which changes with every command or `cd`": names("_ OLDPWD SHLVL"),
  "a setting, which is part of the key as such, or the place of the cache": names(
    "ZERO_CHECK_ADVISORIES ZERO_CHECK_CACHE_DIR",
  ),
  "only numbers one window, connection or service": names(`
    WINDOWID TERM_SESSION_ID ITERM_SESSION_ID KITTY_PID KITTY_WINDOW_ID WT_SESSION TMUX_PANE XDG_SESSION_ID
    SSH_CLIENT SSH_CONNECTION SSH_TTY INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID`),
};

/** A test may read anything, so these count for tests. */
const FOR_ANALYSERS = {
  "describes the terminal, and their reports go to files and pipes": names(`
    TERM TERM_PROGRAM TERM_PROGRAM_VERSION COLORTERM COLUMNS LINES LS_COLORS PS1 DISPLAY TMUX`),
  "git or pre-commit sets it anew for each commit": names("GIT_AUTHOR_DATE PRE_COMMIT_FROM_REF PRE_COMMIT_TO_REF"),
  "tells one job from the next, so with it no pull request could reuse a result": names(`
    GITHUB_ACTION GITHUB_ACTION_PATH GITHUB_ACTOR GITHUB_ACTOR_ID GITHUB_BASE_REF GITHUB_EVENT_NAME GITHUB_EVENT_PATH
    GITHUB_HEAD_REF GITHUB_REF GITHUB_REF_NAME GITHUB_REF_PROTECTED GITHUB_REF_TYPE GITHUB_RUN_ATTEMPT GITHUB_RUN_ID
    GITHUB_RUN_NUMBER GITHUB_SHA GITHUB_TRIGGERING_ACTOR GITHUB_WORKFLOW_REF GITHUB_WORKFLOW_SHA GITHUB_WORKSPACE`),
  "tells one runner from the next": names(`
    HOSTNAME ImageVersion RUNNER_NAME RUNNER_PERFLOG RUNNER_TEMP RUNNER_TOOL_CACHE RUNNER_TRACKING_ID RUNNER_WORKSPACE`),
};

export function keyedVariables(env: NodeJS.ProcessEnv, runsCode: boolean): [string, string | undefined][] {
  const leftOut = new Set(Object.values({ ...FOR_ANY_TASK, ...(runsCode ? {} : FOR_ANALYSERS) }).flat());
  return Object.entries(env)
    .filter(([name]) => !leftOut.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
