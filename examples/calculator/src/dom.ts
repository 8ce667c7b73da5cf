// The pieces that every view is made of. Text goes in as text: nothing here reads HTML.

import type { Captioned } from "./protocol";

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

/** Sets only what differs, since even the same value makes the browser lay the element out again. */
export function update<T extends HTMLElement>(element: T, properties: Partial<T>): void {
  for (const [name, value] of Object.entries(properties)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
}

export function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").flatMap((line) => (line ? [make("p", {}, line)] : []));
}

/** It scrolls sideways where it must, also by keyboard. */
export function table({ caption, columns }: Captioned): HTMLElement {
  const rows = (columns[0]?.cells ?? []).map((_, row) => {
    const cells = columns.map(({ cells, flush_right }, column) => {
      const className = flush_right ? "figures" : "";
      const heads = row === 0 ? "col" : column === 0 && "row";
      return heads
        ? make("th", { className, scope: heads }, cells[row] ?? "")
        : make("td", { className }, cells[row] ?? "");
    });
    return make("tr", {}, ...cells);
  });
  const grid = make("table", {}, make("thead", {}, ...rows.slice(0, 1)), make("tbody", {}, ...rows.slice(1)));
  const scroller = make("div", { className: "scroller", tabIndex: 0, role: "group", ariaLabel: caption }, grid);
  return make("figure", {}, make("figcaption", {}, caption), scroller);
}

/** One of the command's plots, under its own title. */
export function plot(svg: string): HTMLElement {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const named of picture.querySelectorAll("[id]")) named.removeAttribute("id");
  const caption = make("figcaption", { ariaHidden: "true" }, picture.querySelector("title")?.textContent ?? "");
  return make("figure", { className: "plot" }, caption, picture);
}

/** Makes a button copy some text, and say whether it could. */
export function copies(id: string, text: () => string): void {
  byId(id).onclick = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      toast("Copied.");
    } catch {
      // As on a host without HTTPS.
      byId<HTMLTextAreaElement>("by-hand-text").value = text();
      byId<HTMLDialogElement>("by-hand").showModal();
      byId<HTMLTextAreaElement>("by-hand-text").select();
    }
  };
}

function toast(text: string): void {
  byId("toast").replaceChildren(make("span", {}, text));
}
