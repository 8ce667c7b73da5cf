// The controls that the engine describes. They write to the link as typed, and check nothing.

import { byId, make, update } from "./dom";
import * as link from "./link";
import type { Control, Echo, Steps } from "./protocol";

type Input = HTMLInputElement | HTMLSelectElement;
type Field = { control: Control; box: HTMLElement; inputs: Input[]; fault: HTMLElement };

const fields: Field[] = [];

export function build(controls: Control[], changed: () => void): void {
  for (const control of controls) {
    const { key, label, about } = control;
    const id = `field-${key}`;
    const fault = make("p", { className: "fault", id: `${id}-fault`, ariaLive: "polite" });
    const help = make("p", { className: "about", id: `${id}-about` }, about);
    const box = make("div", { className: `field ${control.kind}`, title: about });
    const pieces = label.split(/(?<=_)/).flatMap((piece) => [piece, make("wbr")]);
    box.append(...parts(control, make("label", { htmlFor: id }, ...pieces), id), help, fault);
    const inputs = [...box.querySelectorAll<Input>("input, select")];
    for (const input of inputs) input.setAttribute("aria-describedby", `${fault.id} ${help.id}`);
    box.oninput = ({ target }): void => {
      link.edit({ [key]: entered(control, target as HTMLInputElement) }, (target as Input).type === "text");
      changed();
    };
    byId(`group-${control.group}`).append(box);
    fields.push({ control, box, inputs, fault });
  }
}

function parts(control: Control, label: HTMLElement, id: string): HTMLElement[] {
  const text = (): HTMLInputElement => make("input", { id, type: "text", autocomplete: "off", spellcheck: false });
  switch (control.kind) {
    case "number":
      return [label, stepper(text(), control)];
    case "text":
      return [label, text()];
    case "switch":
      return [make("input", { id, type: "checkbox" }), label];
    case "one":
      return [label, make("select", { id }, ...control.choices.map((choice) => new Option(choice)))];
    case "many":
      return control.choices.map((value) => make("label", {}, make("input", { type: "checkbox", value }), value));
  }
}

/** A text field, since a number field drops what it cannot read. The arrow keys step it, and so do two buttons. */
function stepper(input: HTMLInputElement, { min, max, step }: Steps): HTMLElement {
  const move = (direction: number): void => {
    const next = Number((input.value || input.placeholder).replaceAll(",", "")) + direction * step;
    if (Number.isNaN(next)) return;
    input.value = Math.max(min, Math.min(max ?? next, next)).toLocaleString("en");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  input.inputMode = min < 0 ? "text" : "decimal";
  input.onkeydown = (event): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    move(event.key === "ArrowUp" ? 1 : -1);
  };
  const button = (sign: string, direction: number): HTMLElement =>
    make("button", { type: "button", tabIndex: -1, ariaHidden: "true", onclick: () => move(direction) }, sign);
  return make("span", { className: "stepper" }, button("−", -1), input, button("+", 1));
}

function entered({ kind, key }: Control, input: HTMLInputElement): string[] {
  if (kind === "switch") return [input.checked ? "on" : "off"];
  if (kind !== "many") return [input.value];
  // In the order of ticking, and less any that a damaged link brought.
  const ticked = [...(input.closest(".field")?.querySelectorAll<HTMLInputElement>(":checked:enabled") ?? [])];
  const kept = link.all(key).filter((value) => value !== input.value && ticked.some((box) => box.value === value));
  return input.checked ? [...kept, input.value] : kept;
}

/** Puts the link's text in the fields. */
export function restore(): void {
  for (const { control, inputs } of fields) {
    for (const input of inputs) if (input.type === "text") input.value = link.get(control.key) ?? "";
  }
}

/** Shows each fault beside its field, and the values in force. Parts that went with another are ticked and locked. */
export function echo({ faults, values }: Echo, { missing = [], idle = [] }: Record<string, string[]>): void {
  for (const { control, box, inputs, fault } of fields) {
    const [value = "", cause = ""] = [values[control.key], faults[control.key]];
    if (fault.textContent !== cause) {
      fault.textContent = cause;
      if (cause) box.closest("details")?.setAttribute("open", "");
    }
    update(box, { hidden: idle.includes(control.key) && !cause });
    for (const input of inputs) {
      update(input, { ariaInvalid: String(cause !== "") });
      if (input instanceof HTMLSelectElement) update(input, { value });
      else if (control.kind === "switch") update(input, { checked: value === "on" });
      else if (control.kind === "many") {
        const named = link.all(control.key).includes(input.value);
        const checked = named || missing.includes(input.value);
        update(input, { checked, disabled: checked && !named });
      } else update(input, { placeholder: value });
    }
  }
  document.body.classList.toggle("faulty", Object.keys(faults).length > 0);
}
