// The list "Your scenarios", and the buttons that forget a draft and bring it back.

import { byId, make, update } from "./dom";
import * as drafts from "./drafts";

const list = byId<HTMLSelectElement>("drafts");
/** What the user has forgotten since the page was opened, with the latest last. */
const forgotten: drafts.Draft[] = [];
let chosen = "";

/** `open` is called with the key of the draft that the user picks. */
export function start(open: (key: string) => void): void {
  list.onchange = (): void => open(list.value);
  byId("forget").onclick = forget;
  byId("unforget").onclick = unforget;
  addEventListener("storage", show);
}

/** Marks the draft that is in the editor. */
export function choose(key: string): void {
  chosen = key;
  show();
}

function forget(): void {
  const draft = drafts.all().get(list.value);
  if (draft) forgotten.push(draft);
  drafts.forget(list.value);
  list.focus();
  show();
}

async function unforget(): Promise<void> {
  const draft = forgotten.pop();
  // It gets a new key, because an editor may have written to its old one since.
  if (draft) await drafts.keep(drafts.newKey(), draft);
  list.focus();
  show();
}

export function show(): void {
  const all = drafts.all();
  const option = ([key, draft]: [string, drafts.Draft]): HTMLOptionElement => {
    const time = new Date(draft.time).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
    return new Option(`${draft.name}, ${time}`, key);
  };
  const prompt = make("option", { value: "", disabled: true }, all.size > 0 ? `${all.size} kept` : "none yet");
  list.replaceChildren(prompt, ...[...all].map(option));
  list.value = all.has(chosen) ? chosen : "";
  update(byId<HTMLButtonElement>("forget"), { disabled: list.value === "" });
  update(byId<HTMLButtonElement>("unforget"), { disabled: forgotten.length === 0 });
  update(byId("unstored"), { hidden: !drafts.areAnyRefused() });
}
