// Places a network's routers: on a map if most have coordinates, else in rings around the server.

/** @typedef {import("./types.js").Network} Network */

/** @param {Network} network @returns {[number, number][]} */
function inRings({ routers }) {
  /** @type {d3.StratifyOperator<number>} */
  const stratify = d3.stratify();
  const root = stratify
    .id(String)
    .parentId((index) => (routers[index].parent < 0 ? null : String(routers[index].parent)))(
    d3.range(routers.length),
  );
  /** @type {d3.TreeLayout<number>} */
  const tree = d3.tree();
  tree.size([2 * Math.PI, 1]).separation((a, b) => (a.parent === b.parent ? 1 : 1.5) / a.depth);
  return d3.sort(tree(root).descendants(), (node) => node.data).map((node) => d3.pointRadial(node.x, node.y));
}

/** @param {Network} network @returns {[number, number][]} */
function onMap({ routers, links }) {
  const shrink = Math.cos(((d3.mean(routers, (router) => router.latitude) ?? 0) * Math.PI) / 180);
  const known = routers.map(({ latitude, longitude }) =>
    latitude === null || longitude === null ? undefined : [shrink * longitude, -latitude],
  );
  const offset = (d3.deviation(known, (place) => place?.[0]) || 1) / 4;
  return known.map((place, index) => {
    if (place) {
      return [place[0], place[1]];
    }
    // Without coordinates, a router goes beside its neighbours, each at another angle.
    const neighbours = links
      .filter(({ a, b }) => a === index || b === index)
      .map(({ a, b }) => known[a + b - index]);
    const near = neighbours.some(Boolean) ? neighbours : known;
    const [dx, dy] = d3.pointRadial(2.4 * index, offset);
    return [(d3.mean(near, (each) => each?.[0]) ?? 0) + dx, (d3.mean(near, (each) => each?.[1]) ?? 0) + dy];
  });
}

/** Positions that fit a width, and the height that they take. @param {Network} network @param {number} width */
export function layOut(network, width) {
  const margin = 26;
  const located = network.routers.filter((router) => router.latitude !== null && router.longitude !== null);
  const places = located.length >= 0.75 * network.routers.length ? onMap(network) : inRings(network);
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [0, 1].map((axis) =>
    d3.extent(places, (place) => place[axis]),
  );
  const scale = (width - 2 * margin) / (Math.max(right - left, bottom - top) || 1);
  return {
    height: scale * (bottom - top) + 2 * margin,
    places: places.map(([x, y]) => [
      width / 2 + scale * (x - (left + right) / 2),
      margin + scale * (y - top),
    ]),
  };
}
