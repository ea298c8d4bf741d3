// Writes, in the system's fonts, the characters that the game's own lack.

const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true }));

/** @type {(size: number, bold: boolean) => void} */
function chooseFont(size, bold) {
  pen.font = `${bold ? "bold" : "normal"} ${size}px sans-serif`;
}

/** @type {import("./engine.js").Page["measureText"]} */
export function measureText(text, size, bold) {
  chooseFont(size, bold);
  return pen.measureText(text).width;
}

/** @type {import("./engine.js").Page["paintText"]} */
export function paintText(text, size, bold, x, y, width, height) {
  Object.assign(sheet, { width, height }); // which clears it
  chooseFont(size, bold);
  pen.fillStyle = "white";
  pen.fillText(text, x, y);
  const bytes = pen.getImageData(0, 0, width, height).data;
  for (let i = 0; i < bytes.length; i += 4) // the game keeps blue first
    [bytes[i], bytes[i + 2]] = [bytes[i + 2], bytes[i]];
  return bytes;
}
