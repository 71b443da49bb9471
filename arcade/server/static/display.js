// Keeps the grid of cells that the server sends, and shows it: as a picture, and as text.

import { drawGlyph, fontFor } from "./glyphs.js";

/** @typedef {import("./glyphs.js").Glyph & { wide: boolean, caret: boolean }} Cell */
/** @typedef {[number, number[], number[]] | [number]} RowChange */
/** @typedef {{ size?: number[], colours?: Record<string, string> }} Setting */
/** @typedef {Setting & { cells: Cell[], rows: RowChange[], moves: boolean }} Frame */

const [LEAST_COLUMNS, LEAST_ROWS] = [80, 24];
const USUAL_CELL_WIDTH = 12; // in CSS pixels, so that the browser's zoom changes it
const TEXT_EVERY_MS = 100; // laying text out costs more than painting it

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
export const area = /** @type {HTMLElement} */ (document.querySelector("main"));
export const fingers = matchMedia("(pointer: coarse)");
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Cell[]} Each distinct cell, by the number that the server has given it. */
let cells = [];
/** @type {Cell[][]} A row is replaced and never changed, so `painted` can share it. */
let grid = [];
/** @type {Cell[][]} */
let painted = [];
/** @type {Record<string, string>} */
let colours = {};
/** The grid's corner and the size of a cell, in the device's pixels. */
let [left, top, cellWidth, cellHeight] = [0, 0, 1, 2];
let textTimer = 0;

function areaInPixels() {
  return [area.clientWidth, area.clientHeight].map((side) => Math.round(side * devicePixelRatio));
}

/** Return the columns and rows that fill the window. Fingers get the largest cells that fit. */
export function wantedSize() {
  const [width, height] = areaInPixels();
  const usual = fingers.matches ? Infinity : USUAL_CELL_WIDTH * devicePixelRatio;
  const fitting = Math.min(usual, width / LEAST_COLUMNS, height / LEAST_ROWS / 2);
  const across = Math.max(1, Math.floor(fitting));
  return [Math.floor(width / across), Math.floor(height / across / 2)];
}

/** Fit the grid to the window, with every edge on a pixel of the device. */
export function layOut() {
  if (!grid.length) return;
  const [width, height] = areaInPixels();
  const [columns, rows] = [grid[0].length, grid.length];
  cellWidth = Math.max(1, Math.floor(Math.min(width / columns, height / rows / 2)));
  cellHeight = 2 * cellWidth;
  [left, top] = [(width - columns * cellWidth) >> 1, (height - rows * cellHeight) >> 1];
  Object.assign(canvas, { width, height });
  place(canvas, 0, 0, width, height);
  place(screen, left, top, columns * cellWidth, rows * cellHeight);
  screen.style.font = fontFor(cellHeight / devicePixelRatio);
  screen.style.lineHeight = `${cellHeight / devicePixelRatio}px`;
  for (const name in colours)
    document.documentElement.style.setProperty(`--${name}`, colours[name]);
  pen.fillStyle = colours.paper;
  pen.fillRect(0, 0, width, height);
  painted = [];
  paint();
}

/** @type {(element: HTMLElement, ...pixels: number[]) => void} */
function place(element, ...pixels) {
  const [left, top, width, height] = pixels.map((each) => `${each / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** Change the grid. A frame with a size starts afresh. @param {Frame} frame */
export function take(frame) {
  if (frame.size) {
    const [columns, rows] = frame.size;
    [cells, grid, colours] = [[], Array(rows).fill(Array(columns)), frame.colours ?? {}];
  }
  cells.push(...frame.cells);
  for (const [y, columns = [], numbers = []] of frame.rows) {
    grid[y] = columns.length ? [...grid[y]] : grid[y - 1];
    numbers.forEach((number, at) => (grid[y][columns[at]] = cells[number]));
  }
  if (frame.size) layOut();
  textTimer ||= setTimeout(writeText, TEXT_EVERY_MS);
}

function writeText() {
  const lines = grid.map((row) => row.map((cell) => cell.glyph).join(""));
  showText(lines.map((line) => line.trimEnd()).join("\n"));
}

/** Make this the screen's text, until the next frame. @param {string} text */
export function showText(text) {
  clearTimeout(textTimer);
  textTimer = 0;
  screen.textContent = text;
}

/** Paint the cells that have changed. */
export function paint() {
  grid.forEach((row, y) => {
    if (row === painted[y]) return;
    for (let x = 0; x < row.length; x++) {
      const cell = row[x];
      // Either half of a wide glyph may have been covered, and then the other is blank.
      const isWhole = cell.wide && row[x + 1]?.glyph === "";
      if (cell === painted[y]?.[x] && !cell.wide && cell.glyph) continue;
      const shown = cell.wide && !isWhole ? { ...cell, glyph: "" } : cell;
      const width = isWhole ? 2 * cellWidth : cellWidth;
      drawGlyph(pen, shown, left + x * cellWidth, top + y * cellHeight, width, cellHeight);
      if (isWhole) x++;
    }
  });
  painted = [...grid];
}

/** Move an element to the text caret, and return whether there is one.
 * @param {HTMLElement} element */
export function moveToCaret(element) {
  const y = grid.findIndex((row) => row.some((cell) => cell.caret));
  if (y < 0) return false;
  const x = grid[y].findIndex((cell) => cell.caret);
  place(element, left + x * cellWidth, top + y * cellHeight, cellWidth, 2 * cellHeight);
  return true;
}

/** Return the column and row under the mouse or a finger. @param {MouseEvent | Touch} point */
export function cellAt({ pageX, pageY }) {
  const [x, y] = [pageX * devicePixelRatio - left, pageY * devicePixelRatio - top];
  return [Math.floor(x / cellWidth), Math.floor(y / cellHeight)];
}
