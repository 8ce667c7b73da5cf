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
  if (file.size > maxBytes) throw new Error(`a scenario may be at most ${maxBytes >> 20} MiB`);
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error("the browser could not read it"));
    reader.readAsText(file, "utf-8");
  });
  return (await engine.ask("open", { file: new Blob([text]) })) === undefined ? undefined : text;
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
