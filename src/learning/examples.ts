import { doubled } from "./features.js";
import type { Keys } from "./network.js";
import { Vocabulary } from "./vocabulary.js";

/** A target for a choice that an example says nothing about. */
export const NO_TARGET = -1;

/** Training examples, packed: each has features, and a target for each of a network's choices. */
export class Examples {
  keys: Int32Array = new Int32Array(1024);
  /** Example `i` has the keys from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [0];
  /** The targets of all examples, one after another. */
  readonly targets: number[] = [];
  private readonly groupEnds: number[] = [];

  get count(): number {
    return this.starts.length - 1;
  }

  add({ keys, length }: Keys, targets: readonly number[]): void {
    const start = this.starts[this.count];
    while (start + length > this.keys.length) this.keys = doubled(this.keys);
    for (let i = 0; i < length; i++) this.keys[start + i] = keys[i];
    this.starts.push(start + length);
    for (const target of targets) this.targets.push(target);
  }

  /** Ends a group, such as the examples of one document. Within a group, a feature counts as seen only once. */
  endGroup(): void {
    this.groupEnds.push(this.starts[this.count]);
  }

  /** The commonest features, at most `most` of them, each seen at least `leastCount` times. */
  vocabulary(leastCount: number, most: number): Vocabulary {
    const counts = new Map<number, number>();
    const count = (key: number): void => void counts.set(key, (counts.get(key) ?? 0) + 1);
    this.groupEnds.forEach((end, i) => new Set(this.keys.subarray(this.groupEnds[i - 1] ?? 0, end)).forEach(count));
    this.keys.subarray(this.groupEnds.at(-1) ?? 0, this.starts[this.count]).forEach(count);
    const common = [...counts].filter(([, count]) => count >= leastCount).sort((a, b) => b[1] - a[1]);
    return new Vocabulary(Int32Array.from(common.slice(0, most), ([key]) => key));
  }
}
