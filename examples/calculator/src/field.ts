// One control of the form. It writes to the link what was typed, and leaves all checking to the engine.

import { make, update } from "./dom";
import * as link from "./link";
import type { Control, Direction, Echo } from "./protocol";

type Input = HTMLInputElement | HTMLSelectElement;

/** `repeat` says that a key is being held down. */
type OnStep = (field: Field, direction: Direction, repeat: boolean) => void;

export class Field {
  readonly box: HTMLElement;
  readonly #inputs: Input[];
  readonly #fault: HTMLElement;
  readonly #about: HTMLElement;
  /** The value that needs no entry in the link. */
  #usual: string | undefined;

  constructor(
    readonly control: Control,
    onStep: OnStep,
  ) {
    const id = `field-${control.key}`;
    this.#fault = make("p", { className: "fault", id: `${id}-fault`, ariaLive: "polite" });
    this.#about = make("p", { className: "about", id: `${id}-about` });
    const parts = partsOf(control, id, (direction, repeat) => onStep(this, direction, repeat));
    const hint = make("div", { className: "hint" }, this.#fault, this.#about);
    this.box = make("div", { className: `field ${control.kind}`, title: control.about }, ...parts, hint);
    this.box.oninput = ({ target }): void => this.#enter(target as HTMLInputElement);
    this.#inputs = [...this.box.querySelectorAll<Input>("input, select")];
    for (const input of this.#inputs) input.setAttribute("aria-describedby", `${this.#fault.id} ${this.#about.id}`);
  }

  /** Unfolds the section that holds it, and gives it the focus. */
  focus(): void {
    this.box.closest("details")?.setAttribute("open", "");
    this.#inputs[0]?.focus();
  }

  /** Steps from the value that the engine read. An entry that was refused stays as it was typed. */
  step(direction: Direction, { faults, steps }: Echo): void {
    const { key } = this.control;
    const next = steps[key]?.[direction];
    if (typeof next !== "string" || faults[key]) return;
    link.edit({ [key]: this.#unlessUsual(next) }, true);
  }

  #enter(input: HTMLInputElement): void {
    link.edit({ [this.control.writes]: this.#entered(input) }, input.type === "text");
  }

  #entered(input: HTMLInputElement): string[] {
    switch (this.control.kind) {
      case "switch":
        return this.#unlessUsual(input.checked ? "on" : "off");
      case "one":
        return this.#unlessUsual(input.value);
      case "many": {
        const others = this.#ticked().filter((value) => value !== input.value);
        return input.checked ? [...others, input.value] : others;
      }
      default:
        return [input.value];
    }
  }

  /** A rule that is set back to its usual value leaves the link. Otherwise it would change the other rule set. */
  #unlessUsual(value: string): string[] {
    return value === this.#usual ? [] : [value];
  }

  /** The choices that the link names, in its order. As in the command, letter case and `_` for `-` do not matter. */
  #ticked(): string[] {
    const named = link.all(this.control.key).map((value) => value.trim().toLowerCase().replaceAll("_", "-"));
    return [...new Set(named)].filter((value) => this.#inputs.some((input) => input.value === value));
  }

  /** Puts the link's text in a text field. */
  showEntry(): void {
    for (const input of this.#inputs) {
      if (input.type === "text") update(input, { value: link.get(this.control.key) ?? "" });
    }
  }

  /** Shows the value in force, and why the entry was refused if it was. */
  showEcho(echo: Echo, missing: string[]): void {
    const { control } = this;
    const { key } = control;
    const [value = "", fault = ""] = [echo.values[key], echo.faults[key]];
    const range = control.kind === "number" && echo.steps[key]?.range;
    this.#usual = echo.untuned[key] ?? usualOf(control);
    update(this.#fault, { textContent: fault });
    update(this.#about, { textContent: range ? `${control.about} It may be ${range}.` : control.about });
    this.box.classList.toggle("refused", fault !== "");

    for (const input of this.#inputs) {
      update(input, { ariaInvalid: String(fault !== "") });
      if (input instanceof HTMLSelectElement) showChoice(input, value, echo.choices[key]);
      else if (control.kind === "switch") update(input, { checked: value === "on" });
      else if (control.kind === "either") update(input, { checked: value === input.value });
      else if (control.kind === "many") showPart(input, this.#ticked(), missing);
      else update(input, { placeholder: value });
    }
  }
}

function usualOf(control: Control): string | undefined {
  if (control.kind === "switch") return "off";
  return control.kind === "one" ? control.choices[0] : undefined;
}

function showChoice(select: HTMLSelectElement, value: string, choices: string[] | undefined): void {
  if (choices && select.options[1]?.value !== choices[1]) select.replaceChildren(...options(choices));
  update(select, { value });
}

/** A part that was lost with another is ticked and locked. */
function showPart(box: HTMLInputElement, ticked: string[], missing: string[]): void {
  const [isTicked, isMissing] = [ticked.includes(box.value), missing.includes(box.value)];
  update(box, {
    checked: isTicked || isMissing,
    disabled: isMissing && !isTicked,
    ariaInvalid: String(isTicked && !isMissing),
  });
}

function options(choices: string[]): HTMLOptionElement[] {
  return choices.map((choice) => new Option(choice || "not chosen", choice));
}

function partsOf(control: Control, id: string, step: (direction: Direction, repeat: boolean) => void): HTMLElement[] {
  const label = make("label", { htmlFor: id }, control.label);
  const text = (): HTMLInputElement => make("input", { id, type: "text", autocomplete: "off", spellcheck: false });
  const choice = (type: string, value: string, words: string): HTMLElement =>
    make("label", {}, make("input", { type, name: id, value }), words);
  switch (control.kind) {
    case "number":
      return [label, stepper(text(), step)];
    case "text":
      return [label, text()];
    case "switch":
      return [make("input", { id, type: "checkbox" }), label];
    case "one":
      return [label, make("select", { id }, ...options(control.choices))];
    case "many":
      return control.choices.map((value) => choice("checkbox", value, value));
    case "either":
      return control.choices.map(([value, words]) => choice("radio", value, words));
  }
}

/** This is a text field, since a number field drops what it cannot read. The arrow keys and two buttons step it. */
function stepper(input: HTMLInputElement, step: (direction: Direction, repeat: boolean) => void): HTMLElement {
  input.inputMode = "decimal";
  input.onkeydown = (event): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? "up" : "down", event.repeat);
  };
  const button = (sign: string, direction: Direction): HTMLElement =>
    make("button", { type: "button", tabIndex: -1, ariaHidden: "true", onclick: () => step(direction, false) }, sign);
  return make("span", { className: "stepper" }, button("−", "down"), input, button("+", "up"));
}
