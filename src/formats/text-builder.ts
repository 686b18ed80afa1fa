const PIECES_IN_CHUNK = 256;

/**
 * Collects a long output. A string made by `+` or a template is a tree of its parts, and the garbage collector copies
 * every part that is still alive. Joining the pieces early lets them die young, however long the output grows.
 */
export class TextBuilder {
  private readonly chunks: string[] = [];
  private pieces: string[] = [];

  add(piece: string): void {
    if (this.pieces.push(piece) === PIECES_IN_CHUNK) this.closeChunk();
  }

  /** Adds all that another builder holds, without copying it. */
  append(other: TextBuilder): void {
    this.closeChunk();
    other.closeChunk();
    for (const chunk of other.chunks) this.chunks.push(chunk);
  }

  toString(): string {
    this.closeChunk();
    return this.chunks.join("");
  }

  private closeChunk(): void {
    this.chunks.push(this.pieces.join(""));
    this.pieces = [];
  }
}
