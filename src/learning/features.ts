import { hashString, mix } from "./hashing.js";

/** A number must be an integer. Hot code passes the hash of a string in place of the string. */
export type Value = string | number | boolean | undefined;

/** A feature as its code named it. */
interface NamedFeature<Source> {
  readonly group: string;
  readonly name: string;
  readonly values: readonly Value[];
  readonly source: Source | undefined;
}

export interface WeighedFeature<Source> {
  readonly description: string;
  readonly weight: number;
  readonly source: Source | undefined;
}

/**
 * The features of one decision, hashed. A feature is known by its group, name and values, so that code can gain
 * features without disturbing trained models.
 */
export class Features<Source = never> {
  keys: Int32Array = new Int32Array(256);
  length: number = 0;
  /** Kept only for explanations. */
  private readonly named: NamedFeature<Source>[] | undefined;
  private group: string = "";
  private groupHash: number = 0;
  private last: Name = nameOf("");

  constructor(keepNames: boolean = false) {
    this.named = keepNames ? [] : undefined;
  }

  clear(): this {
    this.length = 0;
    this.group = "";
    this.groupHash = 0;
    if (this.named) this.named.length = 0;
    return this;
  }

  /** The features that follow describe this part of the decision. */
  about(group: string): this {
    this.group = group;
    this.groupHash = nameOf(group).hash;
    return this;
  }

  add(name: string, value: Value, source?: Source): void {
    this.push(mix(this.seed(name), valueHash(value)));
    this.named?.push({ group: this.group, name, values: [value], source });
  }

  addPair(name: string, first: Value, second: Value): void {
    this.push(mix(mix(this.seed(name), valueHash(first)), valueHash(second)));
    this.named?.push({ group: this.group, name, values: [first, second], source: undefined });
  }

  addTriple(name: string, first: Value, second: Value, third: Value): void {
    this.push(mix(mix(mix(this.seed(name), valueHash(first)), valueHash(second)), valueHash(third)));
    this.named?.push({ group: this.group, name, values: [first, second, third], source: undefined });
  }

  /** Adds features that were described earlier, under no group, as if they were described now. They have no names. */
  addKeys(keys: Int32Array, start: number, end: number): void {
    for (let i = start; i < end; i++) this.push(keys[i]);
  }

  /** The named features that weigh most in favour of a decision, put into words. */
  weightiest(weightOf: (key: number) => number, count: number): WeighedFeature<Source>[] {
    const { named = [], keys } = this;
    const weights = named.map(({ values }, i) => (values[0] === undefined ? 0 : weightOf(keys[i])));
    const weighed: WeighedFeature<Source>[] = [];
    for (let most = Math.max(...weights); most > 0 && weighed.length < count; most = Math.max(...weights)) {
      const index = weights.indexOf(most);
      const { group, name, values, source } = named[index];
      let weight = 0;
      // A feature that fires several times is named once.
      for (let i = index; i < weights.length; i++)
        if (keys[i] === keys[index]) [weight, weights[i]] = [weight + weights[i], 0];
      weighed.push({
        description: `${name}: ${values.map(showValue).join(", ")}${group && ` (${group})`}`,
        weight,
        source,
      });
    }
    return weighed.sort((a, b) => b.weight - a.weight);
  }

  private seed(text: string): number {
    const { last } = this;
    if (last.next.text !== text) last.next = nameOf(text);
    return (this.last = last.next).hash;
  }

  private push(key: number): void {
    if (this.length === this.keys.length) this.keys = doubled(this.keys);
    this.keys[this.length++] = key ^ this.groupHash;
  }
}

class Name {
  readonly hash: number;
  /** The name that followed this one last time. It mostly does so again, which spares looking it up. */
  next: Name = this;

  constructor(readonly text: string) {
    this.hash = mix(hashString(text), text.length);
  }
}

const NAMES = new Map<string, Name>();

function nameOf(text: string): Name {
  let name = NAMES.get(text);
  if (!name) NAMES.set(text, (name = new Name(text)));
  return name;
}

function valueHash(value: Value): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? hashString(value) : value === undefined ? -1 : value ? 1 : 0;
}

function showValue(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? `"${value}"` : String(value ?? "none");
}

export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/** Rounds a count down to 0, 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on, so that like counts share a feature. */
export function roughly(count: number): number {
  if (count < 4) return count;
  const shift = 30 - Math.clz32(count);
  return (count >> shift) << shift;
}
