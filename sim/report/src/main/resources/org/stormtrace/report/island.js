// The replay's backdrop: sea, island, heat and points of interest, in metres.
import { addPath, BOX } from "./axes.js";
import { translucent } from "./colours.js";

const HEAT = "#e69f00";
export const ISLAND_LINE_PX = 0.9;
const PLACE = { colour: "#7a5200", width: ISLAND_LINE_PX };
const SEA = "#dcebf5";
export const ISLAND_KEYS = [
  { label: "popular", shape: BOX, colour: "none", fill: translucent(HEAT, 0.63) },
  { label: "point of interest", shape: BOX, ...PLACE },
];

/** @param {number[][]} rings Each is x, y, x, y and so on. */
function ringsPath(rings) {
  return rings.map((ring) => `M${ring.join(" ")}z`).join("");
}

/** @param {number[][]} percent By row and column. */
function heatPicture(percent) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: percent.length,
    height: percent.length,
  });
  const { r, g, b } = d3.rgb(HEAT);
  const pixels = Uint8ClampedArray.from(percent.flat().flatMap((heat) => [r, g, b, 1.7 * heat]));
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, percent.length), 0, 0);
  return canvas.toDataURL();
}

/** Its lines take their width from the group, which knows the scale. @param {import("./types.js").Group} group @param {import("./types.js").Match["map"]} map */
export function addIsland(group, map) {
  const square = `M-99,-99H${2 * map.width_m}V${2 * map.width_m}H-99z`;
  addPath(group, square, { colour: "none", fill: "#fcfbf7" });
  group
    .append("image")
    // Inkscape 1.2 knows no plain href.
    .attr("xlink:href", heatPicture(map.heat))
    .attr("width", map.width_m)
    .attr("height", map.width_m);
  // The sea goes on top, since coarse heat cells reach beyond the coast.
  addPath(group, square + ringsPath(map.island), { colour: "#8b98a3", fill: SEA });
  addPath(group, ringsPath(map.places), PLACE);
  group.selectAll("path").attr("fill-rule", "evenodd").attr("stroke-width", null);
}
