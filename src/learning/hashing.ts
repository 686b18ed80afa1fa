// Model files store these hashes, so a change to either function means rebuilding every one of them.

const FNV_OFFSET_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO = 0x9e3779b1 | 0;

/** 32-bit FNV-1a over UTF-16 code units, as a signed integer. Pass it through `mix` before masking out bits. */
export function hashString(text: string): number {
  let hash = FNV_OFFSET_BASIS;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return hash;
}

/**
 * Combines two 32-bit integers, in order, into a signed one. Small counts serve as well as hashes. With either
 * argument fixed, distinct values of the other never collide. The scrambling is MurmurHash3's finaliser.
 */
export function mix(a: number, b: number): number {
  let hash = (Math.imul(a ^ FNV_OFFSET_BASIS, GOLDEN_RATIO) + b) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
