// Keeps what the user is working on in sight, which matters most on a small screen.

import { byId } from "./dom";

/** The most pixels that a field's hint takes. */
const HINT_HEIGHT = 130;
/** The pixels that the headlines take once they are pinned to the top of a narrow screen. */
const PINNED_HEIGHT = 105;

export function start(): void {
  // After Back, `showFocus` decides where the page is scrolled to.
  history.scrollRestoration = "manual";
  addEventListener("focusin", placeHint);
  addEventListener("scroll", placeHint);
  addEventListener("scroll", holdHeight);
  visualViewport?.addEventListener("resize", placeHint);

  const place = byId("headlines-place");
  const pin = (changes: IntersectionObserverEntry[]): void => {
    place.classList.toggle("passed", !changes.at(-1)?.isIntersecting);
  };
  // The wide bottom margin means that the headlines count as passed only when they have left by the top.
  new IntersectionObserver(pin, { rootMargin: `-${PINNED_HEIGHT}px 0px 10000px` }).observe(place);
}

/** If shorter answers made the page shorter, the browser would scroll it, and the rows would move under the pointer. */
function holdHeight(): void {
  const { scrollHeight, clientHeight } = document.documentElement;
  document.body.style.minHeight = `${Math.min(Math.ceil(scrollY) + clientHeight, scrollHeight)}px`;
}

export function releaseHeight(): void {
  document.body.style.minHeight = "";
}

/** Tells the hint which part of the page is on the screen, and whether its own field is at the foot of that. */
function placeHint(): void {
  const field = document.activeElement?.closest<HTMLElement>(".field");
  if (!field || !visualViewport) return;
  const roomBelow = visualViewport.offsetTop + visualViewport.height - field.getBoundingClientRect().bottom;
  field.classList.toggle("low", roomBelow < HINT_HEIGHT);
  field.style.setProperty("--screen-top", `${visualViewport.offsetTop}px`);
}

/** Scrolls to the element that had the focus. If that is no longer shown, the focus goes to the open tab. */
export function showFocus(hadFocus: Element | null): void {
  if (!hadFocus || hadFocus === document.body) return;
  if (!hadFocus.checkVisibility()) {
    byId("views").querySelector<HTMLElement>("[aria-current]")?.focus();
    return;
  }
  (hadFocus.closest(".cm-editor") ?? hadFocus).scrollIntoView({ block: "nearest" });
}
