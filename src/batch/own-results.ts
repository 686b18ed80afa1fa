/** Results may lie in a folder that the run reads, and must not come back as its input. */
import { basename, dirname } from "node:path";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { stemOf } from "../formats/files.js";
import type { Sieve } from "../formats/inputs.js";
import { identityOf, statusOf } from "./file-identity.js";

const identify = (path: string): string | undefined => identityOf(statusOf(path));

/** Drops the file that a descriptor writes to. If one of the named `paths` is that file, the call is wrong. */
export function withoutOutput(paths: readonly string[], descriptor: number | undefined, warn: Warn): Sieve {
  const output = descriptor === undefined ? undefined : statusOf(descriptor);
  const isOutput = (file: string): boolean => output?.isFile() === true && identify(file) === identityOf(output);
  const named = paths.find(isOutput);
  if (named) throw new InputError("this input is also the output. Redirect to another file.", { file: named });
  return (files) =>
    files.filter((file) => {
      if (!isOutput(file)) return true;
      warn(describe("skipped, since the output goes there.", { file }));
      return false;
    });
}

/**
 * Drops the results in `out`. Where `out` is itself one of the `paths`, a file with their ending may as well be the
 * user's own, so it is dropped only if another input has its name.
 */
export function withoutResults(paths: readonly string[], out: string, ending: string): Sieve {
  const folder = identify(out);
  if (folder === undefined) return (files) => files;
  const isMixed = paths.some((path) => identify(path) === folder);
  return (files) => {
    const results = new Set(files.filter((file) => file.endsWith(`.${ending}`) && identify(dirname(file)) === folder));
    const stems = new Set(files.filter((file) => !results.has(file)).map(stemOf));
    return files.filter((file) => !results.has(file) || (isMixed && !stems.has(basename(file, `.${ending}`))));
  };
}
