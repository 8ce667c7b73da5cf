// Where the editor's text comes from, and where it goes: examples, files, drafts and the link.

import { byId, make, toast, update } from "./dom";
import * as drafts from "./drafts";
import { Editor } from "./editor";
import * as files from "./files";
import * as link from "./link";
import { pack, unpack } from "./packing";
import type { Answers } from "./protocol";
import * as run from "./run";

/** Identifies the text that is in the editor. Packing takes time, so it may finish after the text was replaced. */
type Stay = { edits: number; draftKey?: string };

const shipped = import.meta.glob<string>("../../scenarios/*.txt", { query: "?raw", import: "default", eager: true });
const EXAMPLES = new Map(Object.entries(shipped).map(([path, text]) => [path.replace(/.*\//, ""), text]));
const FIRST = "desert.txt";
const UNNAMED = "scenario.txt";

const editor = new Editor(byId("editor"), edited);
const nameField = byId<HTMLInputElement>("file");
const draftList = byId<HTMLSelectElement>("drafts");
let maxBytes = 0;
let stay: Stay = { edits: 0 };
/** What `inLink` returned when the editor and the link last agreed. */
let held: string | undefined;

const name = (): string => nameField.value.trim() || UNNAMED;
const inLink = (): string => JSON.stringify([link.get("file"), link.get("scenario")]);

export function build(form: Answers["form"]): void {
  maxBytes = form.max_bytes;
  byId("instructions").textContent = form.instructions.join("\n");
  byId("settings").textContent = form.settings.join(", ");
  const button = ([file, text]: [string, string]): HTMLElement =>
    make("button", { type: "button", onclick: () => load(file, text) }, file.replace(".txt", ""));
  byId("examples").append(...[...EXAMPLES].map(button));

  nameField.oninput = edited;
  draftList.onchange = openDraft;
  addEventListener("storage", showDrafts);
  files.onChosen(openFile);
  byId("new").onclick = async (): Promise<void> => {
    editor.focus();
    await load(UNNAMED, "");
  };
  byId("save").onclick = (): void => files.save(name(), editor.text);
  byId("forget").onclick = forgetDraft;
  byId("play").onclick = async (): Promise<void> => (run.isPlaying() ? run.stop(editor) : run.play(editor));
}

/** Puts the link's scenario in the editor if the editor holds a different one, and plays it if the view is open. */
export async function show(): Promise<void> {
  if (inLink() !== held) await adoptLink();
  await run.refresh(editor);
}

async function adoptLink(): Promise<void> {
  held = inLink();
  const [adopted, packed] = [held, link.get("scenario")];
  try {
    const text = packed === null ? (EXAMPLES.get(FIRST) ?? "") : await unpack(packed, maxBytes).text();
    if (adopted === held) replace(link.get("file") ?? FIRST, text);
  } catch {
    if (adopted === held) link.discard(["scenario", "file"], "Its scenario cannot be read. Ask for the link again.");
  }
}

/** Puts the cursor in the editor. */
export const focus = (): void => editor.focus();

/** Replaces the text and opens this view, as one step for Back. */
export async function load(file: string, text: string): Promise<void> {
  replace(file, text);
  const loaded = stay;
  void run.refresh(editor);
  const packed = await pack(editor.text);
  if (stay === loaded && stay.edits === 0) putInLink(packed, false);
}

function replace(file: string, text: string): void {
  const earlierKey = stay.draftKey;
  editor.text = text;
  nameField.value = file;
  stay = { edits: 0, draftKey: drafts.keyOf(name(), editor.text) };
  run.reset(editor);
  showDrafts();
  showFault();
  if (earlierKey !== stay.draftKey && drafts.all().has(earlierKey ?? ""))
    toast("Your text is kept in “Your scenarios”.");
}

/** Plays what the user has changed, and keeps it as a draft and in the link. */
async function edited(): Promise<void> {
  const [editing, edit] = [stay, ++stay.edits];
  const [file, text] = [name(), editor.text];
  void run.refresh(editor);
  const packed = await pack(text);
  if (edit !== editing.edits) return;

  const key = drafts.keyOf(file, text);
  // Emptying the editor leaves the last draft as it was.
  if (text.trim()) drafts.keep(key, { name: file, packed, time: Date.now() }, editing.draftKey);
  editing.draftKey = key;
  showDrafts();
  if (editing === stay) putInLink(packed, true);
}

function putInLink(packed: string, typed: boolean): void {
  held = JSON.stringify([name(), packed]);
  link.edit({ scenario: [packed], file: [name()], ...(!typed && { view: ["scenario"] }) }, typed);
  showFault();
}

async function openFile(file: File): Promise<void> {
  try {
    const text = await files.read(file, maxBytes);
    if (text !== undefined) await load(file.name, text);
  } catch (error) {
    link.edit({ view: ["scenario"] });
    showFault(`${file.name} was not opened, because ${(error as Error).message}.`);
    byId("editor-fault").scrollIntoView({ block: "nearest" });
  }
}

async function openDraft(): Promise<void> {
  const draft = drafts.all().get(draftList.value);
  if (draft) await load(draft.name, await unpack(draft.packed).text());
}

function forgetDraft(): void {
  drafts.forget(draftList.value);
  draftList.focus();
  showDrafts();
  showFault();
}

function showDrafts(): void {
  const all = drafts.all();
  const option = ([key, draft]: [string, drafts.Draft]): HTMLOptionElement => {
    const time = new Date(draft.time).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
    return new Option(`${draft.name}, ${time}`, key);
  };
  const prompt = make("option", { value: "", disabled: true }, all.size > 0 ? `${all.size} kept` : "none yet");
  draftList.replaceChildren(prompt, ...[...all].map(option));
  draftList.value = stay.draftKey && all.has(stay.draftKey) ? stay.draftKey : "";
  update(byId<HTMLButtonElement>("forget"), { disabled: draftList.value === "" });
}

function showFault(fault = ""): void {
  const unstored = drafts.areAllStored() ? "" : "This browser will not store your text. Save it before you leave.";
  const tooLong = link.fits() ? "" : "This is too long for a link. Save it, and share the file.";
  update(byId("editor-fault"), { textContent: [fault, unstored, tooLong].filter(Boolean).join(" ") });
}
