import type { Features } from "../../learning/features.js";
import type { Span } from "./spans.js";

/** A word's place in a Universal Dependencies tree. */
export interface Dependency {
  /** A token, or -1 for the root. */
  readonly head: number;
  readonly relation: string;
}

/**
 * Describes a stack by the sentence's gold dependencies. A parser that learns with these turns a dependency treebank
 * into phrase trees to train on. Each step takes time linear in the sentence's length.
 */
export function describeDependencies(features: Features, top: Span, dependencies: readonly Dependency[]): void {
  const placeOf = (token: number): number => {
    if (token < 0 || token >= top.endToken) return token < 0 ? -2 : -1;
    let place = 0;
    for (let span: Span | undefined = top; span && span.startToken > token && place < 4; span = span.below) place++;
    return place;
  };
  const describeSpan = (name: string, { startToken, endToken }: Span): void => {
    const inside = (token: number): boolean => token >= startToken && token < endToken;
    const leaving: Dependency[] = [];
    let [before, after] = ["", ""];
    dependencies.forEach((dependency, token) => {
      const { head, relation } = dependency;
      if (relation === "punct" || inside(token) === inside(head)) return;
      if (inside(token)) leaving.push(dependency);
      else if (token < startToken) before = relation;
      else after ||= relation;
    });
    const last = leaving.at(-1);
    features.addPair("links out", name, Math.min(leaving.length, 3));
    features.addPair("first link out", name, leaving[0]?.relation);
    features.addPair("last link out", name, last?.relation);
    features.addPair("place of its head", name, last && placeOf(last.head));
    features.addPair("link in from before", name, before);
    features.addPair("link in from after", name, after);
  };
  describeSpan("top", top);
  if (top.below) describeSpan("second", top.below);
  if (top.right) describeSpan("right part", top.right);

  // The head of the largest subtree that opens with the next word.
  let next = top.endToken;
  while (dependencies[next]?.relation === "punct") next++;
  features.add("next relation", dependencies[next]?.relation);
  while (dependencies[next]?.head > next) next = dependencies[next].head;
  features.add("next subtree", dependencies[next]?.relation);
  features.add("place of the next subtree's head", dependencies[next] && placeOf(dependencies[next].head));
}
