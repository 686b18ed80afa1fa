/** Work that has started, and the room that it takes until its result is taken. */
export interface Started<R> {
  readonly result: Promise<R>;
  readonly weight: number;
}

/**
 * Starts items while there is room beside those under way, and gives their results in order. A result never waits for a
 * later item to arrive, so a client may send one document and wait for its answer.
 */
export async function* inOrder<T, R>(
  items: AsyncIterable<T>,
  start: (item: T) => Started<R>,
  hasRoom: (count: number, weight: number) => boolean,
): AsyncGenerator<R, void> {
  const iterator = items[Symbol.asyncIterator]();
  const queue: (Started<R> & { readonly settled: Promise<void> })[] = [];
  let held = 0;
  let next: Promise<IteratorResult<T>> | undefined;
  let hasEnded = false;
  try {
    while (!hasEnded || queue.length > 0) {
      if (!hasEnded && (queue.length === 0 || hasRoom(queue.length, held))) next ??= iterator.next();
      const step = await Promise.race([next, queue.at(0)?.settled].filter((event) => event !== undefined));
      if (step) {
        next = undefined;
        hasEnded = step.done ?? false;
        if (hasEnded) continue;
        const started = start(step.value);
        queue.push({ ...started, settled: started.result.then(ignore, ignore) });
        held += started.weight;
      } else {
        const [first] = queue.splice(0, 1);
        held -= first.weight;
        yield await first.result;
      }
    }
  } finally {
    // Not awaited: it queues behind a read, which may never end.
    next?.catch(ignore);
    iterator.return?.().catch(ignore);
  }
}

function ignore(): void {}
