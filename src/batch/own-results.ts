/** A run's results may lie in a folder that it reads, and must not come back as its input. */
import { dirname } from "node:path";
import { InputError } from "../document/input-error.js";
import type { SourceList } from "../list-sources.js";
import { identityOf, statusOf } from "./file-identity.js";

/** Those of `files` that an earlier run into `folder` may have written. */
export function earlierResults(files: readonly string[], folder: string, ending: string): string[] {
  const identity = identityOf(statusOf(folder));
  return files.filter(
    (file) => identity && file.endsWith(`.${ending}`) && identityOf(statusOf(dirname(file))) === identity,
  );
}

/** Those of `files` that a descriptor writes into. */
export function filesBehind(files: readonly string[], descriptor: number): string[] {
  const status = statusOf(descriptor);
  return status?.isFile() ? files.filter((file) => identityOf(statusOf(file)) === identityOf(status)) : [];
}

export function withoutFiles(sources: SourceList, files: readonly string[]): SourceList {
  if (files.length === 0) return sources;
  const unwanted = new Set<string | undefined>(files);
  return {
    ...sources,
    files: sources.files.filter((file) => !unwanted.has(file)),
    async *[Symbol.asyncIterator]() {
      for await (const source of sources) {
        if (!unwanted.has(source instanceof InputError ? source.place.file : source.file)) yield source;
      }
    },
  };
}
