// Joins the arcade, passes messages both ways, and joins again when the connection drops.

import { area, layOut, paint, showText, take, wantedSize } from "./display.js";
import * as input from "./input.js";

const FRAMES_A_REPORT = 4;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 5000];
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const words = /** @type {HTMLElement} */ (document.getElementById("message"));
const codeField = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const button = /** @type {HTMLButtonElement} */ (dialog.querySelector("button"));
const turnNotice = /** @type {HTMLElement} */ (document.getElementById("turn"));

/** The code, name, token and bookmark of this tab. They outlast a reload, and not the tab. */
const tab = sessionStorage;
/** @type {WebSocket} */
let socket;
let retryMs = FIRST_RETRY_MS;
let unreportedFrames = 0;
let isPaintDue = false;

/** @type {input.Send} */
function send(...message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function join() {
  socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
  unreportedFrames = 0;
  socket.onopen = () => {
    const { code = "", name = "", token = "", bookmark = "" } = tab;
    send("join", code, name, token, bookmark, ...wantedSize());
  };
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    tell("Trying to reach the arcade…");
    setTimeout(join, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  };
}

/**
 * @param {import("./display.js").Frame | { token: string, cookie: string } | { copy: string }
 *   | { needsCode: true } | { ending: string }} message
 */
function receive(message) {
  if ("rows" in message) {
    show(message);
  } else if ("token" in message) {
    Object.assign(tab, message);
    const secure = location.protocol === "https:" ? "; Secure" : "";
    const { cookie, token } = message;
    document.cookie = `${cookie}=${token}; Max-Age=${COOKIE_SECONDS}; SameSite=Strict${secure}`;
  } else if ("copy" in message) {
    if (!input.copy(message.copy)) tell(message.copy, "Copy", () => input.copy(message.copy));
  } else if ("needsCode" in message) {
    socket.onclose = null;
    askForCode();
  } else {
    socket.onclose = null;
    for (const key of ["name", "token", "bookmark"]) tab.removeItem(key); // tablets are shared
    tell(message.ending || "Thank you for playing.", "Join again", join);
  }
}

/** @param {import("./display.js").Frame} frame */
function show(frame) {
  if (frame.size) {
    retryMs = FIRST_RETRY_MS;
    if (dialog.open) closeDialog();
  }
  take(frame);
  input.followScreen(frame.moves);
  unreportedFrames++;
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    paint();
    if (unreportedFrames < FRAMES_A_REPORT) return;
    send("seen", unreportedFrames); // without this the server soon stops sending
    unreportedFrames = 0;
  });
}

/** Cover the screen with some words, and perhaps a button.
 * @type {(text: string, label?: string, onPress?: () => void) => void} */
function tell(text, label = "", onPress = () => {}) {
  words.textContent = text;
  showText(text);
  Object.assign(button, { textContent: label, hidden: !label });
  codeField.hidden = true;
  dialog.onsubmit = (event) => {
    event.preventDefault();
    closeDialog();
    onPress();
  };
  if (!dialog.open) dialog.showModal();
  words.focus(); // not the button, which a player who is still flapping would press
}

function closeDialog() {
  dialog.close();
  input.showKeyboard();
}

function askForCode() {
  const question = tab.code ? "That join code is wrong, or it has changed." : "Type the join code.";
  tell(question, "Join", () => {
    tab.code = encodeURIComponent(codeField.value); // as in a link
    join();
  });
  codeField.hidden = false;
  codeField.select();
  codeField.focus();
}

function fitWindow() {
  layOut();
  send("size", ...wantedSize());
  if (turnNotice.clientHeight) send("pause");
}

/** A move to another monitor may change the pixels and leave the window's size alone. */
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = () => {
    fitWindow();
    watchPixelRatio();
  };
}

if (location.hash) {
  tab.code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}
dialog.oncancel = (event) => event.preventDefault();
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => send("pause"));
new ResizeObserver(fitWindow).observe(area);
watchPixelRatio();
input.listenToKeys(send);
input.listenToButtons(send);
input.listenToMouse(send);
input.listenToFingers(send);
input.showKeyboard();
join();
