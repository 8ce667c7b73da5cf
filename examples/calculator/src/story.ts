// Lays out the story that `vitals run` prints. Its rows become a table, which a narrow screen shows as entries.

import { make } from "./dom";

/** The command leaves a blank line before and after each table. */
export function story(text: string): HTMLElement[] {
  return text.split("\n\n").flatMap((block) => {
    const lines = block.split("\n").filter(Boolean);
    const headings = lines[0]?.trim().split(/ {2,}/) ?? [];
    return headings.at(-1) === "what happened" ? [table(headings, lines.slice(1))] : lines.map(sentence);
  });
}

const sentence = (line: string): HTMLElement => make("p", {}, line);

function table(headings: string[], rows: string[]): HTMLElement {
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows.map((line) => row(headings, line))));
}

/** Two spaces or more part the cells. */
function row(headings: string[], line: string): HTMLElement {
  const cells = line.trim().split(/ {2,}/);
  const figures = cells.splice(0, headings.length - 1).map((text, place) => {
    const cell = make("td", {}, text);
    cell.dataset.heading = headings[place];
    return cell;
  });
  return make("tr", {}, ...figures, make("td", {}, cells.join(" ")));
}
