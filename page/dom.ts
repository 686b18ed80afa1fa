import { printable } from "../src/formats/printable.js";

export type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing that a user wrote is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  children: readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), children);
}

/** Replaces an element's children. It takes a list, since a long document has more of them than a call has arguments. */
export function fill<Parent extends Element>(parent: Parent, children: readonly Child[]): Parent {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(typeof child === "string" ? printable(child) : child);
  return parent;
}

export function span(className: string, ...children: Child[]): HTMLSpanElement {
  return element("span", { className }, children);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, [label]);
}

export function choice(label: string, options: readonly string[], choose?: (index: number) => void): HTMLSelectElement {
  const items = options.map((option) => element("option", {}, [option]));
  const select = element("select", { ariaLabel: label, onchange: () => choose?.(select.selectedIndex) }, items);
  return select;
}

/** A titled part of the page, with its controls beside the title. */
export function panel(className: string, title: string, controls: readonly Child[], ...content: Child[]): HTMLElement {
  const head = element("header", {}, [element("h2", {}, [title]), ...controls]);
  return element("section", { className: `panel ${className}`, ariaLabel: title }, [head, ...content]);
}

export function download(name: string, content: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Brings an element into sight in its own pane. Unlike `scrollIntoView`, it leaves the page where it is. */
export function scrollWithin(pane: Element, target: Element): void {
  const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}
