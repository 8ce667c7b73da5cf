// Where the editor's text comes from, and where it goes: examples, files, drafts and the link.

import { byId, make, toast, update } from "./dom";
import * as drafts from "./drafts";
import { Editor } from "./editor";
import * as files from "./files";
import * as link from "./link";
import { pack, unpack } from "./packing";
import type { Answers } from "./protocol";
import * as run from "./run";
import * as shelf from "./shelf";
import { Stay } from "./stay";

const shipped = import.meta.glob<string>("../../scenarios/*.txt", { query: "?raw", import: "default", eager: true });
const EXAMPLES = new Map(Object.entries(shipped).map(([path, text]) => [path.replace(/.*\//, ""), text]));
const FIRST = "desert.txt";
const UNNAMED = "scenario.txt";

const editor = new Editor(byId("editor"), edited);
const nameField = byId<HTMLInputElement>("file");
let maxBytes = 0;
let stay = new Stay(UNNAMED, "");
/** The number of the latest edit of this stay that is in the link. */
let linkedEdit = 0;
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

  nameField.oninput = (): Promise<void> => edited(false);
  shelf.start(openDraft);
  files.onChosen(openFile);
  byId("new").onclick = async (): Promise<void> => {
    editor.focus();
    await load(UNNAMED, "");
  };
  byId("save").onclick = (): void => files.save(name(), editor.text);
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
export async function load(file: string, text: string, draftKey = ""): Promise<void> {
  replace(file, text, draftKey);
  const loaded = stay;
  void run.refresh(editor);
  const packed = await pack(editor.text);
  if (stay === loaded && stay.edits === 0) putInLink(packed, false);
}

function replace(file: string, text: string, draftKey = ""): void {
  if (drafts.all().has(stay.key)) toast("Your text is kept in “Your scenarios”.");
  editor.text = text;
  nameField.value = file;
  stay = new Stay(name(), editor.text);
  linkedEdit = 0;
  run.reset(editor);
  shelf.choose(draftKey);
  showFault();
}

/** Plays what the user has changed, and keeps it as a draft and in the link. */
async function edited(replacedAll: boolean): Promise<void> {
  const kept = stay.keep(name(), editor.text, replacedAll);
  const [editing, edit] = [stay, stay.edits];
  void run.refresh(editor);
  const packed = await kept;
  if (packed === undefined) return;
  if (editing !== stay || edit < linkedEdit) return shelf.show();
  linkedEdit = edit;
  shelf.choose(stay.key);
  putInLink(packed, true);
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

async function openDraft(key: string): Promise<void> {
  const draft = drafts.all().get(key);
  if (draft) await load(draft.name, await drafts.textOf(draft), key);
}

function showFault(fault = ""): void {
  const tooLong = link.fits() ? "" : "This is too long for a link. Save it, and share the file.";
  update(byId("editor-fault"), { textContent: [fault, tooLong].filter(Boolean).join(" ") });
}
