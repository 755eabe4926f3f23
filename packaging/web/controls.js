// @ts-check
// Makes HTML of what the program describes: the bar, the pad, the menu and the games' panels. The other side is
// src/web/controls.rs.

/**
 * @typedef {{id: number, label: string, hint: string, chosen: boolean, isOption: boolean, isFullScreen: boolean, swatch: string[] | null}} Button
 * @typedef {{text?: string, note?: string, touch?: string, field?: string, buttons?: Button[], choice?: Button, words?: string,
 *   corner?: string, table?: string[][], hasHeadings?: boolean, marked?: number, chart?: [string, number][][],
 *   legend?: [string, string][]}} Row
 * @typedef {{title: string, kind: string | null, focus: number | null, rows: Row[]}} Panel
 * @typedef {{title: string, text: string, activity: string, isGame: boolean, isBare: boolean, colours: Record<string, string>,
 *   bar: Button[], counts: string[][], pad: Button[] | null, panel: Panel | null, field: string | null, toast: string | null,
 *   isToastFading: boolean, countdown: number[] | null}} Description
 */

/** @type {(selector: string) => HTMLElement} */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** The one field. It outlives its panels, so that a phone's keyboard stays up. */
export const field = Object.assign(document.createElement("input"), { enterKeyHint: "go", maxLength: 1000 });

/**
 * The page's own buttons, by the kind of panel that they are in.
 * @type {Record<string, HTMLElement[]>}
 */
export const ownButtons = {};

/** What each part of the page was last made from. */
const madeFrom = new Map();

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, className, ...children) {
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
function buttonOf({ id, label, hint, chosen, isOption, isFullScreen, swatch }) {
  const made = element("button", chosen ? "chosen" : "", label);
  made.dataset.id = String(id);
  made.ariaLabel = label;
  made.hidden = isFullScreen && !document.fullscreenEnabled;
  if (isOption) made.ariaPressed = String(chosen);
  if (hint) made.append(element("kbd", "", hint));
  if (swatch) made.prepend(swatchOf(swatch));
  return made;
}

/** @param {Row} row */
function rowOf(row) {
  if (row.buttons) return element("div", "buttons", ...row.buttons.map(buttonOf));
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
  if (row.legend) return element("p", "legend", ...row.legend.map(([colour, words]) => element("span", "", painted(element("i", ""), colour), words)));
  if (row.table) {
    const lines = row.table.map((line, place) => {
      const cells = line.map((text) => element(row.hasHeadings && place === 0 ? "th" : "td", "", text));
      return element("tr", place === row.marked ? "marked" : "", ...cells);
    });
    return element("table", "", ...lines);
  }
  return element("p", "", row.text ?? element("small", "", row.note ?? ""));
}

/** @param {Panel} panel */
function contentsOf({ title, kind, rows }) {
  const contents = [Object.assign(element("h1", "", title), { id: "heading" }), ...rows.map(rowOf)];
  const own = ownButtons[kind ?? ""];
  if (kind === "main") contents.at(-1)?.prepend(...own);
  else if (own) contents.splice(-1, 0, element("div", "buttons", ...own));
  return contents;
}

/**
 * Fills a part of the page afresh if its data have changed, and returns whether they have. The focus stays.
 * @template Data
 * @param {string} selector
 * @param {Data | null} data
 * @param {(data: Data) => Node[]} make
 */
function renew(selector, data, make) {
  const json = JSON.stringify(data);
  if (madeFrom.get(selector) === json) return false;
  madeFrom.set(selector, json);
  const part = find(selector);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  part.hidden = data === null;
  part.replaceChildren(...(data === null ? [] : make(data)));
  if (!focused.isConnected && focused.dataset.id) find(`${selector} [data-id="${focused.dataset.id}"]`)?.focus();
  return true;
}

/** @param {Description} state */
export function show(state) {
  document.title = state.title;
  find("canvas").ariaLabel = state.text;
  document.body.dataset.activity = state.activity;
  document.body.classList.toggle("game", state.isGame);
  for (const [name, colour] of Object.entries(state.colours)) document.documentElement.style.setProperty(`--${name}`, colour);
  find("nav").hidden = state.activity === "screensaver";
  renew("#bar", state.bar, (buttons) => buttons.map(buttonOf));
  renew("#counts", state.counts, (counts) =>
    counts.map(([before, value, after]) => element("span", "", element("small", "", before), ` ${value} `, element("small", "", after))),
  );
  renew("#pad", state.pad, (buttons) => buttons.map(buttonOf));
  const isNew = renew("#panel", state.panel, contentsOf);
  if (isNew || document.activeElement !== field) field.value = state.field ?? "";
  if (isNew && !find("#panel").contains(document.activeElement)) {
    // A phone's keyboard would hide what there is to choose from.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (field.isConnected && hasKeys) field.focus();
    else if (state.activity === "menu") find(`#panel [data-id="${state.panel?.focus}"]`).focus({ preventScroll: true });
  }
  renew("#toast", state.toast ?? "", (words) => (words ? [new Text(words)] : []));
  find("#toast").classList.toggle("fading", state.isToastFading);
  find("#countdown").textContent = String(state.countdown?.[0] ?? "");
  find("#countdown").style.top = `${25 * (state.countdown?.[1] ?? 0)}%`;
}

/** @param {number} step */
export function moveFocus(step) {
  const targets = [...find("#panel").querySelectorAll("button:not([hidden]), input")];
  const place = targets.findIndex((target) => target === document.activeElement);
  /** @type {HTMLElement} */ (targets.at((place + step) % targets.length)).focus();
}

/** @param {string} line */
export function complain(line) {
  find("[role=alert] p").append(`${line}\n`);
  find("[role=alert]").hidden = false;
}
