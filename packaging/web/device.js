// @ts-check
// What the browser and its device know or can do: the locale, the time zone, pictures, sharing, and staying awake.

/** Options for what the user has set in the browser or the system. */
export function wishes() {
  const { hour12 } = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
  const parts = new Intl.DateTimeFormat().formatToParts();
  const first = parts.find(({ type }) => ["day", "month", "year"].includes(type))?.type;
  const separator = parts.find(({ type }) => type === "literal")?.value.match(/[./-]/)?.[0] ?? "";
  return [
    ["hours", hour12 ? "12" : "24"],
    ["date-order", [...(first === "day" ? "dmy" : first === "month" ? "mdy" : "ymd")].join(separator)],
    ["calm", String(matchMedia("(prefers-reduced-motion: reduce)").matches)],
  ];
}

/**
 * Returns a function that gives the zone's milliseconds ahead of UTC at a moment. Throws if there is no such zone.
 * @param {string | null} timeZone
 */
export function offsetIn(timeZone) {
  if (!timeZone) return (/** @type {number} */ utc) => -new Date(utc).getTimezoneOffset() * 60_000;
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  return (/** @type {number} */ utc) => {
    const [, sign, hours, minutes] = format.format(utc).match(/([+-])(\d\d):(\d\d)$/) ?? ["", "+", 0, 0];
    return Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes));
  };
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const sheetOf = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));

/** @type {(picture: HTMLImageElement, longestSide: number) => ImageData} */
export function pixelsOfPicture(picture, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const sheet = sheetOf(width, height);
  sheet.imageSmoothingQuality = "high";
  sheet.drawImage(picture, 0, 0, width, height);
  return sheet.getImageData(0, 0, width, height);
}

/**
 * Blank for a text that is no emoji, such as a file's name.
 * @type {(emoji: string, longestSide: number) => ImageData}
 */
export function pixelsOfEmoji(emoji, longestSide) {
  const side = longestSide / 3;
  const sheet = sheetOf(longestSide, side);
  Object.assign(sheet, { font: `${side * 0.7}px sans-serif`, textAlign: "center", textBaseline: "middle", fillStyle: "#888" });
  if (!/[a-z]{2}/i.test(emoji)) sheet.fillText(emoji, longestSide / 2, side / 2, longestSide);
  return sheet.getImageData(0, 0, longestSide, side);
}

/**
 * A browser shows the start of a JPEG or a PNG that is cut off, and reports no error.
 * @param {Blob} file
 */
export async function isCutOff(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const lastPlaceOf = (/** @type {number[]} */ mark) =>
    bytes.findLastIndex((byte, at) => byte === mark[0] && mark.every((wanted, step) => bytes[at + step] === wanted));
  // A JPEG's end mark follows the start of its first scan. A thumbnail's, which has its own, may come before that.
  let scan = 2;
  while (bytes[0] === 0xff && bytes[scan] === 0xff && ![0xda, 0xff].includes(bytes[scan + 1])) {
    scan += 2 + 256 * bytes[scan + 2] + bytes[scan + 3];
  }
  if (bytes[0] === 0xff) return !(lastPlaceOf([0xff, 0xd9]) > scan);
  return bytes[0] === 0x89 && lastPlaceOf([..."IEND"].map((letter) => letter.charCodeAt(0))) < 0;
}

/**
 * It waits for `load`, since Chromium's `decode()` refuses a photo of 50 megapixels.
 * @param {Blob} file
 */
export async function load(file) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const loading = new Promise((onload, onerror) => Object.assign(picture, { onload, onerror }));
  await loading.finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}

/** @type {(name: string, address: string) => void} */
export const download = (name, address) => Object.assign(document.createElement("a"), { href: address, download: name }).click();

/** @param {HTMLCanvasElement} canvas */
export const saveAsPng = (canvas) => download("blackmamba.png", canvas.toDataURL());

/**
 * By a phone's share sheet, or else the clipboard. Returns what to tell the user.
 * @param {string} url
 */
export async function share(url) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ url })) {
    return navigator.share({ url }).then(() => "Shared", () => "Copy link");
  }
  try {
    await navigator.clipboard.writeText(url);
    return "Copied";
  } catch {
    prompt("Copy this link", url);
    return "Copy link";
  }
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

// WebKit refuses the lock until there has been a tap or a key, so a refusal is forgotten at each of those.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => wakeLock?.then((lock) => lock ?? (wakeLock = undefined)));
}

/**
 * A page that is hidden loses its lock, and has to ask again.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
