import { parse, type ParseError } from "jsonc-parser/lib/esm/main.js";

/** JSON with comments and trailing commas. Undefined when it does not parse. */
export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? value : undefined;
}
