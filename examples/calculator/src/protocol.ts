// What the `page` module of the `vitals` command is asked, and what it answers.

export type Group = "journey" | "stats" | "traits" | "parts" | "more" | "preset" | "rules" | "table";

export type Control = { key: string; group: Group; label: string; about: string } & (
  | ({ kind: "number" } & Steps)
  | { kind: "text" | "switch" }
  | { kind: "one" | "many"; choices: string[] }
);

export type Steps = { min: number; max: number | null; step: number };

/** By each control's key: why its entry was left out, and the value in force. */
export type Echo = { faults: Record<string, string>; values: Record<string, string> };

/** A column's first cell is its heading. */
export type Captioned = { caption: string; columns: { cells: string[]; flush_right: boolean }[] };

export type Headline = { heading: string; figure: string; note: string };

export type Note = { line: number | null; text: string; fails: boolean };

export type Answers = {
  form: { version: string; max_bytes: number; controls: Control[]; instructions: string[]; settings: string[] };
  plan: {
    echo: Echo;
    missing: string[];
    opening: string;
    ahead: { headlines: Headline[]; sentences: string; regrowth: Captioned[] } | null;
    command: string;
    json: string;
    scenario: string;
  };
  /** The odds, and perhaps a sample run. */
  plots: string[];
  /** `cells` is JSON for a table and its notes. */
  table: { echo: Echo; idle: string[]; cells: string; wiki: string; csv: string };
  open: string;
  run: { notes: Note[]; played: { summary: string; as_expected: boolean; story: string; plot: string } | null };
};

export type Job = keyof Answers;

/** `width` is the pixels that a plot may take. */
export type Question = { entries?: [string, string][]; width?: number; file?: Blob };

export type ToWorker = Question & { job: Job; module: WebAssembly.Module };

export type FromWorker<J extends Job> = { percent: number } | { Ok: Answers[J] } | { Err: string };
