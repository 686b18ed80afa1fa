/** Numbers feature keys from 0, in the order given: a hash table with open addressing. Keys are well scrambled. */
export class Vocabulary {
  /** Pairs of a key and its row plus one; 0 marks a free slot. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(readonly keys: Int32Array) {
    const size = 4 << (32 - Math.clz32(keys.length));
    const slots = new Int32Array(size);
    const mask = size - 2;
    for (let row = 0; row < keys.length; row++) {
      let at = keys[row] & mask;
      while (slots[at + 1] !== 0) at = (at + 2) & mask;
      slots[at] = keys[row];
      slots[at + 1] = row + 1;
    }
    this.slots = slots;
    this.mask = mask;
  }

  /** -1 for an unknown key. */
  rowOf(key: number): number {
    const { slots, mask } = this;
    let at = key & mask;
    // One test, and not two: whether a key is known is hard to predict, but the first slot nearly always settles it.
    while (+(slots[at] !== key) & +(slots[at + 1] !== 0)) at = (at + 2) & mask;
    return slots[at + 1] - 1;
  }
}
