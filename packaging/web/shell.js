// @ts-check
// Hands the browser's events to the program, and its pixels to the canvas. The other side is src/web/.

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} text_buffer Room for the text that the next call reads.
 * @property {(seed: number, calm: boolean, width: number, height: number) => void} start
 * @property {(width: number, height: number) => number} run_round Returns the milliseconds until the next is due.
 * @property {() => boolean} key Returns whether the key means anything.
 * @property {(kind: number, x: number, y: number) => void} pointer
 * @property {() => void} nickname
 * @property {() => void} focus_lost
 * @property {() => void} scores_changed
 */

const POINTER = { move: 0, left: 1, right: 2, release: 3 };
/** In CSS pixels. */
const SWIPE = 22;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const controls = /** @type {HTMLElement} */ (document.querySelector("nav"));
const nickname = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const notice = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Program} */
let program;
let size = [1, 1];
let due = 0;
/** A view of the picture that the program paints its patches into. */
let strip = new ImageData(1, 1);

/** @type {(start: number, length: number) => string} */
const read = (start, length) => new TextDecoder().decode(new Uint8Array(program.memory.buffer, start >>> 0, length));

/** @param {string} text */
function write(text) {
  const bytes = new TextEncoder().encode(text);
  const start = program.text_buffer(bytes.length) >>> 0;
  new Uint8Array(program.memory.buffer).set(bytes, start);
}

/** @param {string} line */
function complain(line) {
  notice.textContent = line;
  notice.hidden = false;
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const page = {
  now: () => performance.now(),
  utc: () => Date.now(),
  zone_offset: () => -new Date().getTimezoneOffset() * 60_000,
  complain: (start, length) => complain(read(start, length)),
  resize(width, height) {
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
  },
  draw(pixels, columns, rows, x, y, width, height) {
    // The program's memory leaves a view empty when it grows.
    if (!strip.data.length || strip.data.byteOffset !== pixels >>> 0) {
      strip = new ImageData(new Uint8ClampedArray(program.memory.buffer, pixels >>> 0, 4 * columns * rows), columns);
    }
    context.putImageData(strip, x, y, 0, 0, width, height);
  },
  describe(start, length) {
    /** @type {{title: string, text: string, page: string, ink: string, activity: string, nickname: string | null}} */
    const state = JSON.parse(read(start, length));
    document.title = state.title;
    canvas.ariaLabel = state.text;
    canvas.style.cursor = state.activity === "screensaver" ? "none" : "";
    document.documentElement.style.cssText = `--page: ${state.page}; --text: ${state.ink}`;
    controls.hidden = state.activity === "screensaver";
    for (const button of controls.querySelectorAll("button")) {
      const isPossible = button.dataset.key !== "FullScreen" || document.fullscreenEnabled;
      button.hidden = !isPossible || button.dataset.while?.includes(state.activity) === false;
    }
    nickname.hidden = state.nickname === null;
    if (nickname.hidden) nickname.blur();
    if (document.activeElement !== nickname) nickname.value = state.nickname ?? "";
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

/** @type {(kind: number, event: PointerEvent) => void} */
function point(kind, event) {
  program.pointer(kind, (event.offsetX * size[0]) / canvas.clientWidth, (event.offsetY * size[1]) / canvas.clientHeight);
  due = 0;
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isForButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const isForField = event.target === nickname && (event.isComposing || !["Enter", "Escape"].includes(event.key));
    if (!isShortcut && !isForButton && !isForField && press(event.key, event.code)) event.preventDefault();
  });
  nickname.addEventListener("input", () => {
    write(nickname.value);
    program.nickname();
    due = 0;
  });
  for (const button of controls.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      press(button.dataset.key ?? "");
      // Some browsers allow full screen only within the click itself.
      program.run_round(size[0], size[1]);
      if (event.detail > 0) canvas.focus();
    });
  }
}

function listenToPointer() {
  /** @type {PointerEvent | undefined} */
  let swipeStart;
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    swipeStart = event.pointerType === "mouse" ? undefined : event;
    if (event.button !== 1) point(event.button === 0 ? POINTER.left : POINTER.right, event);
  });
  // The field on the canvas cannot bring up a phone's keyboard.
  canvas.addEventListener("click", () => !nickname.hidden && !nickname.value && nickname.focus());
  canvas.addEventListener("pointerup", (event) => point(POINTER.release, event));
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") point(POINTER.move, event);
    const [x, y] = swipeStart && event.buttons ? [event.x - swipeStart.x, event.y - swipeStart.y] : [0, 0];
    if (Math.hypot(x, y) > SWIPE) {
      press(Math.abs(x) > Math.abs(y) ? (x > 0 ? "ArrowRight" : "ArrowLeft") : y > 0 ? "ArrowDown" : "ArrowUp");
      swipeStart = event;
    }
  });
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
  if (performance.now() >= due) due = performance.now() + program.run_round(size[0], size[1]) - 8;
  requestAnimationFrame(frame);
}

try {
  const encoded = document.querySelector("script[type='application/gzip']")?.textContent ?? "";
  const packed = new Blob([Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0))]);
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  program = /** @type {Program} */ ((await WebAssembly.instantiate(bytes, { page })).instance.exports);
  // The folder for wallpaper programs has its options in a script, since they give no address.
  const flags = new URLSearchParams(`${Reflect.get(window, "blackmamba") ?? ""}&${location.search.slice(1)}`);
  controls.hidden = flags.has("screensaver");
  measure();
  write(JSON.stringify([...flags]));
  program.start(Math.random() * 2 ** 32, matchMedia("(prefers-reduced-motion: reduce)").matches, size[0], size[1]);
  const observer = new ResizeObserver(([entry]) => measure(entry));
  observer.observe(canvas, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
  // A change of density alone resizes nothing in CSS pixels.
  addEventListener("resize", () => measure());
  addEventListener("blur", () => program.focus_lost());
  document.addEventListener("visibilitychange", () => program.focus_lost());
  addEventListener("storage", () => program.scores_changed());
  listenToKeys();
  listenToPointer();
  frame();
} catch (cause) {
  complain(`Black Mamba cannot run here (${cause}); use a newer browser.`);
}
