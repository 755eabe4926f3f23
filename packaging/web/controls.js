// @ts-check
// Makes HTML of what the program describes: the bar, the pad, the menu and the games' panels. The other side is
// src/web/browser/controls.rs.

import { patch } from "./patch.js";

/**
 * @typedef {{id: number | string, label: string, hint: string, chosen: boolean, kind: string, swatch: string[] | null,
 *   sample: string | null, portrait?: number | null}} Button
 * @typedef {{text?: string, note?: string, touch?: string, field?: string, label?: string, buttons?: Button[],
 *   tiles?: Button[], choice?: Button, words?: string, corner?: string, table?: string[][], hasHeadings?: boolean,
 *   marked?: number, chart?: [string, number][][], axis?: string[], portraits?: [number, string][]}} Row
 * @typedef {{title: string, kind: string | null, focus: number | null, rows: Row[]}} Panel
 * @typedef {{title: string, text: string, activity: string, isGame: boolean, avoided: number[] | null,
 *   colours: Record<string, string>, bar: Button[], counts: string[][], pad: Button[] | null, panel: Panel | null,
 *   field: string | null, toast: string | null, isToastFading: boolean, countdown: number[] | null}} Description
 */

/** In CSS pixels. A panel beside the snake's head needs this much. */
const NARROWEST_PANEL = 290;

/** @type {(selector: string) => HTMLElement} */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** The one field. It outlives its panels, so that a phone's keyboard stays up. */
export const field = Object.assign(document.createElement("input"), { enterKeyHint: "go", maxLength: 1000 });

// The first letter that is typed replaces a text that the program has put there, such as the last nickname.
let isFieldUntouched = true;
let isComposing = false;
field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));
field.addEventListener("input", () => (isFieldUntouched = false));
for (const kind of ["focus", "click"]) field.addEventListener(kind, () => isFieldUntouched && field.select());

/** What the rest of the script lends to this file. */
export const hooks = {
  /** @type {(act: string) => Node} */
  sampleOf: () => new Text(),
  /** @type {(id: number, width: number, height: number) => Node} */
  portraitOf: () => new Text(),
  /**
   * The page's own buttons as they stand now: the bar's `share`, and those of each kind of panel.
   * @type {() => Record<string, Button[]>}
   */
  ownButtons: () => ({}),
};

/** @type {Description | undefined} */
let shown;

/** What each part of the page was last made from. */
const madeFrom = new Map();

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(made: HTMLElement, colour: string, size?: number) => HTMLElement} */
const painted = (made, colour, size = 0) => Object.assign(made, { style: `background: ${colour}; flex-grow: ${size}` });

/** @param {string[]} colours */
function swatchOf([ground, ...dots]) {
  return painted(element("span", "swatch", ...dots.map((dot) => painted(element("i", ""), dot))), ground);
}

/** @param {Button} button */
function buttonOf({ id, label, hint, chosen, kind, swatch, sample, portrait }) {
  const made = element("button", `${kind} ${chosen ? "chosen" : ""}`, label);
  made.dataset.id = String(id);
  made.ariaLabel = label;
  made.hidden = kind === "full-screen" && !document.fullscreenEnabled;
  if (kind === "option" || kind === "tick") made.ariaPressed = String(chosen);
  if (hint) made.append(element("kbd", "", hint));
  if (swatch) made.prepend(swatchOf(swatch));
  if (sample) made.prepend(hooks.sampleOf(sample));
  if (typeof portrait === "number") made.prepend(hooks.portraitOf(portrait, 264, 140));
  return made;
}

/** @type {(label: string, buttons: Node[]) => HTMLElement} */
function settingOf(label, buttons) {
  const made = element("div", "setting", element("span", "", label), element("div", "buttons", ...buttons));
  return Object.assign(made, { role: "group", ariaLabel: label });
}

/** @param {Row} row */
function rowOf(row) {
  if (row.label && row.buttons) return settingOf(row.label, row.buttons.map(buttonOf));
  if (row.buttons) return element("div", "buttons", ...row.buttons.map(buttonOf));
  if (row.tiles) return element("div", "tiles", ...row.tiles.map(buttonOf));
  if (row.field) return Object.assign(field, { ariaLabel: row.field });
  if (row.touch) return element("p", "", element("small", "keys", row.note ?? ""), element("small", "touch", row.touch));
  if (row.choice) {
    const made = buttonOf(row.choice);
    made.classList.add("choice");
    made.append(element("small", "", row.corner ?? ""), element("small", "", row.words ?? ""));
    return made;
  }
  if (row.chart) {
    const columns = row.chart.map((bands) => element("span", "", ...bands.map(([colour, size]) => painted(element("i", ""), colour, size))));
    return Object.assign(element("div", "chart", ...columns), { role: "img", ariaLabel: "The families through time" });
  }
  if (row.portraits) {
    const [width, height] = row.portraits.length === 1 ? [960, 220] : [240, 120];
    const figures = row.portraits.map(([id, caption]) => element("figure", "", hooks.portraitOf(id, width, height), element("small", "", caption)));
    return element("div", "portraits", ...figures);
  }
  if (row.axis) return element("p", "axis", ...row.axis.map((words) => element("small", "", words)));
  if (row.table) {
    const lines = row.table.map((line, place) => {
      const cells = line.map((text) => element(row.hasHeadings && place === 0 ? "th" : "td", "", text));
      return element("tr", place === row.marked ? "marked" : "", ...cells);
    });
    return element("table", "", ...lines);
  }
  return element("p", "", row.text ?? element("small", "", row.note ?? ""));
}

/** @param {Panel & {own: Button[]}} panel */
function contentsOf({ title, kind, rows, own }) {
  const contents = [Object.assign(element("h1", "", title), { id: "heading" }), ...rows.map(rowOf)];
  if (kind === "main") contents.at(-1)?.prepend(...own.map(buttonOf));
  else if (own.length) contents.splice(-1, 0, rowOf({ label: kind === "look" ? "Display" : "", buttons: own }));
  return contents;
}

/**
 * Brings a part of the page up to date, if its data have changed. The focus stays.
 * @template Data
 * @param {string} selector
 * @param {Data | null} data
 * @param {(data: Data) => Node[]} make
 */
function renew(selector, data, make) {
  const json = JSON.stringify(data);
  if (madeFrom.get(selector) === json) return;
  madeFrom.set(selector, json);
  const part = find(selector);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  part.hidden = data === null;
  patch(part, data === null ? [] : make(data));
  if (!focused.isConnected && focused.dataset.id) find(`${selector} [data-id="${focused.dataset.id}"]`)?.focus();
  else if (focused !== document.activeElement) focused.focus();
}

/**
 * Keeps the panel to the largest part of the window that lies beside, above or below these pixels of the canvas.
 * @param {number[] | null} avoided
 */
function placePanel(avoided) {
  const { style } = find("#panel");
  if (!avoided) return void (style.cssText = "");
  const canvas = /** @type {HTMLCanvasElement} */ (find("main canvas"));
  const { x, y, width } = canvas.getBoundingClientRect();
  const [left, top, right, bottom] = avoided.map((edge, side) => (side % 2 ? y : x) + (edge * width) / canvas.width);
  const [beside, over] = [Math.max(left, innerWidth - right), Math.max(top, innerHeight - bottom)];
  if (beside >= NARROWEST_PANEL && beside > over) {
    const inset = beside === left ? `0 ${innerWidth - left}px 0 0` : `0 0 0 ${right}px`;
    style.cssText = `inset: ${inset}; max-width: ${beside - 12}px`;
  } else {
    const inset = over === top ? `0 0 ${innerHeight - top}px 0` : `${bottom}px 0 0 0`;
    style.cssText = `inset: ${inset}; max-height: ${over - 12}px`;
  }
}

/**
 * Only the menu may be zoomed. The board goes back to its usual size, or its bar and pad would be off the screen.
 * @param {boolean} mayZoom
 */
function allowZoom(mayZoom) {
  const viewport = /** @type {HTMLMetaElement} */ (find("meta[name=viewport]"));
  const content = viewport.content.replace(", maximum-scale=1", "") + (mayZoom ? "" : ", maximum-scale=1");
  if (viewport.content !== content) viewport.content = content;
}

/**
 * Gives a panel that has just come up the focus.
 * @param {Description} state
 */
function focusPanel(state) {
  // A phone's keyboard would hide what there is to choose from.
  if (field.isConnected && !matchMedia("(pointer: coarse)").matches) field.focus();
  else if (state.activity === "menu") find(`#panel [data-id="${state.panel?.focus}"]`).focus({ preventScroll: true });
}

/**
 * The buttons that come and go with the act have a group of their own, which a narrow bar puts above the others.
 * @param {Button[]} buttons
 */
function renewBar(buttons) {
  const isFor = (/** @type {string[]} */ kinds) => buttons.filter(({ kind }) => kinds.includes(kind));
  const [first, last] = [isFor(["add"]), isFor(["full-screen", "menu"])];
  const others = buttons.filter((button) => !first.includes(button) && !last.includes(button));
  renew("#bar-start", first, () => first.map(buttonOf));
  const middle = others.flatMap((button) => (button.kind === "share" ? hooks.ownButtons().share : button));
  renew("#bar-middle", middle, () => middle.map(buttonOf));
  renew("#bar-end", last, () => last.map(buttonOf));
}

/**
 * The field shows what the program holds, such as the first 16 letters of a nickname. A word that a phone's keyboard is
 * still composing must not be touched.
 * @param {string} text
 */
function renewField(text) {
  if (isComposing || field.value === text) return;
  const caret = field.selectionStart;
  field.value = text;
  if (!isFieldUntouched) field.setSelectionRange(caret, caret);
}

/** For when the page's own buttons have changed. */
export const showAgain = () => shown && show(shown);

/** @param {Description} state */
export function show(state) {
  shown = state;
  document.title = state.title;
  find("main canvas").ariaLabel = state.text;
  allowZoom(state.activity === "menu");
  document.body.dataset.activity = state.activity;
  document.body.classList.toggle("game", state.isGame);
  document.body.classList.toggle("pinned", state.panel?.kind === "pinned");
  for (const [name, colour] of Object.entries(state.colours)) document.documentElement.style.setProperty(`--${name}`, colour);
  find("nav").hidden = state.activity === "screensaver";
  renewBar(state.bar);
  renew("#counts", state.counts, (counts) =>
    counts.map(([before, value, after]) => element("span", "", element("small", "", before), ` ${value} `, element("small", "", after))),
  );
  renew("#pad", state.pad, (buttons) => buttons.map(buttonOf));
  const isAnotherPage = find("#panel h1")?.textContent !== state.panel?.title;
  const own = hooks.ownButtons()[state.panel?.kind ?? ""] ?? [];
  renew("#panel", state.panel && { ...state.panel, own }, contentsOf);
  placePanel(state.avoided);
  if (isAnotherPage) isComposing = false;
  renewField(state.field ?? "");
  if (isAnotherPage) {
    isFieldUntouched = true;
    find("#panel").scrollTop = 0;
    focusPanel(state);
    find("#panel .marked")?.scrollIntoView({ block: "nearest" });
  }
  renew("#toast", state.toast ?? "", (words) => (words ? [new Text(words)] : []));
  find("#toast").classList.toggle("fading", state.isToastFading);
  find("#countdown").textContent = String(state.countdown?.[0] ?? "");
  find("#countdown").style.top = `${25 * (state.countdown?.[1] ?? 0)}%`;
}

/** @param {number} step */
export function moveFocus(step) {
  const targets = [...find("#panel").querySelectorAll("button, input")].filter((part) => part.getClientRects().length);
  const place = targets.findIndex((target) => target === document.activeElement);
  /** @type {HTMLElement} */ (targets.at((place + step) % targets.length)).focus();
}

/** @param {string} line */
export function complain(line) {
  find("[role=alert] p").append(`${line}\n`);
  find("[role=alert]").hidden = false;
}

export function withdrawComplaints() {
  find("[role=alert] p").replaceChildren();
  find("[role=alert]").hidden = true;
}
