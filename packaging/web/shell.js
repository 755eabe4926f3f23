// @ts-check
// Hands the browser's events to the program, and its pixels to the canvas. The other side is src/web/.

import { complain, field, find, hooks, moveFocus, show, showAgain, withdrawComplaints } from "./controls.js";
import { listenForTaps } from "./taps.js";
import { download, isCutOff, keepAwake, load, offsetIn, pixelsOfEmoji, pixelsOfPicture, saveAsPng, share, wishes } from "./device.js";

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} text_buffer Room for the text that the next call reads.
 * @property {(seed: number, width: number, height: number) => void} start
 * @property {(width: number, height: number) => number} run_round Returns the milliseconds until the next is due.
 * @property {() => boolean} key Returns whether the key means anything.
 * @property {(isLeft: boolean, x: number, y: number) => void} press_board
 * @property {(x: number, y: number) => void} point_at
 * @property {() => void} release_board
 * @property {(id: number) => void} press_button
 * @property {() => void} field_changed
 * @property {() => void} picture_given
 * @property {() => boolean} save_card Returns false unless a message or a photo is on.
 * @property {(width: number, height: number) => number} sample_of_act Returns where its pixels are.
 * @property {(id: number, width: number, height: number) => number} portrait_of Returns where its pixels are.
 * @property {() => void} save_terrarium
 * @property {() => void} terrarium_given
 * @property {() => void} page_closing
 * @property {() => boolean} shows_a_sign
 * @property {() => void} focus_lost
 * @property {() => void} scores_changed
 */

/** In pixels, for the small picture of an act. */
const SAMPLE = { width: 264, height: 168 };
/** In bytes. A terrarium's file has about 100,000. */
const LARGEST_TERRARIUM = 16 * 2 ** 20;
/** In milliseconds, after which the controls fade. */
const IDLE = 4000;

const canvas = /** @type {HTMLCanvasElement} */ (find("main canvas"));
// The folder for wallpaper programs has its options in a script, since they give no address.
let parameters = new URLSearchParams(`${Reflect.get(window, "blackmamba") ?? ""}&${location.search.slice(1)}`);
// A canvas that is opaque is quicker to show.
const alpha = parameters.get("ground")?.trim().toLowerCase() === "none";
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
let mayKeepAwake = !["false", "no", "off", "0"].includes(parameters.get("awake")?.toLowerCase() ?? "");
let zoneOffset = offsetIn(null);
let linkLacksPhoto = false;
let linkLabel = "Copy link";
let isSaving = false;
let isInSight = true;
let idleTimer = 0;
/** @type {HTMLImageElement | undefined} */
let ownPicture;

/** @type {Program} */
let program;
let size = [1, 1];
let due = 0;
/** A copy of the small picture that the program paints its patches into. */
const strip = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { alpha }));

/** @type {(start: number, length: number) => string} */
const read = (start, length) => new TextDecoder().decode(new Uint8Array(program.memory.buffer, start >>> 0, length));

/** @type {(start: number, width: number, height: number) => HTMLCanvasElement} */
function canvasOf(start, width, height) {
  const made = Object.assign(document.createElement("canvas"), { width, height });
  const bytes = new Uint8ClampedArray(program.memory.buffer, start >>> 0, 4 * width * height);
  made.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  return made;
}

/** @param {string | Uint8ClampedArray} data */
function write(data) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const start = program.text_buffer(bytes.length) >>> 0;
  new Uint8Array(program.memory.buffer).set(bytes, start);
}

const pause = (/** @type {number} */ time) => new Promise((resume) => setTimeout(resume, time));

const activity = () => document.body.dataset.activity;

/** The address that opens on what has been chosen. */
function link() {
  parameters.delete("awake");
  if (!mayKeepAwake) parameters.set("awake", "false");
  return Object.assign(new URL(location.href), { search: String(parameters) }).href;
}

function updateAddress() {
  try {
    history.replaceState(null, "", link());
  } catch {
    // A sandboxed frame may not, and its link can still be copied.
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const page = {
  now: () => performance.now(),
  utc: () => Date.now(),
  zone_offset: (utc) => zoneOffset(utc),
  complain: (start, length) => complain(read(start, length)),
  describe: (start, length) => show(JSON.parse(read(start, length))),
  set_address(start, length) {
    const address = JSON.parse(read(start, length));
    const zone = parameters.get("zone");
    parameters = new URLSearchParams(address.pairs);
    if (zone) parameters.set("zone", zone);
    linkLacksPhoto = address.lacksPhoto;
    updateAddress();
    showAgain();
    // The new address has no mistakes.
    withdrawComplaints();
  },
  // Returns the width, with the pixels in the buffer.
  picture(name, length, longestSide) {
    const pixels = !length && ownPicture ? pixelsOfPicture(ownPicture, longestSide) : pixelsOfEmoji(read(name, length), longestSide);
    write(pixels.data);
    return pixels.width;
  },
  save_picture: (start, width, height) => saveAsPng(canvasOf(start, width, height)),
  save_terrarium(name, nameLength, start, length) {
    download(read(name, nameLength), URL.createObjectURL(new Blob([read(start, length)], { type: "application/json" })));
  },
  resize(width, height) {
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    context.imageSmoothingEnabled = false;
  },
  take_strip(pixels, width, height) {
    if (strip.canvas.width < width || strip.canvas.height < height) Object.assign(strip.canvas, { width, height });
    strip.putImageData(new ImageData(new Uint8ClampedArray(program.memory.buffer, pixels >>> 0, 4 * width * height), width), 0, 0);
  },
  place(fromX, fromY, x, y, width, height) {
    if (alpha) context.clearRect(x, y, width, height);
    context.drawImage(strip.canvas, fromX, fromY, width, height, x, y, width, height);
  },
  switch_full_screen() {
    if (document.fullscreenEnabled) {
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
    }
    return document.fullscreenEnabled;
  },
  // Returns 1 with the text in the buffer, 0 if there is none, or -1 if storage is blocked.
  load(key, length) {
    try {
      const text = localStorage.getItem(read(key, length));
      write(text ?? "");
      return Number(text !== null);
    } catch {
      return -1;
    }
  },
  save(key, keyLength, text, length) {
    try {
      localStorage.setItem(read(key, keyLength), read(text, length));
      return true;
    } catch {
      return false;
    }
  },
};

/** @type {(name: string, place?: string) => boolean} */
function press(name, place = "") {
  write(`${place} ${name}`);
  due = 0;
  return program.key();
}

function runRound() {
  due = performance.now() + program.run_round(size[0], size[1]) - 8;
  keepAwake(mayKeepAwake && activity() !== "screensaver" && Boolean(program.shows_a_sign() || document.fullscreenElement));
}

function showControls() {
  document.body.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => document.body.classList.add("idle"), IDLE);
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isForButton = target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
    const isForField = target === field && (event.isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(key));
    // Held down, these would run through several screens.
    const mustNotRepeat = ["Enter", "Escape", ...(document.body.classList.contains("game") && target !== field ? " pP" : "")];
    if (event.repeat && mustNotRepeat.includes(key)) return event.preventDefault();
    if (isShortcut || isForButton || isForField) return;
    if (activity() === "menu" && key.startsWith("Arrow")) {
      moveFocus(["ArrowUp", "ArrowLeft"].includes(key) ? -1 : 1);
      event.preventDefault();
    } else if (field.isConnected && (key.length === 1 || ["Dead", "Process"].includes(key))) field.focus();
    else if (press(key, event.code)) event.preventDefault();
  });
  for (const kind of ["input", "compositionend"]) {
    field.addEventListener(kind, () => {
      write(field.value);
      program.field_changed();
      due = 0;
    });
  }
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isByKey
 */
function pressButton(button, isByKey) {
  const ownAction = ownActions[button.dataset.id ?? ""];
  if (ownAction) return ownAction();
  program.press_button(Number(button.dataset.id));
  // Or the space bar would press it again.
  if (!isByKey && activity() !== "menu") canvas.focus();
  // Some browsers allow full screen only within the click itself.
  runRound();
  // What is typed after "Type a nickname first" has to reach the field, accents and all.
  if (field.isConnected && !field.value && button.classList.contains("chosen")) field.focus();
}

function listenToPointers() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("click", () => activity() === "menu" && !document.body.classList.contains("pinned") && press("m"));
  /** @type {(event: PointerEvent) => [number, number]} */
  const pixelOf = (event) => [(event.offsetX * size[0]) / canvas.clientWidth, (event.offsetY * size[1]) / canvas.clientHeight];
  let wakesControls = false;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 1 || !event.isPrimary) return;
    wakesControls = event.pointerType !== "mouse" && document.body.classList.contains("idle");
    canvas.setPointerCapture(event.pointerId);
    program.point_at(...pixelOf(event));
    program.press_board(event.button === 0, ...pixelOf(event));
    due = 0;
  });
  canvas.addEventListener("pointermove", (event) => event.isPrimary && program.point_at(...pixelOf(event)));
  canvas.addEventListener("pointerleave", () => program.point_at(-1, -1));
  canvas.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    // A tap that brings the controls back does nothing else, so it ends as a press on nothing.
    if (wakesControls) program.press_board(true, -1, -1);
    program.release_board();
    due = 0;
  });
  // After the click, or the touch that brings the controls back would land on one.
  for (const kind of ["click", "pointermove", "keydown"]) addEventListener(kind, showControls);
}

/** @param {FileList | null | undefined} files */
async function weave(files) {
  if (!files?.length) return;
  const [file] = files;
  withdrawComplaints();
  try {
    if (await isCutOff(file)) return complain(`${file.name} is cut off. Copy or download it again.`);
    ownPicture = await load(file);
    program.picture_given();
  } catch {
    complain(`This browser cannot show ${file.name}. Choose a JPEG, PNG, WebP or GIF.`);
  }
}

/** @param {FileList | null | undefined} files */
async function openTerrarium(files) {
  if (!files?.length) return;
  withdrawComplaints();
  if (files[0].size > LARGEST_TERRARIUM) return complain("That file is over 16 MiB, and so is no terrarium. Choose a terrarium.json.");
  write(await files[0].text());
  program.terrarium_given();
  due = 0;
}

function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = event.dataTransfer?.files;
    (files?.[0]?.name.toLowerCase().endsWith(".json") ? openTerrarium : weave)(files);
  });
  addEventListener("paste", (event) => weave(event.clipboardData?.files));
}

async function copyLink() {
  if (linkLacksPhoto) return complain("A photo cannot travel in a link. Save a picture of it, and send that.");
  linkLabel = await share(link());
  showAgain();
  await pause(IDLE);
  linkLabel = "Copy link";
  showAgain();
}

/** A message or a photo is made whole off the screen, which can take a few seconds. All else is saved as it stands. */
async function savePicture() {
  if (isSaving) return;
  isSaving = true;
  showAgain();
  // The button's new label has to be painted before the program holds the page up.
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  if (!program.save_card()) saveAsPng(canvas);
  isSaving = false;
  showAgain();
}

/** @param {string} act */
function sampleOf(act) {
  write(act);
  return canvasOf(program.sample_of_act(SAMPLE.width, SAMPLE.height), SAMPLE.width, SAMPLE.height);
}

/** @type {(id: number, width: number, height: number) => HTMLCanvasElement} */
const portraitOf = (id, width, height) => Object.assign(canvasOf(program.portrait_of(id, width, height), width, height), { className: "portrait" });

/** @type {(accept: string, take: (files: FileList | null) => Promise<void>) => HTMLInputElement} */
function fileChooser(accept, take) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept });
  chooser.addEventListener("change", () => take(chooser.files).then(() => (chooser.value = "")));
  return chooser;
}

const pictureChooser = fileChooser("image/*", weave);
const terrariumChooser = fileChooser(".json,application/json", openTerrarium);

/**
 * What each of the page's own buttons does, by its id.
 * @type {Record<string, () => unknown>}
 */
const ownActions = {
  link: copyLink,
  save: savePicture,
  choose: () => pictureChooser.click(),
  keep: () => program.save_terrarium(),
  open: () => terrariumChooser.click(),
  awake() {
    mayKeepAwake = !mayKeepAwake;
    updateAddress();
    showAgain();
  },
};

function ownButtons() {
  /** @type {(id: string, label: string) => import("./controls.js").Button} */
  const button = (id, label) => ({ id, label, hint: "", chosen: false, kind: "own", swatch: null, sample: null });
  const [copy, save] = [button("link", linkLabel), button("save", isSaving ? "Saving…" : "Save picture")];
  return {
    share: [linkLacksPhoto ? save : copy],
    main: [copy, save],
    look: [{ ...button("awake", "Keep it on"), kind: "option", chosen: mayKeepAwake }],
    picture: [button("choose", "Choose a picture…")],
    story: [button("keep", "Save to a file"), button("open", "Open a file…")],
  };
}

/** @param {ResizeObserverEntry} [entry] */
function measure(entry) {
  const { width, height } = canvas.getBoundingClientRect();
  const exact = entry?.devicePixelContentBoxSize?.[0];
  size = [width, height].map((side, axis) => {
    // Where the browser tells the exact pixels they are sharper than rounding, unless it is emulating a density.
    const [rounded, told] = [Math.round(side * devicePixelRatio), axis ? exact?.blockSize : exact?.inlineSize];
    return Math.max(1, told && Math.abs(told - rounded) <= 1 ? told : rounded);
  });
  due = 0;
}

/** A hidden tab is given no frames, and so does no work. */
function frame() {
  if (isInSight && performance.now() >= due) runRound();
  requestAnimationFrame(frame);
}

try {
  const encoded = document.querySelector("script[type='application/gzip']")?.textContent ?? "";
  const packed = new Blob([Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0))]);
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  program = /** @type {Program} */ ((await WebAssembly.instantiate(bytes, { page })).instance.exports);
  let isZoneKnown = true;
  try {
    zoneOffset = offsetIn(parameters.get("zone"));
  } catch {
    isZoneKnown = false;
  }
  Object.assign(hooks, { sampleOf, portraitOf, ownButtons });
  measure();
  write(JSON.stringify([wishes(), [...parameters]]));
  program.start(Math.random() * 2 ** 32, size[0], size[1]);
  if (!isZoneKnown) complain("In this link, “zone” names no time zone. Give one such as Asia/Seoul.");
  // A link to a message or a clock opens with nothing in front of it.
  if (program.shows_a_sign() || parameters.has("picture") || parameters.has("no-hud")) document.body.classList.add("idle");
  else showControls();
  new IntersectionObserver((entries) => (isInSight = entries.at(-1)?.isIntersecting ?? true)).observe(canvas);
  const observer = new ResizeObserver(([entry]) => measure(entry));
  observer.observe(canvas, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
  // A change of density alone resizes nothing in CSS pixels.
  addEventListener("resize", () => measure());
  visualViewport?.addEventListener("resize", () => document.body.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01));
  addEventListener("blur", () => program.focus_lost());
  document.addEventListener("visibilitychange", () => {
    program.focus_lost();
    keepAwake(false);
  });
  addEventListener("pagehide", () => program.page_closing());
  addEventListener("storage", () => program.scores_changed());
  listenToKeys();
  listenForTaps(pressButton, press);
  find("[role=alert] button").addEventListener("click", withdrawComplaints);
  listenToPointers();
  listenForFiles();
  frame();
} catch (cause) {
  complain(`Black Mamba cannot run in this browser (${cause}). Try a newer one.`);
}
