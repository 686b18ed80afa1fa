import { hashString, mix } from "../learning/hashing.js";

/**
 * The layout of `models/wordnet.bin`: a header, then these arrays, little-endian, widest first so that each is
 * aligned and can be viewed in place. Words are stored as 32-bit keys alone, so about one unknown word in 60,000
 * is mistaken for a known one.
 */
export interface WordNetTable {
  /** Where each run of keys with the same top bits starts, and last the number of keys. */
  readonly buckets: Uint32Array;
  /** Ascending. */
  readonly keys: Uint32Array;
  /** By key. */
  readonly synsets: Uint16Array;
  /** By synset; `NO_HYPERNYM` at the top of a hierarchy. */
  readonly hypernyms: Uint16Array;
  /** By synset: the number of its lexicographer file. */
  readonly categories: Uint8Array;
}

export interface SynsetRow {
  readonly hypernym: number;
  readonly category: number;
}

/** The word lists in the table. The exceptions are the inflected forms that detaching an ending would get wrong. */
export const LISTS = { nouns: 0, verbs: 1, nounExceptions: 2, verbExceptions: 3 } as const;
export const NO_HYPERNYM = 0xffff;

const MAGIC = 0x4e574852; // "RHWN"
const VERSION = 1;
/** Magic, version, number of keys, number of synsets. */
const HEADER_BYTES = 16;
/** Any value under which no two words share a key; the build checks that. */
const KEY_SEED = 13;
const BUCKET_SHIFT = 17;
const BUCKETS = 2 ** (32 - BUCKET_SHIFT);

export function keyOf(word: string, list: number): number {
  return mix(mix(KEY_SEED, list), hashString(word)) >>> 0;
}

/** The synset of a word in one of `LISTS`, or -1. */
export function findSynset({ buckets, keys, synsets }: WordNetTable, word: string, list: number): number {
  const key = keyOf(word, list);
  const bucket = key >>> BUCKET_SHIFT;
  for (let i = buckets[bucket], end = buckets[bucket + 1]; i < end; i++) if (keys[i] === key) return synsets[i];
  return -1;
}

/** Views the bytes, which must start on a multiple of four, without copying them. */
export function readTable(bytes: Uint8Array): WordNetTable {
  const { buffer, byteOffset, length } = bytes;
  const [magic, version, keyCount, synsetCount] = length < HEADER_BYTES ? [] : new Uint32Array(buffer, byteOffset, 4);
  if (magic !== MAGIC || version !== VERSION || length !== sizeOf(keyCount, synsetCount)) {
    throw new Error(
      `The WordNet table is damaged, or not of format version ${VERSION}. ` +
        "Reinstall rhetor, or in a clone run `npm run build:wordnet`.",
    );
  }
  const after = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
  const buckets = new Uint32Array(buffer, byteOffset + HEADER_BYTES, BUCKETS + 1);
  const keys = new Uint32Array(buffer, after(buckets), keyCount);
  const synsets = new Uint16Array(buffer, after(keys), keyCount);
  const hypernyms = new Uint16Array(buffer, after(synsets), synsetCount);
  const categories = new Uint8Array(buffer, after(hypernyms), synsetCount);
  return { buckets, keys, synsets, hypernyms, categories };
}

/** A synset is its index in `rows`. */
export function writeTable(synsetByKey: ReadonlyMap<number, number>, rows: readonly SynsetRow[]): Uint8Array {
  if (rows.length > NO_HYPERNYM) throw new RangeError(`${rows.length} synsets do not fit in 16 bits.`);
  const bytes = new Uint8Array(sizeOf(synsetByKey.size, rows.length));
  new Uint32Array(bytes.buffer, 0, 4).set([MAGIC, VERSION, synsetByKey.size, rows.length]);
  const { buckets, keys, synsets, hypernyms, categories } = readTable(bytes);
  for (const [i, [key, synset]] of [...synsetByKey].sort(([a], [b]) => a - b).entries()) {
    keys[i] = key;
    synsets[i] = synset;
    buckets[(key >>> BUCKET_SHIFT) + 1]++;
  }
  for (let bucket = 0; bucket < BUCKETS; bucket++) buckets[bucket + 1] += buckets[bucket];
  hypernyms.set(rows.map((row) => row.hypernym));
  categories.set(rows.map((row) => row.category));
  return bytes;
}

function sizeOf(keyCount: number, synsetCount: number): number {
  return HEADER_BYTES + 4 * (BUCKETS + 1) + (4 + 2) * keyCount + (2 + 1) * synsetCount;
}
