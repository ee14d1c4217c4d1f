// Saves figures and their data as files.

const PNG_SCALE = 3;
/** A sweep of many points would pass the limit of a canvas in Firefox. */
const MAX_PNG_HEIGHT = 32_000;

/** @param {string} text */
export function decodeBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {string} name @param {Blob} content */
function save(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {import("./types.js").Rows} rows */
export function saveCsv(name, rows) {
  // A spreadsheet would run such text as a formula.
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(/^\s*[=+@-]/, "'$&") : String(cell ?? ""))),
  );
  save(`${name}.csv`, new Blob([`${d3.csvFormatRows(cells)}\n`], { type: "text/csv" }));
}

/** @param {SVGSVGElement} svg */
function svgText(svg) {
  // XML has no way to write most control characters, which a user's names may hold.
  return new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, " ");
}

/** @param {string} name @param {SVGSVGElement} svg */
export function saveSvg(name, svg) {
  save(`${name}.svg`, new Blob([svgText(svg)], { type: "image/svg+xml" }));
}

/** @param {string} name @param {SVGSVGElement} svg */
export async function savePng(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(svg))}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_HEIGHT / image.height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: scale * image.width,
    height: scale * image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Not toBlob, with which Chromium may wait seconds for idle time.
  const bytes = decodeBase64(canvas.toDataURL().split(",")[1]);
  save(`${name}.png`, new Blob([bytes], { type: "image/png" }));
}
