// Finds places for labels beside round marks, clear of every mark and of each other.
import { boxAround, boxesOverlap, crossesBox, distanceToBox, distanceToSegment } from "./geometry.js";

/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {{xy: [number, number], radius: number}} Disc */
/**
 * @typedef {object} LabelRequest
 * @property {Disc} disc What it names.
 * @property {number} width
 * @property {number} [slot] The slot that it had before, which it keeps while that is free.
 */
/**
 * @typedef {object} LabelPlace
 * @property {number} slot
 * @property {Box} box
 * @property {number[][] | undefined} leader A line to the disc, unless the label is right beside it.
 */

const LABEL_HEIGHT = 12;
const LABEL_MARGIN = 1.5;
/** A label this near to its disc needs no leader. */
const BESIDE_GAP = 2;
const LEADER_GAPS = [9, 20, 34, 52];
/** Directions are hours on a clock's face. */
const STRAIGHT_HOURS = [0, 6, 3, 9];
const SLANTED_HOURS = [1, 11, 5, 7, 2, 10, 4, 8];
/** The places around a disc, best first. */
const SLOTS = [
  ...d3.cross([BESIDE_GAP], STRAIGHT_HOURS),
  ...d3.cross(LEADER_GAPS, [...STRAIGHT_HOURS, ...SLANTED_HOURS]),
].map(([gap, hour]) => ({ gap, direction: d3.pointRadial((hour * Math.PI) / 6, 1) }));

/** @param {LabelRequest} request @param {number} slot */
function slotPlace({ disc: { xy, radius }, width }, slot) {
  const { gap, direction } = SLOTS[slot];
  /** @param {number} distance */
  const along = (distance) => xy.map((start, axis) => start + distance * direction[axis]);
  const touch = along(radius + gap);
  const halves = [width / 2, LABEL_HEIGHT / 2];
  // The box touches that point with the middle of a side, or with a corner.
  const centre = touch.map((each, axis) => each + halves[axis] * Math.sign(Math.round(4 * direction[axis])));
  return { slot, box: boxAround(centre, halves[0], halves[1]), leader: [along(radius), touch] };
}

/** @param {{slot: number}} place */
function hasLeader({ slot }) {
  return SLOTS[slot].gap > BESIDE_GAP;
}

/** Whether no other disc lies under a label's leader or, if it has none, beside it. @param {ReturnType<typeof slotPlace>} place @param {Disc[]} others */
function isUnmistakable(place, others) {
  return others.every(({ xy, radius }) =>
    hasLeader(place)
      ? distanceToSegment(xy, place.leader) >= radius
      : distanceToBox(xy, place.box) >= radius + LABEL_HEIGHT / 2,
  );
}

/** @typedef {{discs: Disc[], boxes: Box[], leaders: number[][][], side: number}} Obstacles */

/** @param {ReturnType<typeof slotPlace>} place @param {Obstacles} obstacles */
function isClearOf({ box, leader }, { discs, boxes, leaders, side }) {
  return (
    Math.min(box.left, box.top) >= 0 &&
    Math.max(box.right, box.bottom) <= side &&
    discs.every(({ xy, radius }) => distanceToBox(xy, box) >= radius + LABEL_MARGIN) &&
    !boxes.some((other) => boxesOverlap(box, other) || crossesBox(leader, other, 0)) &&
    !leaders.some((other) => crossesBox(other, box, 0))
  );
}

/** @param {LabelRequest} request @param {Obstacles} obstacles */
function bestPlace(request, obstacles) {
  const free = [];
  for (const slot of new Set([request.slot ?? 0, ...SLOTS.keys()])) {
    const place = slotPlace(request, slot);
    if (isClearOf(place, obstacles)) {
      if (isUnmistakable(place, obstacles.discs)) {
        return place;
      }
      free.push(place);
    }
  }
  // In a crowd, a leader may have to pass over other marks.
  return free.find(hasLeader) ?? free.at(0);
}

/**
 * Places labels in the order of their requests. One that finds no room gets undefined.
 * @param {LabelRequest[]} requests
 * @param {Disc[]} discs All marks, also those without a label.
 * @param {Box[]} reserved
 * @param {number} side Of the square that the labels must stay in.
 * @returns {(LabelPlace | undefined)[]}
 */
export function placeLabels(requests, discs, reserved, side) {
  const boxes = [...reserved];
  /** @type {number[][][]} */
  const leaders = [];

  return requests.map((request) => {
    const { disc, width } = request;
    const near = discs.filter(
      (other) =>
        other !== disc &&
        Math.hypot(other.xy[0] - disc.xy[0], other.xy[1] - disc.xy[1]) <
          disc.radius + other.radius + Math.max(...LEADER_GAPS) + width + LABEL_HEIGHT,
    );
    const place = bestPlace(request, { discs: near, boxes, leaders, side });
    if (!place) {
      return undefined;
    }
    boxes.push(place.box);
    leaders.push(place.leader);
    return { ...place, leader: hasLeader(place) ? place.leader : undefined };
  });
}
