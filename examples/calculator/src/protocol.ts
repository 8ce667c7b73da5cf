// What the `page` module of the `vitals` command is asked, and what it answers.

export type Group = "game" | "journey" | "stats" | "traits" | "parts" | "more" | "rules" | "table";

/** `writes` is the link's key that it sets. That is nearly always its own key. */
export type Control = { key: string; writes: string; group: Group; label: string; about: string } & (
  | { kind: "number" | "text" | "switch" }
  | { kind: "one" | "many"; choices: string[] }
  | { kind: "either"; choices: [value: string, words: string][] }
);

export type Direction = "down" | "up";

/** What the engine made of the form. Each record is indexed by the controls' keys. */
export type Echo = {
  /** Why an entry was left out. It begins with the control's label. */
  faults: Record<string, string>;
  /** The value in force, whether it was entered or not. */
  values: Record<string, string>;
  /** Each rule's value before any tuning. */
  untuned: Record<string, string>;
  /** A number's range in words, and its entry after a step down or up. An empty entry clears the field. */
  steps: Record<string, { range: string } & Record<Direction, string | null>>;
  /** The choices that depend on the character. */
  choices: Record<string, string[]>;
};

/** The first cell is the heading. */
export type Column = { cells: string[]; flush_right: boolean };

export type Captioned = { caption: string; columns: Column[] };

export type Headline = { heading: string; figure: string; proviso: string | null; note: string };

export type Note = { line: number | null; text: string; fails: boolean };

export type Answers = {
  form: {
    version: string;
    limits: string;
    max_bytes: number;
    controls: Control[];
    instructions: string[];
    settings: string[];
  };
  /** `conversion` has the turns for a link that counts actions, and what to tell the user about them. */
  review: { refusals: string[]; conversion: { length: string | null; note: string | null } | null };
  plan: {
    echo: Echo;
    missing: string[];
    doubts: string[];
    opening: string;
    ahead: { headlines: Headline[]; sentences: string[]; regrowth: Captioned[] } | null;
    command: string;
    json: string;
    scenario: string;
  };
  plots: { odds: string; sample: { plot: string | null; note: string } };
  /** `cells` is JSON for a table and its notes. */
  table: { echo: Echo; idle: string[]; cells: string; wiki: string; csv: string };
  /** It fails if the file is not text. */
  open: null;
  run: { summary: string; fails: boolean; notes: Note[]; played: { story: string; plot: string } | null };
};

export type Job = keyof Answers;

export type Entries = [key: string, text: string][];

/** `width` is the most pixels that a plot may take. */
export type Question = { entries?: Entries; width?: number; file?: Blob };

export type ToWorker = Question & { job: Job; module: WebAssembly.Module };

export type FromWorker<J extends Job> = { percent: number } | { Ok: Answers[J] } | { Err: string };
