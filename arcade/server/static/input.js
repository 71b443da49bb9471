// Turns the keyboard, the mouse and fingers into messages for the server.

import { area, cellAt, fingers, moveToCaret } from "./display.js";

/** @typedef {(...message: (string | number | null)[]) => void} Send */

const NAMED_KEY =
  /^(?:Arrow(.+)|(Enter|Tab|Backspace|Delete|Insert|Home|End|Page.+|F[2489])|(Esc)ape)$/;
const BUTTONS = ["left", "middle", "right"];
const LONGEST_TEXT = 1000;
const WHEEL_STEP = 50;
const HOLD_MS = 350;
const [SWIPE_PIXELS, FURTHER_SWIPE_PIXELS] = [20, 70];
/** Phones report Backspace only if there is something to erase. */
const PADDING = " ";

/** All text is typed into this unseen field, so that dead keys and input methods work. */
const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
let sentText = PADDING;
let hasCaret = false;
/** Some phones open their keyboard only during a touch, so the next tap tries again. */
let isKeyboardOwed = false;
let wantsMoves = false;

/** Take note of what the screen on show asks for. @param {boolean} followsMouse */
export function followScreen(followsMouse) {
  wantsMoves = followsMouse;
  if (hasCaret !== moveToCaret(field)) {
    hasCaret = isKeyboardOwed = !hasCaret;
    document.body.classList.toggle("typing", hasCaret);
    showKeyboard();
  }
}

/** Open or close the device's keyboard. A real one works either way. @param {boolean} isWanted */
export function showKeyboard(isWanted = hasCaret) {
  if (fingers.matches) {
    field.inputMode = isWanted ? "text" : "none";
    field.blur();
  }
  field.focus();
  clearField();
}

function isKeyboardOpen() {
  return (visualViewport?.height ?? innerHeight) < 0.85 * innerHeight;
}

function clearField() {
  field.value = sentText = PADDING;
}

/** Copy text, and return whether the browser let us. Plain HTTP has no `navigator.clipboard`.
 * @param {string} text */
export function copy(text) {
  field.value = text;
  field.select();
  const isCopied = document.execCommand("copy");
  clearField();
  return isCopied;
}

/** @param {Send} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.isComposing) return;
    if (event.key === "Tab" && event.shiftKey) return; // the way out to the browser's own controls
    field.focus();
    const name = NAMED_KEY.exec(event.key)?.slice(1).join("").toLowerCase();
    if (
      name &&
      !(event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && name === "insert"))
    ) {
      event.preventDefault();
      clearField();
      send("key", name);
    }
  });

  // Phones and input methods rewrite what they have typed, so send the difference.
  const sendTyped = () => {
    const [before, after] = [[...sentText], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => send("key", "backspace"));
    after.slice(same).forEach((key) => send("key", { " ": "space", "\n": "enter" }[key] ?? key));
    sentText = field.value;
    if (!hasCaret || !sentText) clearField();
  };
  field.addEventListener("compositionend", sendTyped);
  field.addEventListener("input", (event) => {
    const { inputType, isComposing } = /** @type {InputEvent} */ (event);
    if (inputType.startsWith("history")) clearField();
    // With no caret a letter is a move, which cannot be taken back.
    else if (hasCaret || !isComposing) sendTyped();
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    send("paste", event.clipboardData?.getData("text").slice(0, LONGEST_TEXT) ?? "");
  });
}

/** @param {Send} send */
export function listenToButtons(send) {
  const actions = {
    back: () => send("key", "esc"),
    pause: () => send("pause"),
    keyboard: () => showKeyboard(!isKeyboardOpen()),
    enter: () => send("key", "enter"),
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = /** @type {HTMLElement} */ (document.getElementById(id));
    button.onmousedown = (event) => event.preventDefault(); // keeps the focus
    button.onclick = action;
  }
}

/** @param {Send} send */
export function listenToMouse(send) {
  /** @type {Set<string>} */
  const held = new Set();
  let lastCell = "";
  let wheel = 0;
  area.addEventListener("contextmenu", (event) => event.preventDefault());
  area.addEventListener("mousedown", (event) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    event.preventDefault();
    field.focus();
    held.add(button);
    send("mouse", ...cellAt(event), "press", button);
  });
  addEventListener("mouseup", (event) => {
    const button = BUTTONS[event.button];
    if (!held.delete(button)) return;
    event.preventDefault(); // on Linux the middle button would paste
    send("mouse", ...cellAt(event), "release", button);
  });
  addEventListener("mousemove", (event) => {
    const cell = cellAt(event);
    if (!event.buttons) held.clear();
    if (wantsMoves && `${cell}` !== lastCell) send("mouse", ...cell, "move", [...held][0] ?? null);
    lastCell = `${cell}`;
  });
  area.addEventListener("wheel", (event) => {
    if (event.ctrlKey || Math.abs((wheel += event.deltaY)) < WHEEL_STEP) return;
    send("key", wheel < 0 ? "pageup" : "pagedown");
    wheel = 0;
  });
}

/** Report each step of the newest finger's gesture. The server knows what is under it.
 * @param {Send} send */
export function listenToFingers(send) {
  /** @type {Touch | undefined} Where the finger came down, or last swiped. */
  let start;
  let swiped = "";
  let further = 0; // how far it has gone on in the direction last swiped
  let holdTimer = 0;
  /** @param {TouchEvent} event */
  const finger = (event) =>
    [...event.changedTouches].find((each) => each.identifier === start?.identifier);

  area.addEventListener("touchstart", (event) => {
    event.preventDefault(); // or the browser would add clicks and gestures of its own
    [start, swiped] = [event.changedTouches[0], ""];
    const cell = cellAt(start);
    send("touch", ...cell);
    clearTimeout(holdTimer);
    holdTimer = setTimeout(send, HOLD_MS, "hold", ...cell);
  });
  area.addEventListener("touchmove", (event) => {
    const now = finger(event);
    if (!now || !start) return;
    const [across, down] = [now.pageX - start.pageX, now.pageY - start.pageY];
    const sideways = across < 0 ? "left" : "right";
    const way = Math.abs(across) > Math.abs(down) ? sideways : down < 0 ? "up" : "down";
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    [start, further] = [now, way === swiped ? further + Math.hypot(across, down) : Infinity];
    clearTimeout(holdTimer);
    if (further < FURTHER_SWIPE_PIXELS) return;
    [swiped, further] = [way, 0];
    send("swipe", way);
  });
  area.addEventListener("touchcancel", () => clearTimeout(holdTimer));
  area.addEventListener("touchend", (event) => {
    if (!finger(event) || !start || swiped) return;
    clearTimeout(holdTimer);
    send("tap", ...cellAt(start));
    const isOnField = Math.abs(start.pageY - field.offsetTop) < field.offsetHeight;
    if (hasCaret && (isKeyboardOwed || isOnField) && !isKeyboardOpen()) showKeyboard();
    isKeyboardOwed = false;
  });
  visualViewport?.addEventListener("resize", () => (isKeyboardOwed &&= !isKeyboardOpen()));
}
