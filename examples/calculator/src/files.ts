// Opens and saves scenario files.

import { byId, make } from "./dom";
import { Engine } from "./engine";

const engine = new Engine();

/** Calls back with each file that the user picks, or drops anywhere on the page. */
export function onChosen(listener: (file: File) => void): void {
  const picker = byId<HTMLInputElement>("picker");
  byId("open").onclick = (): void => picker.click();
  picker.onchange = (): void => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) listener(file);
  };

  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the editor would insert the file into its text, or the browser would leave the page for it.
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") listener(file);
  };
  addEventListener("dragover", onDrag, { capture: true });
  addEventListener("drop", onDrag, { capture: true });
}

/** Fails if the command would not take the file as text. Returns nothing if another file was chosen meanwhile. */
export async function read(file: File, maxBytes: number): Promise<string | undefined> {
  // Reading one byte past the limit is enough to show that the file is too large.
  return engine.ask("open", { file: file.slice(0, maxBytes + 1) });
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
