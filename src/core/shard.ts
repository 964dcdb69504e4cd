/** One of `count` parts of a run, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const MOST_SHARDS = 1000;

export function parseShard(text: string | undefined): Shard | undefined {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text ?? "")?.map(Number) ?? [];
  return index >= 1 && index <= count && count <= MOST_SHARDS ? { index, count } : undefined;
}

export const shardName = ({ index, count }: Shard): string => `shard ${index}/${count}`;
