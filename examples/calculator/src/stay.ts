// One text's stay in the editor. It writes only to drafts of its own, so no edit can replace any other.

import * as drafts from "./drafts";
import { pack } from "./packing";

type Version = { name: string; text: string; time: number };

export class Stay {
  /** The key of its draft, which exists from the first edit on. */
  key = drafts.newKey();
  edits = 0;
  #last: Version;
  /** The last version that was not made by deleting. */
  #whole: Version;

  constructor(name: string, text: string) {
    this.#whole = this.#last = { name, text, time: Date.now() };
  }

  /** Keeps an edit as `drafts.keep` does. `replacedAll` says that it was typed over the whole text. */
  keep(name: string, text: string, replacedAll: boolean): Promise<string | undefined> {
    const version = { name, text, time: Date.now() };
    const isBlank = !text.trim();
    if (isBlank || replacedAll) this.#leaveDraft();
    if (isBlank || replacedAll || text.length >= this.#last.text.length) this.#whole = version;
    this.#last = version;
    this.edits++;
    return isBlank ? pack(text) : drafts.keep(this.key, version);
  }

  /** A text that is cleared stays as a draft. If most of it was deleted bit by bit, it stays as it was before that. */
  #leaveDraft(): void {
    if (this.#last.text.length < this.#whole.text.length / 2) void drafts.keep(this.key, this.#whole);
    this.key = drafts.newKey();
  }
}
