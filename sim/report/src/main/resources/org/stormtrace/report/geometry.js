// Distances and overlaps in a drawing. A point is [x, y], and a segment is two points.

/** @typedef {Record<"left" | "right" | "top" | "bottom", number>} Box */

/** @param {number[]} centre @param {number} halfWidth @param {number} halfHeight @returns {Box} */
export function boxAround([x, y], halfWidth, halfHeight) {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

/** @param {Box} one @param {Box} other */
export function boxesOverlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Whether a segment comes within a margin of a box. @param {number[][]} segment @param {Box} box @param {number} margin */
export function crossesBox([[x1, y1], [x2, y2]], { left, right, top, bottom }, margin) {
  const [halfWidth, halfHeight] = [(right - left) / 2 + margin, (bottom - top) / 2 + margin];
  const [x, y] = [(x1 + x2 - left - right) / 2, (y1 + y2 - top - bottom) / 2];
  const [dx, dy] = [(x2 - x1) / 2, (y2 - y1) / 2];
  // They meet unless one of three axes separates them: x, y, or the segment's normal.
  return (
    Math.abs(x) <= halfWidth + Math.abs(dx) &&
    Math.abs(y) <= halfHeight + Math.abs(dy) &&
    Math.abs(x * dy - y * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
  );
}

/** @param {number[]} point @param {number[][]} segment Its ends may be the same. */
export function distanceToSegment([x, y], [[x1, y1], [x2, y2]]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
}

/** It is 0 inside the box. @param {number[]} point @param {Box} box */
export function distanceToBox([x, y], { left, right, top, bottom }) {
  return Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
}
