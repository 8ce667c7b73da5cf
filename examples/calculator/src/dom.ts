// The pieces that every view is made of. Nothing here reads HTML, so a user's text stays text.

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

/** Sets only the properties that differ, because even an equal value makes the browser lay the element out again. */
export function update<T extends HTMLElement>(element: T, properties: Partial<T>): void {
  for (const [name, value] of Object.entries(properties)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
}

export function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").flatMap((line) => (line ? [make("p", {}, line)] : []));
}

/** Shows one of the command's plots under its title. */
export function plot(svg: string): HTMLElement {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const named of picture.querySelectorAll("[id]")) named.removeAttribute("id");
  const caption = make("figcaption", { ariaHidden: "true" }, picture.querySelector("title")?.textContent ?? "");
  return make("figure", { className: "plot" }, caption, picture);
}

/** Makes a button copy some text, and then show a message. */
export function copies(id: string, text: () => string, message = (): string => "Copied."): void {
  byId(id).onclick = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      toast(message());
    } catch {
      // The browser refuses on a host without HTTPS, for example.
      byId<HTMLTextAreaElement>("by-hand-text").value = text();
      byId<HTMLDialogElement>("by-hand").showModal();
      byId<HTMLTextAreaElement>("by-hand-text").select();
    }
  };
}

export function toast(text: string): void {
  byId("toast").replaceChildren(make("span", {}, text));
}
