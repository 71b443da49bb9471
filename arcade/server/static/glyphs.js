// Draws one glyph. Blocks and lines are drawn as shapes, because a font leaves seams between them.

/** @typedef {{ glyph: string, ink: string, paper: string, bold: boolean }} Glyph */
/** @typedef {CanvasRenderingContext2D} Pen */

const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
const [LIGHT, HEAVY, DOUBLE] = [1, 2, 3];

/** Each glyph's arms to the left, top, right and bottom: none, light, heavy or double. */
const LINES = table(`
  ─1010 ━2020 │0101 ┃0202 ┌0011 ┍0021 ┎0012 ┏0022 ┐1001 ┑2001 ┒1002 ┓2002 └0110 ┕0120 ┖0210
  ┗0220 ┘1100 ┙2100 ┚1200 ┛2200 ├0111 ┝0121 ┞0211 ┟0112 ┠0212 ┡0221 ┢0122 ┣0222 ┤1101 ┥2101
  ┦1201 ┧1102 ┨1202 ┩2201 ┪2102 ┫2202 ┬1011 ┭2011 ┮1021 ┯2021 ┰1012 ┱2012 ┲1022 ┳2022 ┴1110
  ┵2110 ┶1120 ┷2120 ┸1210 ┹2210 ┺1220 ┻2220 ┼1111 ┽2111 ┾1121 ┿2121 ╀1211 ╁1112 ╂1212 ╃2211
  ╄1221 ╅2112 ╆1122 ╇2221 ╈2122 ╉2212 ╊1222 ╋2222 ═3030 ║0303 ╒0031 ╓0013 ╔0033 ╕3001 ╖1003
  ╗3003 ╘0130 ╙0310 ╚0330 ╛3100 ╜1300 ╝3300 ╞0131 ╟0313 ╠0333 ╡3101 ╢1303 ╣3303 ╤3031 ╥1013
  ╦3033 ╧3130 ╨1310 ╩3330 ╪3131 ╫1313 ╬3333 ╭0011 ╮1001 ╯1100 ╰0110 ╴1000 ╵0100 ╶0010 ╷0001
  ╸2000 ╹0200 ╺0020 ╻0002 ╼1020 ╽0102 ╾2010 ╿0201`);

/** Each glyph's rectangles: the left, top, right and bottom of each, in eighths of a cell. */
const BLOCKS = table(`
  ▀0084 ▁0788 ▂0688 ▃0588 ▄0488 ▅0388 ▆0288 ▇0188 █0088 ▉0078 ▊0068 ▋0058 ▌0048 ▍0038 ▎0028
  ▏0018 ▐4088 ░0088 ▒0088 ▓0088 ▔0081 ▕7088 ▖0448 ▗4488 ▘0044 ▝4084
  ▙00480488 ▚00444488 ▛00840048 ▜00844088 ▞40840448 ▟40880488`);

/** @param {string} text */
function table(text) {
  const entries = text.trim().split(/\s+/);
  return new Map(entries.map(([glyph, ...digits]) => [glyph, digits.map(Number)]));
}

/** Return the font whose letters fill cells of this height. @param {number} height */
export function fontFor(height) {
  return `${0.82 * height}px ${FONTS}`;
}

/**
 * Fill a box with a glyph. All measures are whole pixels of the device.
 * @type {(pen: Pen, glyph: Glyph, x: number, y: number, width: number, height: number) => void}
 */
export function drawGlyph(pen, { glyph, ink, paper, bold }, x, y, width, height) {
  pen.fillStyle = paper;
  pen.fillRect(x, y, width, height);
  if (glyph === " " || glyph === "") return;
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = pen.strokeStyle = ink;
  const rectangles = BLOCKS.get(glyph);
  const arms = LINES.get(glyph);
  if (rectangles) {
    pen.globalAlpha = ("░▒▓".indexOf(glyph) + 1) / 4 || 1;
    drawBlock(pen, rectangles, width, height);
  } else if (arms && "╭╮╯╰".includes(glyph)) {
    drawCorner(pen, arms, width, height);
  } else if (arms) {
    drawLines(pen, arms, paper, width, height);
  } else {
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip(); // or it would leave traces in cells that are not painted again
    pen.font = (bold ? "bold " : "") + fontFor(height);
    pen.textAlign = "center";
    pen.fillText(glyph, width / 2, Math.round(0.77 * height), width);
  }
  pen.restore();
}

/** @type {(pen: Pen, rectangles: number[], width: number, height: number) => void} */
function drawBlock(pen, rectangles, width, height) {
  const edges = rectangles.map((eighths, at) =>
    Math.round((eighths * (at % 2 ? height : width)) / 8),
  );
  for (let at = 0; at < edges.length; at += 4) {
    const [left, top, right, bottom] = edges.slice(at);
    pen.fillRect(left, top, right - left, bottom - top);
  }
}

/** Return how thick a light line is, and its left and top edges where it crosses the middle.
 * @type {(width: number, height: number) => number[]} */
function lightLine(width, height) {
  const thickness = Math.max(1, Math.round(width / 8));
  return [thickness, (width - thickness) >> 1, (height - thickness) >> 1];
}

/** @type {(pen: Pen, arms: number[], paper: string, width: number, height: number) => void} */
function drawLines(pen, arms, paper, width, height) {
  const [thickness, x, y] = lightLine(width, height);
  /** @type {(weight: number, margin: number) => void} */
  const drawArms = (weight, margin) => {
    const [left, top, across] = [x - margin, y - margin, thickness + 2 * margin];
    if (arms[0] === weight) pen.fillRect(0, top, left + across, across);
    if (arms[1] === weight) pen.fillRect(left, 0, across, top + across);
    if (arms[2] === weight) pen.fillRect(left, top, width - left, across);
    if (arms[3] === weight) pen.fillRect(left, top, across, height - top);
  };
  drawArms(LIGHT, 0);
  drawArms(HEAVY, Math.ceil(thickness / 2));
  drawArms(DOUBLE, thickness);
  pen.fillStyle = paper; // a double line is a broad one with its middle taken out
  drawArms(DOUBLE, 0);
}

/** @type {(pen: Pen, arms: number[], width: number, height: number) => void} */
function drawCorner(pen, [left, top], width, height) {
  const [thickness, ...edges] = lightLine(width, height);
  const [x, y] = edges.map((edge) => edge + thickness / 2);
  pen.lineWidth = thickness;
  pen.beginPath();
  pen.moveTo(left ? 0 : width, y);
  pen.arcTo(x, y, x, top ? 0 : height, Math.min(x, width - x));
  pen.lineTo(x, top ? 0 : height);
  pen.stroke();
}
