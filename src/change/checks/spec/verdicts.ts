// Checks the judge's quotations against what it was sent, and makes one verdict of a claim's answers.
import type { JudgedClaim } from "../../../core/results.js";
import { lines, oneLine } from "../../../core/text.js";
import { type DiffLine, written } from "./diff.js";
import type { ClaimAnswer } from "./prompt.js";

/** A scrap shorter than this is in any diff, so it shows nothing unless it is a whole line. */
const SHORTEST_SCRAP = 8;

export interface Checked extends Omit<ClaimAnswer, "quotes"> {
  quoted: DiffLine[];
  /** Whether something that the change did is among the quotations. */
  hasEvidence: boolean;
  invented?: string;
}

const isChanged = ({ mark, file }: DiffLine): boolean =>
  mark === "=" ? file.before !== file.after : mark === "+" || mark === "-";

export function checked({ quotes, ...answer }: ClaimAnswer, part: readonly DiffLine[]): Checked {
  const known = part.map((line) => ({ line, text: oneLine(line.text) }));
  const result: Checked = { ...answer, quoted: [], hasEvidence: false };
  for (const quote of quotes.flatMap(lines).map(oneLine)) {
    // Dots stand for lines that were left out.
    if (/^[.…]*$/.test(quote)) continue;
    // A quotation may carry its line's mark, but not another.
    const [, sign = "", rest = ""] = /^([+-]|===|@(?=@$))? ?([^]*)$/.exec(quote) ?? [];
    const holders = known.flatMap(({ line, text }) => {
      const scrap = text.includes(quote) ? quote : line.mark === sign[0] && text.includes(rest) ? rest : undefined;
      if (scrap === undefined) return [];
      const isTelling = /[\p{L}\p{N}]/u.test(scrap) && (scrap === text || scrap.length >= SHORTEST_SCRAP);
      return { line, isEvidence: isTelling && isChanged(line) };
    });
    const best = holders.find(({ isEvidence }) => isEvidence) ?? holders[0];
    if (best) result.quoted.push(best.line);
    else result.invented ??= quote;
    result.hasEvidence ||= best?.isEvidence ?? false;
  }
  return result;
}

/** `answers` has one for each part of the diff that was judged, and `isWhole` says whether that was all of them. */
export function verdictOn(claim: string, answers: readonly Checked[], isWhole: boolean): JudgedClaim {
  const said = (verdict: JudgedClaim["verdict"], why: string, ...by: Checked[]): JudgedClaim => ({
    claim,
    verdict,
    why: oneLine(why),
    quotes: [...new Set(by.flatMap(({ quoted }) => quoted))].slice(0, 5).map((each) => ({
      path: each.file.path,
      line: each.mark === "-" ? undefined : each.line,
      text: written(each),
    })),
  });
  const invented = answers.find((each) => each.invented !== undefined)?.invented;
  if (invented !== undefined) return said("void", `It quoted a line that is not in the diff: ${invented}`);
  const met = answers.find(({ verdict, hasEvidence }) => verdict === "met" && hasEvidence);
  const against = answers.find(({ verdict, hasEvidence }) => verdict === "unmet" && hasEvidence);
  if (met && against)
    return said("unclear", `Two parts of the diff disagree. ${met.observed} ${against.observed}`, against, met);
  if (met) return said("met", met.observed, met);
  if (answers.some(({ verdict }) => verdict === "met")) return said("void", "It said met, and quoted no changed line.");
  const unclear = answers.find(({ verdict }) => verdict === "unclear");
  if (unclear) return said("unclear", unclear.observed, unclear);
  const unmet = against ?? answers[0];
  return unmet && isWhole
    ? said("unmet", unmet.observed, unmet)
    : said("unclear", "The part of the diff that was judged does not meet it.");
}
