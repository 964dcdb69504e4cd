/** Bytes that are not text in the encoding that they must have. The message completes "the file ...". */
export class NotText extends Error {}

const MARKS: Partial<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

/** UTF-8, unless a byte-order mark says otherwise. */
export const encodingOf = (bytes: Buffer): string => MARKS[bytes.toString("hex", 0, 2)] ?? "utf-8";

export const hasByteOrderMark = (bytes: Buffer): boolean => bytes.toString("hex", 0, 3) === "efbbbf";

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** For a file that zero-check obeys, where a wrong character would change what is run or expected. */
export function decodeText(bytes: Buffer, encoding = encodingOf(bytes)): string {
  try {
    return withLineFeeds(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const cause = error instanceof RangeError ? `declares the unknown encoding` : "is not valid";
    throw new NotText(`${cause} ${encoding.toUpperCase()}. Save it as UTF-8`);
  }
}

/** For a file that is only searched, and may be in any encoding or none. What does not decode becomes U+FFFD. */
export const searchableText = (bytes: Buffer): string =>
  withLineFeeds(new TextDecoder(encodingOf(bytes)).decode(bytes));
