// An error's message with those of its causes. A refused connection says only "fetch failed", or nothing at all.
exports.messageOf = function messageOf(error, depth = 0) {
  const inner = depth < 3 ? (error?.cause ?? error?.errors?.[0]) : undefined;
  return [String(error?.message ?? error), inner && messageOf(inner, depth + 1)].filter(Boolean).join("\n");
};
