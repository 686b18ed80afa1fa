/** The one place that calls xml2js. */
import { Builder, parseString } from "xml2js";
import { InputError, placeAt } from "../document/input-error.js";

/** As xml2js has it: attributes in `$`, text in `_`, and the children in one list for each name. */
export interface XmlElement {
  readonly $?: Readonly<Record<string, string | undefined>>;
  readonly _?: string;
  readonly [child: string]: unknown;
}

/** The root element, which must bear this name. */
export function readXml(source: string, rootName: string): XmlElement {
  let outcome: { error: Error | null; result?: XmlElement | null } | undefined;
  // Without `async`, xml2js calls back before it returns.
  parseString(source, { explicitCharkey: true, emptyTag: () => ({}) }, (error, result: XmlElement | null) => {
    outcome ??= { error, result };
  });
  if (outcome?.error) throw syntaxError(outcome.error);
  const root = outcome?.result?.[rootName] as XmlElement | undefined;
  if (!root) throw new InputError(`there is no <${rootName}> element around this file's content. Check its format.`);
  // xml2js stops at the end of the first root.
  const second = [...source.matchAll(new RegExp(`<${rootName}[\\s>]`, "g"))].at(1);
  if (second) {
    throw new InputError("a second document starts here. Keep one in a file.", placeAt(source, second.index));
  }
  return root;
}

/** The elements that a path of names leads to. */
export function elementsAt(root: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce((found, name) => found.flatMap((element) => (element[name] ?? []) as XmlElement[]), [root]);
}

export function writeXml(root: Readonly<Record<string, XmlElement>>): string {
  const builder = new Builder({
    xmldec: { version: "1.0", encoding: "UTF-8" },
    renderOpts: { pretty: true, indent: "\t", newline: "\n" },
  });
  return `${builder.buildObject(root)}\n`;
}

function syntaxError({ message }: Error): InputError {
  const [, line, column] = /\nLine: (\d+)\nColumn: (\d+)/.exec(message) ?? [];
  const fault = message.split("\n")[0].replace(/\.$/, "");
  const remedy = /entity|unencoded/i.test(fault)
    ? "In text, write & as &amp; and < as &lt;."
    : "Check that the file is whole, that its tags match, and that < in text is written &lt;.";
  const place = line === undefined ? {} : { line: Number(line) + 1, column: Number(column) };
  return new InputError(`this is not well-formed XML (${fault}). ${remedy}`, place);
}
