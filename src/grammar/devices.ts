import { InputError } from "../document/input-error.js";
import { readTable } from "../formats/grammar-files.js";
import { atLine, expectColumns, oneOf, parseSignal } from "./signal.js";
import type { Signal } from "./signal.js";

/** The kinds of evidence between sentences that no word list can state. `devices.txt` says what each means. */
export const DEVICE_NAMES = [
  "repetition",
  "synonym",
  "hyponym",
  "pronoun",
  "demonstrative",
  "same-subject",
  "narrative",
  "instructions",
  "quotation",
  "heading",
  "parallel-headings",
  "question",
  "colon",
  "interjection",
  "bracketed",
] as const;
export type DeviceName = (typeof DEVICE_NAMES)[number];

/** Each signal's role is that of the later span. A device that the file leaves out never fires. */
export type Devices = ReadonlyMap<DeviceName, Signal>;

export function readDevices(file: string): Devices {
  const devices = new Map<DeviceName, Signal>();
  for (const { line, cells } of readTable(file)) {
    atLine(file, line, () => {
      expectColumns(cells, ["device", "relation", "role", "score"]);
      const name = oneOf(cells[0], DEVICE_NAMES, "device");
      if (devices.has(name)) throw new InputError(`the device ${name} already has a line. Keep one of the two.`);
      devices.set(name, parseSignal(cells[1], cells[2], cells[3]));
    });
  }
  return devices;
}
