// @ts-check
// What the browser and its device know or can do: the locale, the time zone, pictures, sharing, and staying awake.

/** Options for what the user has set in the browser or the system. */
export function wishes() {
  const { hour12 } = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
  const first = new Intl.DateTimeFormat().formatToParts().find(({ type }) => ["day", "month", "year"].includes(type))?.type;
  return [
    ["hours", hour12 ? "12" : "24"],
    ["date-order", first === "day" ? "dmy" : first === "month" ? "mdy" : "ymd"],
    ["calm", String(matchMedia("(prefers-reduced-motion: reduce)").matches)],
  ];
}

/**
 * Returns a function that gives the zone's milliseconds ahead of UTC. Throws if there is no such zone.
 * @param {string | null} timeZone
 */
export function offsetIn(timeZone) {
  if (!timeZone) return () => -new Date().getTimezoneOffset() * 60_000;
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  return () => {
    const [, sign, hours, minutes] = format.format().match(/([+-])(\d\d):(\d\d)$/) ?? ["", "+", 0, 0];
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

/** @param {Blob} file */
export async function decode(file) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}

/** @param {HTMLCanvasElement} canvas */
export function saveAsPng(canvas) {
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: "blackmamba.png" }).click();
}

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
