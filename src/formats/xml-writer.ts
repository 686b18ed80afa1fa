import { TextBuilder } from "./text-builder.js";

/** An attribute whose value is undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const IN_TEXT = /[&<>]/g;
const IN_ATTRIBUTE = /[&<"]/g;

/**
 * Writes one element a line, indented by tabs. Texts and values must have passed `safeLine`. Not by xml2js, whose
 * builder first makes a DOM with an object for every attribute, and takes several times as long.
 */
export class XmlWriter {
  private readonly output = new TextBuilder();
  private indent: string = "";
  /** The parent whose opening tag waits for a first child. */
  private waiting: string = "";

  constructor() {
    this.output.add('<?xml version="1.0" encoding="UTF-8"?>\n');
  }

  parent(name: string, writeChildren: () => void): void {
    this.openParent();
    const { indent } = this;
    this.waiting = `${indent}<${name}`;
    this.indent += "\t";
    writeChildren();
    this.output.add(this.waiting ? `${this.waiting}/>\n` : `${indent}</${name}>\n`);
    this.indent = indent;
    this.waiting = "";
  }

  leaf(name: string, attributes: Attributes, text?: string): void {
    this.openParent();
    let tag = `${this.indent}<${name}`;
    for (const key in attributes) {
      const value = attributes[key];
      if (value !== undefined) tag += ` ${key}="${typeof value === "number" ? value : escaped(value, IN_ATTRIBUTE)}"`;
    }
    this.output.add(text ? `${tag}>${escaped(text, IN_TEXT)}</${name}>\n` : `${tag}/>\n`);
  }

  toString(): string {
    return this.output.toString();
  }

  private openParent(): void {
    if (this.waiting) this.output.add(`${this.waiting}>\n`);
    this.waiting = "";
  }
}

function escaped(text: string, marks: RegExp): string {
  return text.search(marks) < 0 ? text : text.replace(marks, (mark) => ENTITIES[mark]);
}
