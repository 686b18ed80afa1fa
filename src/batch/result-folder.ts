import { mkdirSync } from "node:fs";
import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import { InputError } from "../document/input-error.js";
import { fileError, writeWhole } from "../formats/files.js";
import { identityOf, statusOf } from "./file-identity.js";
import type { Layout } from "./task.js";

/** The output can take no more, so that there is no point in going on to the next document. */
export class OutputError extends InputError {}

const FULL: readonly unknown[] = ["ENOSPC", "EDQUOT"];

/** A file `ID.ENDING` for each document, written whole or not at all, and never over an input or another result. */
export class ResultFolder {
  private readonly inputs: ReadonlySet<string | undefined>;
  /** The paths that documents under way, or failed ones, have claimed. */
  private readonly claimed = new Set<string>();
  /** The identities of the files that hold this run's results. */
  private readonly results = new Set<string | undefined>();

  constructor(
    private readonly folder: string,
    private readonly layout: Layout,
    inputs: readonly string[],
  ) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(error, folder, "make this folder");
    }
    this.inputs = new Set(inputs.map((file) => identityOf(statusOf(file))));
  }

  /**
   * Keeps a name for the first document that asks, even if that then fails, so that a resumed run gives each file to the
   * same document. With `keep`, an earlier run's result stands. Returns whether the file is still to be written.
   */
  claim(id: string, keep: boolean): boolean {
    const file = this.fileOf(id);
    if (this.claimed.has(file)) throw clash(id, file);
    const status = this.check(id, file);
    // A crash of the whole system can leave a file empty.
    const isKept = keep && status !== undefined && status.isFile() && status.size > 0;
    if (isKept) this.results.add(identityOf(status));
    else this.claimed.add(file);
    return !isKept;
  }

  write(id: string, content: string): void {
    const file = this.fileOf(id);
    this.check(id, file);
    try {
      writeWhole(file, (this.layout.header ?? "") + content);
    } catch (error) {
      if (!FULL.includes((error as NodeJS.ErrnoException).code)) throw fileError(error, file, "write it");
      throw new OutputError("cannot write it: the disk is full. Free some space.", { file });
    }
    this.claimed.delete(file);
    this.results.add(identityOf(statusOf(file)));
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id.replace(/[/\\\p{Cc}]/gu, "_")}.${this.layout.ending}`);
  }

  private check(id: string, file: string): BigIntStats | undefined {
    const status = statusOf(file);
    if (status && this.inputs.has(identityOf(status))) {
      throw new InputError("this is an input, so it is not overwritten. Choose another --out folder.", { file });
    }
    if (status && this.results.has(identityOf(status))) throw clash(id, file);
    return status;
  }
}

function clash(id: string, file: string): InputError {
  const problem = `two inputs are named ${id}, and the second is not written. Rename one, or run them apart.`;
  return new InputError(problem, { file });
}
