// Names a network's routers, clear of each other and of the busiest links.
import { addPath } from "./axes.js";
import { INK } from "./colours.js";
import { boxAround, boxesOverlap, crossesBox } from "./geometry.js";
import { addText, fitText, halo, textWidth } from "./text.js";

/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {{name: string, place: number[]}} PlacedRouter */
/**
 * @typedef {object} NetworkPicture
 * @property {PlacedRouter[]} routers The busiest is first.
 * @property {{ends: number[][], width: number}[]} links Those with a load. The busiest is first.
 * @property {number} width
 * @property {number} height
 */

/** No name covers one of so many of the busiest links. */
const CLEAR_LINKS = 5;
/** So many of the busiest routers may have their names far away, at the end of a line. */
const MAIN_ROUTERS = 8;
/** From a router's centre to the edge of its name, in px. */
const NAME_GAPS = [8, 18, 30, 45, 65, 90, 120];
const NAME_ANGLES = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 7, 9, 3, 13, 5, 11].map((at) => (at * Math.PI) / 8);
const NAME_HALF_HEIGHT = 7;
/** Covering a router is as bad as standing so many px further away. */
const ROUTER_COST = 15;
/** The same for each px of a covered link's width. */
const LINK_COST = 6;

/** Where a name could stand. @param {number[]} place @param {number} halfWidth @param {number[]} gaps */
function nameSpots([x, y], halfWidth, gaps) {
  return d3.cross(gaps, NAME_ANGLES, (gap, angle) => {
    const [dx, dy] = d3.pointRadial(angle, 1);
    const edge = [x + gap * dx, y + gap * dy];
    const reach = Math.max(Math.abs(dx), Math.abs(dy));
    const centre = [edge[0] + (halfWidth * dx) / reach, edge[1] + (NAME_HALF_HEIGHT * dy) / reach];
    return { gap, edge, centre, box: boxAround(centre, halfWidth, NAME_HALF_HEIGHT) };
  });
}

/** How much a name would hide. It is infinite where no name may stand. @param {Box} box @param {NetworkPicture} picture */
function hidingCost(box, { routers, links, width, height }) {
  if (box.left < 0 || box.right > width || box.top < 0 || box.bottom > height) {
    return Infinity;
  }
  const ofLinks = d3.sum(links, (link, rank) => {
    const cost = rank < CLEAR_LINKS ? Infinity : LINK_COST * link.width;
    return crossesBox(link.ends, box, link.width / 2 + 1) ? cost : 0;
  });
  return ofLinks + d3.sum(routers, ({ place }) => (crossesBox([place, place], box, 3) ? ROUTER_COST : 0));
}

/** Each router in turn takes the best spot that is left. @param {import("./types.js").Group} group @param {NetworkPicture} picture */
export function addRouterNames(group, picture) {
  const { routers } = picture;
  /** @type {Box[]} */
  const taken = [];
  /** @type {number[][][]} */
  const leaders = [];
  routers.slice(0, routers.length > 50 ? 24 : 50).forEach(({ name, place }, rank) => {
    const text = fitText(name, 120);
    const isMain = rank < MAIN_ROUTERS;
    const spots = nameSpots(
      place,
      (textWidth(text) * 11) / 24 + 2,
      NAME_GAPS.slice(0, isMain ? undefined : 2),
    )
      .filter(
        ({ box, edge }) =>
          !taken.some((other) => boxesOverlap(box, other) || crossesBox([place, edge], other, -2)) &&
          !leaders.some((leader) => crossesBox(leader, box, 0)),
      )
      .map((spot) => ({ ...spot, cost: spot.gap + hidingCost(spot.box, picture) }));
    const best = d3.least(spots, ({ cost }) => cost);
    if (!best || best.cost >= (isMain ? Infinity : 3 * ROUTER_COST)) {
      return;
    }
    taken.push(best.box);
    if (best.gap > NAME_GAPS[0]) {
      leaders.push([place, best.edge]);
      addPath(group, `M${place}L${best.edge}`, { colour: INK, width: 0.6 }).attr("pointer-events", "none");
    }
    const [x, y] = best.centre;
    addText(group, text, x, y + 4, "middle")
      .attr("class", "name")
      .attr("font-size", 11)
      .call(halo);
  });
}
