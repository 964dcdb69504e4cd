// What the two linters of workflows share.
import { matchesAny } from "../../core/patterns.js";

export const isWorkflow = (file: string): boolean => /^\.(github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$/.test(file);

/** Text that anyone who can open an issue or a pull request writes freely. */
const STRANGERS_TEXT = [
  /\bgithub\.head_ref\b/,
  /\bevent\.(issue|pull_request|discussion|comment|review|review_comment)\.(title|body)\b/,
  /\bevent\.pull_request\.head\.(ref|label|repo\.default_branch)\b/,
  /\b(head_commit|commits\S{0,9})\.(message|(author|committer)\.(name|email))\b/,
  /\bevent\.(workflow_run\.(head_branch|display_title)|pages\S{0,9}\.page_name)\b/,
];

export const isStrangersText = (expression: string): boolean => matchesAny(STRANGERS_TEXT, expression);

export const INJECTED = `on: issues
jobs:
  a:
    runs-on: ubuntu-latest
    needs: none
    steps:
      - uses: some/action@main
      - run: echo "\${{ github.event.issue.title }}"
`;
