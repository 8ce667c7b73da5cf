// Lays out the command's tables. One that is too wide is split into several, so that no column is out of sight.

import { make } from "./dom";
import type { Captioned, Column } from "./protocol";

/** The width of a letter in the page's fixed-width fonts, as a share of the font's size. */
const LETTER_WIDTH = 0.605;
/** The padding in each cell, measured in letters. */
const PADDING = 2;

/** `width` is the most pixels that the table may take. */
export function table({ caption, columns }: Captioned, width: number): HTMLElement {
  const letters = width / (LETTER_WIDTH * Number.parseFloat(getComputedStyle(document.body).fontSize));
  return make("figure", {}, make("figcaption", {}, caption), ...split(columns, letters).map(grid));
}

/** Splits the columns into tables that are at most `letters` wide. Each table repeats the first column. */
function split([names, ...others]: Column[], letters: number): Column[][] {
  if (!names) return [];
  const tables: Column[][] = [];
  let room = 0;
  for (const column of others) {
    if (leastWidth(column) > room) {
      tables.push([names]);
      room = letters - leastWidth(names);
    }
    tables.at(-1)?.push(column);
    room -= leastWidth(column);
  }
  return tables;
}

/** Headings and words may wrap, but figures may not. */
function leastWidth({ cells, flush_right }: Column): number {
  const pieces = cells.flatMap((cell, row) => (flush_right && row > 0 ? [cell] : cell.split(" ")));
  return PADDING + Math.max(...pieces.map((piece) => piece.length));
}

function grid(columns: Column[]): HTMLElement {
  const cell = ({ cells, flush_right }: Column, place: number, row: number): HTMLElement => {
    const text = cells[row] ?? "";
    const isUnbroken = !text.includes(" ") || (flush_right && row > 0);
    const className = `${flush_right ? "figures" : ""} ${isUnbroken ? "unbroken" : ""}`;
    if (row === 0) return make("th", { className, scope: "col" }, text);
    return place === 0 ? make("th", { className, scope: "row" }, text) : make("td", { className }, text);
  };
  const line = (row: number): HTMLElement =>
    make("tr", {}, ...columns.map((column, place) => cell(column, place, row)));
  const [headings = "", ...rows] = (columns[0]?.cells ?? []).map((_, row) => line(row));
  return make("table", {}, make("thead", {}, headings), make("tbody", {}, ...rows));
}
