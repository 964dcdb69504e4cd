// MyBatis binds `#{name}` as a parameter, and pastes `${name}` into the statement.
import type { Code } from "../../code.js";
import { named } from "../../common/lowering.js";
import type { Step } from "../../steps.js";

export const isStatementOf = ({ kind, written }: Code): boolean =>
  kind === "decorator" && /^@(Select|Insert|Update|Delete)\(/.test(written);

/** The values that a method's annotation pastes into its statement. */
export function pastedBy(annotation: Code, method: Code, line: number): Step[] {
  const parameters = method.partsAs("parameter");
  const aliasOf = ({ written, name }: Code): string => /@Param\((?:value ?= ?)?"(\w+)"/.exec(written)?.[1] ?? name;
  return [...annotation.written.matchAll(/\$\{ ?([\w.]{1,200})/g)].flatMap(([, path = ""]) => {
    const names = path.split(".");
    const own = parameters.find((each) => aliasOf(each) === names[0]);
    // The properties of an only parameter need no prefix.
    const holder = own ?? (parameters.length === 1 ? parameters[0] : undefined);
    if (!holder) return [];
    return names
      .slice(own ? 1 : 0)
      .reduce((object, name): Step => ({ op: "member", object, name, line }), named(holder.name));
  });
}
