/** The one place that calls xml2js. */
import { parseString } from "xml2js";
import { InputError, placeAt } from "../document/input-error.js";

/** As xml2js has it: attributes in `$`, text in `_`, and the children in one list for each name. */
export interface XmlElement {
  readonly $?: Readonly<Record<string, string | undefined>>;
  readonly _?: string;
  readonly [child: string]: unknown;
}

const TAG_OR_COMMENT = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?)(\w+)/g;

/** The root element, which must bear this name. */
export function readXml(source: string, rootName: string): XmlElement {
  let outcome: { error: Error | null; result?: XmlElement | null } | undefined;
  try {
    // Without `async`, xml2js calls back before it returns.
    parseString(source, { explicitCharkey: true, emptyTag: () => ({}) }, (error, result: XmlElement | null) => {
      outcome ??= { error, result };
    });
  } catch (error) {
    // It reads on after calling back, and may throw at what it meets there.
    outcome ??= { error: error as Error };
  }
  if (outcome?.error) throw syntaxError(outcome.error);
  const root = outcome?.result?.[rootName] as XmlElement | undefined;
  if (!root) throw new InputError(`there is no <${rootName}> element around this file's content. Check its format.`);
  // xml2js passes over whatever follows the first root.
  let isClosed = false;
  for (const { 1: slash, 2: name, index } of source.matchAll(TAG_OR_COMMENT)) {
    if (isClosed && slash === "") {
      const problem = name === rootName ? "a second document starts here" : `this stands after </${rootName}>`;
      throw new InputError(`${problem}. Keep one whole document in a file.`, placeAt(source, index));
    }
    isClosed ||= slash === "/" && name === rootName;
  }
  return root;
}

/** The texts of the elements under a root, and of the root, but for those of `known`. */
export function otherTexts(root: XmlElement, known: ReadonlySet<XmlElement>): string[] {
  const elements = [root];
  for (const element of elements) {
    for (const child of Object.values(element).filter(Array.isArray).flat()) {
      if (!known.has(child)) elements.push(child);
    }
  }
  return elements.flatMap(({ _: text }) => (typeof text === "string" && text.trim()) || []);
}

/** The elements that a path of names leads to. */
export function elementsAt(root: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce((found, name) => found.flatMap((element) => (element[name] ?? []) as XmlElement[]), [root]);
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
