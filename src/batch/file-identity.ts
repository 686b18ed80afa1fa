import { fstatSync, statSync } from "node:fs";
import type { BigIntStats } from "node:fs";

/** Of a path or a descriptor. What cannot be reached has none. */
export function statusOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === "number"
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The same for two paths to one file, whatever links or letter case lie between them. */
export function identityOf(status: BigIntStats | undefined): string | undefined {
  return status && `${status.dev}:${status.ino}`;
}
