// Has a model say, for each claim of a statement, whether the diff meets it.
import { halt, inconclusive, type Outcome, outcomeOf } from "../../../core/outcome.js";
import { count, listed } from "../../../core/text.js";
import type { Change } from "../../diff.js";
import { type DiffLine, diffOf, split } from "./diff.js";
import { masked, type Scan } from "./mask.js";
import { type BlockingPolicy, opinion, type Trouble } from "./opinion.js";
import { answersIn, type Ask, question } from "./prompt.js";
import { claimsIn, type Statement, withoutComments } from "./statement.js";
import { type Checked, checked, verdictOn } from "./verdicts.js";

const MOST = { claims: 30, characters: 8000, parts: 10 };

export interface JudgeRequest extends BlockingPolicy {
  change: Change;
  statement: Statement;
  /** Characters of the diff in one request. */
  size: number;
  scan: Scan;
  /** Secrets that the scan would not find. What it does find is added, for the reports to be cleared of. */
  secrets: string[];
  /** Called once all is masked, and the time limit starts then. */
  connect(): Promise<Ask>;
}

/** Halts when nothing could be judged. */
export async function judge(request: JudgeRequest): Promise<Outcome> {
  const { change, statement } = request;
  const text = withoutComments(statement.text);
  if (text.length > MOST.characters || claimsIn(text).length > MOST.claims) {
    const remedy = `Keep it to ${MOST.claims} claims and ${count(MOST.characters, "characters")}.`;
    halt(inconclusive(`${statement.source} is too long`, remedy));
  }
  // The statement is no evidence of itself.
  const files = change.files.filter((file) => file.path !== statement.path);
  const diff = await diffOf(change, files);
  const safe = await masked(diff, text, request.secrets, request.scan);
  request.secrets.push(...safe.secrets);
  const claims = claimsIn(safe.statement);
  if (claims.length === 0)
    halt(inconclusive(`${statement.source} makes no claim`, "Write in it what the change does, one claim a line."));

  const parts = split(safe.lines, request.size);
  const ask = await request.connect();
  const answers: Checked[][] = [];
  let trouble: Trouble | undefined;
  try {
    for (const [at, part] of parts.slice(0, MOST.parts).entries()) {
      const reply = await ask(question(safe.statement, claims, part, [at + 1, parts.length]));
      answers.push(answersIn(reply, claims).map((answer) => checked(answer, part)));
    }
  } catch (error) {
    if (answers.length === 0) throw error;
    trouble = outcomeOf(error);
  }
  trouble = leftOver(parts.slice(answers.length).flat(), diff.unread, trouble);

  const verdicts = claims.map((claim, at) => {
    const own = answers.flatMap((each) => each[at] ?? []);
    return verdictOn(claim.text, own, trouble === undefined);
  });
  const notes = [
    `from ${statement.source}`,
    ...(parts.length > 1 ? [`the diff was split in ${parts.length}`] : []),
    ...(diff.named.length > 0 ? [`${listed(diff.named, 3)} went by name only`] : []),
  ];
  return opinion({ claims, verdicts, path: statement.path, notes, trouble }, request);
}

function leftOver(rest: readonly DiffLine[], unread: readonly string[], cause?: Trouble): Trouble | undefined {
  const files = [...new Set([...rest.map(({ file }) => file.path), ...unread])];
  if (files.length === 0) return undefined;
  return {
    reason: `${cause?.reason ?? "the diff is too large"}, so ${listed(files, 5)} went unread in whole or in part`,
    remedy: cause?.remedy ?? "Split the change, or raise `judge-size` if the model can take more.",
    output: cause?.output,
  };
}
