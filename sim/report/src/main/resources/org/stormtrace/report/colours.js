// The colours and dashes of lines, and those that each scheme keeps.

export const INK = "#1b1f24";
// Okabe and Ito's colours, then Tol's. Dashes tell the lines apart in grey too.
export const COLOURS = [
  ...["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666"],
  ...["#882255", "#999933", "#332288", "#117733", "#aa4499", "#44aa99", "#cc6677", "#661100"],
];
const DASHES = ["", "7 2", "2 2", "9 2 2 2", "4 4", "12 3"];

/** @param {number} index */
export function lineStyle(index) {
  return { colour: COLOURS[index % COLOURS.length], dash: DASHES[index % DASHES.length] };
}

/**
 * It depends on the name alone, so it is the same whichever other schemes ran.
 * @param {string} scheme
 * @param {string[]} builtInSchemes
 */
export function schemeStyle(scheme, builtInSchemes) {
  if (builtInSchemes.includes(scheme)) {
    return lineStyle(builtInSchemes.indexOf(scheme));
  }
  // Names that differ only in their last digit, as variants of a plug-in do, get neighbouring colours.
  const hash = [...scheme].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 0);
  const spare = COLOURS.slice(builtInSchemes.length);
  return { colour: spare[hash % spare.length], dash: lineStyle(hash).dash };
}

/** A colour that lets some of what it covers through. @param {string} colour @param {number} opacity */
export function translucent(colour, opacity) {
  return d3.rgb(colour).copy({ opacity }).formatRgb();
}
