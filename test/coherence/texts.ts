import { readDocument } from "../../src/read-document.js";

const THINGS = ["mill", "bridge", "school", "tower", "chapel", "market", "harbour", "theatre"];
const PEOPLE = ["farmers", "monks", "sailors", "miners", "weavers", "traders", "soldiers", "teachers"];

/** Reports of one kind: the cost always comes first, and the building last. */
export function report(index: number): string {
  const [thing, people] = [THINGS[index], PEOPLE[index]];
  return [
    `It cost the ${people} ${100 + index} pounds.`,
    `However, ${people} liked the ${thing}.`,
    `The ${thing} burned in ${1800 + index}.`,
    `Some ${people} built a ${thing}.`,
  ].join(" ");
}

export const REPORTS = THINGS.map((_, index) => report(index));

export function read(content: string, id = "text") {
  return readDocument({ id, format: "text", content });
}

export function readReports() {
  return Promise.all(REPORTS.map((text, index) => read(text, THINGS[index])));
}
