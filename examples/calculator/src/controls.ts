// The form as a whole: the fields that the engine describes, and the list of entries that it refused.

import { byId, make, update } from "./dom";
import { Field } from "./field";
import * as link from "./link";
import type { Control, Direction, Echo, Group } from "./protocol";

const fields: Field[] = [];
/** What the engine made of the form. It is undefined while the engine is reading a change. */
let reading: Echo | undefined;
/** The steps that the user asked for while the engine was busy. */
const waitingSteps: [Field, Direction][] = [];

export function build(controls: Control[]): void {
  for (const control of controls) {
    const field = new Field(control, step);
    byId(`group-${control.group}`).append(field.box);
    fields.push(field);
  }
}

/** The link's keys for the controls in these groups. */
export function keysIn(...groups: Group[]): string[] {
  return fields.filter(({ control }) => groups.includes(control.group)).map(({ control }) => control.writes);
}

function step(field: Field, direction: Direction, repeat: boolean): void {
  if (reading) field.step(direction, reading);
  // A held key must not go on stepping after it is let go.
  else if (!repeat) waitingSteps.push([field, direction]);
}

/** Shows the link's entries, before the engine has read them. */
export function showEntries(): void {
  reading = undefined;
  for (const field of fields) field.showEntry();
}

/** Shows the engine's reading. `missing` names the lost parts, and `idle` the controls that have no use now. */
export function showEcho(echo: Echo, { missing = [], idle = [] }: { missing?: string[]; idle?: string[] }): void {
  for (const field of fields) {
    field.showEcho(echo, missing);
    update(field.box, { hidden: idle.includes(field.control.key) && !echo.faults[field.control.key] });
  }
  markFold("more", echo);
  markFold("rules", echo);
  listFaults(echo);

  reading = echo;
  while (reading) {
    const next = waitingSteps.shift();
    if (!next) break;
    step(...next, false);
  }
}

/** Marks the heading of a folded section if the section holds any entries. */
function markFold(group: Group, { faults }: Echo): void {
  const changed = keysIn(group).filter((key) => link.get(key)?.trim());
  const refused = changed.filter((key) => faults[key]);
  const mark = byId(`changes-${group}`);
  if (refused.length > 0) update(mark, { textContent: `${refused.length} refused`, className: "fails" });
  else update(mark, { textContent: changed.length > 0 ? `${changed.length} changed` : "", className: "warns" });
}

function listFaults({ faults }: Echo): void {
  const items = fields.flatMap((field) => {
    const { key, label } = field.control;
    const button = (): HTMLElement => make("button", { type: "button", onclick: () => field.focus() }, label);
    return faults[key] ? [make("li", {}, button(), faults[key].slice(label.length))] : [];
  });
  byId("faults").replaceChildren(...items);
  document.body.classList.toggle("faulty", items.length > 0);
}
