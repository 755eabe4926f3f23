// @ts-check
// Tells which touches and clicks press a button, and which are swipes or mistakes.

/** In CSS pixels. A finger that moves this far swipes. */
const SWIPE = 22;

/** @type {(event: Event) => HTMLElement | null} */
const buttonUnder = ({ target }) => (target instanceof Element ? target.closest("[data-id]") : null);

/** It differs whenever other buttons have come on the screen. */
const screenShown = () => `${document.body.dataset.activity} ${document.querySelector("#panel h1")?.textContent}`;

/**
 * @param {(button: HTMLElement, isByKey: boolean) => unknown} pressButton
 * @param {(name: string) => unknown} pressKey
 */
export function listenForTaps(pressButton, pressKey) {
  /**
   * For each finger that is down: where its swipe began and, in a game, the button that it may yet press.
   * @type {Map<number, {x: number, y: number, button: HTMLElement | null}>}
   */
  const fingers = new Map();
  let isClickSpent = false;
  let screenAtLastClick = "";

  addEventListener("pointerdown", (event) => {
    // Beside a resting thumb a browser reports no click, so in a game the touches themselves press the buttons.
    const button = document.body.classList.contains("game") ? buttonUnder(event) : null;
    const isFinger = event.pointerType !== "mouse";
    // Steering cannot wait for the finger to lift.
    const steers = Boolean(button?.classList.contains("steer"));
    isClickSpent = steers || (isFinger && button !== null);
    if (button && steers) pressButton(button, false);
    if (isFinger) fingers.set(event.pointerId, { x: event.x, y: event.y, button: steers ? null : button });
  });

  addEventListener("pointermove", (event) => {
    const start = fingers.get(event.pointerId) ?? event;
    const [x, y] = [event.x - start.x, event.y - start.y];
    if (Math.hypot(x, y) <= SWIPE) return;
    fingers.set(event.pointerId, { x: event.x, y: event.y, button: null });
    if (document.body.dataset.activity !== "playing") return;
    pressKey(Math.abs(x) > Math.abs(y) ? (x > 0 ? "ArrowRight" : "ArrowLeft") : y > 0 ? "ArrowDown" : "ArrowUp");
  });

  addEventListener("pointerup", (event) => {
    const button = fingers.get(event.pointerId)?.button;
    fingers.delete(event.pointerId);
    if (!button?.isConnected) return;
    screenAtLastClick = screenShown();
    pressButton(button, false);
  });
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  const dropMistakenClick = (/** @type {MouseEvent} */ event) => {
    const screen = screenShown();
    const isSecondOnAnotherScreen = event.detail > 1 && screen !== screenAtLastClick;
    if (isSecondOnAnotherScreen || (isClickSpent && event.detail > 0)) event.stopPropagation();
    else screenAtLastClick = screen;
  };
  addEventListener("click", dropMistakenClick, { capture: true });
  addEventListener("click", (event) => {
    const button = buttonUnder(event);
    if (button) pressButton(button, event.detail === 0);
  });
}
