/** Go's patterns are JavaScript's, but for their flags and anchors. One that still does not compile matches nothing. */
export function matchesGoPattern(source: string, text: string): boolean {
  const plain = source
    .replace(/\(\?[ims]+\)/g, "")
    .replace(/^\\A/, "^")
    .replace(/\\z$/, "$")
    .replaceAll("(?P<", "(?<");
  try {
    return new RegExp(plain, /\(\?[ms]*i/.test(source) ? "i" : "").test(text);
  } catch {
    return false;
  }
}
