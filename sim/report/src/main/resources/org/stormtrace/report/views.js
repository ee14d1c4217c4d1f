// The squares of the map that the replay can show.

/** @typedef {import("./battle.js").Battle} Battle */
/**
 * @typedef {object} ReplayView
 * @property {string} key
 * @property {string} label
 * @property {boolean} isClose A close view has large markers and short trails, and numbers every player.
 * @property {number} speed At which it plays, unless the reader has chosen a speed.
 * @property {(battle: Battle, timeS: number) => number[]} square Its centre and its side, in metres.
 */

/** From its middle, this square holds the longest fight of the default range. */
const WIDE_SIDE_M = 560;
/** The fight view shows at least this far around the player. */
const LEAST_REACH_M = 12;
/** The fight view takes in the fights of teammates this near, and bystanders up to this far. */
const BYSTANDER_REACH_M = 60;
/** The fight view widens this long before it has to, and takes about as long to do so. */
const ZOOM_S = 2;

/** How far from a player those are who matter to it in one second. @param {Battle} battle @param {number} player @param {number} second */
function reachM(battle, player, second) {
  if (battle.mode(player, second) !== "ground") {
    return WIDE_SIDE_M / 4;
  }
  /** @param {number} other */
  const distanceM = (other) => battle.distanceM(player, other, second);
  const isNews = battle.lastEvent(player, second)?.timeS === second;
  const attacker = isNews ? battle.attacker(player, second) : undefined;
  const involved = battle
    .fightsAt(second)
    .map((fight) => [fight.player, fight.opponent])
    .filter((pair) =>
      pair.some((each) => battle.areMates(each, player) && distanceM(each) <= BYSTANDER_REACH_M),
    )
    .flat()
    .concat(attacker ?? []);
  const standing = battle.living(second).filter((each) => each !== player && !battle.knockdown(each, second));
  // While a player is down, and just after, its nearest teammate matters. Otherwise its nearest opponent does.
  const needsMate = Boolean(battle.knockdown(player, second) ?? battle.recentEvent(player, second));
  const awaited = standing.filter((other) => battle.areMates(player, other) === needsMate);
  const awaitedM = involved.length ? 0 : Math.min(BYSTANDER_REACH_M, d3.min(awaited, distanceM) ?? 0);
  return Math.max(LEAST_REACH_M, awaitedM, ...involved.map(distanceM));
}

/**
 * A moving mean of the moving maximum of the reach. It changes smoothly, and is never too small.
 * @param {Battle} battle
 * @param {number} timeS
 */
function fightSideM(battle, timeS) {
  const player = battle.followed(timeS);
  const firstS = Math.floor(timeS) + 1 - 2 * ZOOM_S;
  const reachesM = d3.range(4 * ZOOM_S).map((step) => reachM(battle, player, Math.max(0, firstS + step)));
  const meanM = d3.sum(d3.range(ZOOM_S, 3 * ZOOM_S), (step) => {
    const weight = (ZOOM_S - Math.abs(firstS + step - timeS)) / ZOOM_S ** 2;
    return weight * Math.max(...reachesM.slice(step - ZOOM_S, step + ZOOM_S + 1));
  });
  // The margin is for the labels.
  return 2.5 * meanM;
}

/** @param {(battle: Battle, timeS: number) => number} sideM @returns {ReplayView["square"]} */
function aroundFollowed(sideM) {
  return (battle, timeS) => [...battle.position(battle.followed(timeS), timeS), sideM(battle, timeS)];
}

/** @type {ReplayView["square"]} */
function aroundStorm(battle, timeS) {
  const { x_m, y_m, radius_m } = battle.storm(timeS)?.edge ?? { x_m: 0, y_m: 0, radius_m: Infinity };
  return [x_m, y_m, Math.max(battle.match.map.width_m / 20, 2.6 * radius_m)];
}

/** @type {ReplayView} */
export const FIGHT_VIEW = {
  key: "fight",
  label: "Fight",
  isClose: true,
  speed: 1,
  square: aroundFollowed(fightSideM),
};

/** @type {ReplayView[]} */
export const VIEWS = [
  { key: "map", label: "Map", isClose: false, speed: 20, square: () => [0, 0, Infinity] },
  { key: "storm", label: "Storm", isClose: false, speed: 20, square: aroundStorm },
  { key: "player", label: "Player", isClose: false, speed: 5, square: aroundFollowed(() => WIDE_SIDE_M) },
  FIGHT_VIEW,
  ...[120, 30].map((sideM) => ({
    key: `${sideM}m`,
    label: `${sideM} m`,
    isClose: true,
    speed: 1,
    square: aroundFollowed(() => sideM),
  })),
];
