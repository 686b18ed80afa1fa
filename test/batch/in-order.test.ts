import { setImmediate } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { inOrder } from "../../src/batch/in-order.js";

test("results keep their order, and no more is under way than the window holds", async () => {
  const item = fc.record({ turns: fc.nat(5), weight: fc.integer({ min: 1, max: 9 }) });
  const property = fc.asyncProperty(fc.array(item, { maxLength: 30 }), fc.nat(30), async (items, window) => {
    let held = 0;
    async function* source() {
      yield* items.entries();
    }
    const finish = async (index: number) => {
      for (let turn = 0; turn < items[index].turns; turn++) await setImmediate();
      return index;
    };
    const start = ([index, { weight }]: [number, (typeof items)[0]]) => {
      expect(held).toBeLessThan(Math.max(1, window));
      held += weight;
      return { result: finish(index), weight };
    };
    const order = [];
    for await (const index of inOrder(source(), start, (_, weight) => weight < window)) {
      held -= items[index].weight;
      order.push(index);
    }
    expect(order).toEqual([...items.keys()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a result does not wait for the next item, and nor does leaving the loop", async () => {
  async function* stalled() {
    yield "a";
    await new Promise(() => undefined);
  }
  const results = inOrder(
    stalled(),
    (item) => ({ result: setImmediate(item), weight: 1 }),
    () => true,
  );
  expect(await results.next()).toEqual({ done: false, value: "a" });
  expect(await results.return()).toMatchObject({ done: true });
});
