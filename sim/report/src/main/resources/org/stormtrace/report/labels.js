// The players' numbers in the replay, with a word for what has just happened to them.
import { addPath } from "./axes.js";
import { placeLabels } from "./placement.js";
import { addText, halo, textWidth } from "./text.js";

/** @typedef {import("./marks.js").Scene} Scene */
/** @typedef {import("./marks.js").Marker} Marker */
/** @typedef {import("./placement.js").LabelPlace & {player: number}} PlayerLabel */

/** More could not be read, and would slow the replay of a large match. */
const MOST_LABELS = 60;
const LEADER = { colour: "#565e68", width: 0.8 };
/** Bold text is at most this much wider. */
const BOLD_WIDTH = 1.1;

/** The markers that get a label, in the order of their claim to the room. @param {Scene} scene @param {Marker[]} markers */
function markersToLabel({ battle, timeS, side, isClose }, markers) {
  const followed = battle.followed(timeS);
  const foes = [...battle.opponents(followed, timeS), battle.attacker(followed, timeS)];
  const fighters = new Set(battle.fightsAt(timeS).flatMap(({ player, opponent }) => [player, opponent]));
  /** @type {((player: number) => unknown)[]} */
  const claims = [
    (player) => player === followed,
    (player) => foes.includes(player),
    (player) => isClose && battle.areMates(player, followed),
    (player) => fighters.has(player),
    (player) => isClose && battle.isAlive(player, timeS) && stateWord(battle, player, timeS),
    (player) => isClose && battle.isAlive(player, timeS),
    () => isClose,
  ];
  const ranked = markers
    .filter(({ xy }) => xy.every((px) => px >= 0 && px <= side))
    .map((marker) => ({ marker, rank: claims.findIndex((claim) => claim(marker.player)) }))
    .filter(({ rank }) => rank >= 0);
  return d3
    .sort(
      ranked,
      ({ rank }) => rank,
      ({ marker }) => marker.player,
    )
    .slice(0, MOST_LABELS)
    .map(({ marker }) => marker);
}

/** @param {import("./battle.js").Battle} battle @param {number} player @param {number} timeS */
function stateWord(battle, player, timeS) {
  if (!battle.isAlive(player, timeS)) {
    return "out";
  }
  if (battle.knockdown(player, timeS)) {
    return "down";
  }
  return battle.recentEvent(player, timeS)?.kind === "revival" ? "revived" : "";
}

/** As in "7 T1 down". Only a close view has room for the opponents' teams. @param {Scene} scene @param {number} player */
function labelText({ battle, timeS, isClose }, player) {
  const followed = battle.followed(timeS);
  const showsTeam = isClose && battle.hasTeams && !battle.areMates(player, followed);
  const name = [String(player), showsTeam && `T${battle.team(player)}`, stateWord(battle, player, timeS)];
  const leavers = player === followed ? battle.leavers(player, timeS).length : 0;
  const loss = leavers > 0 && `(lost ${leavers === 1 ? "a spectator" : `${leavers} spectators`})`;
  return [...name, loss].filter(Boolean).join(" ");
}

/**
 * Labels the fighters and, in a close view, everyone for whom there is room. The followed team is in bold.
 * @param {Scene} scene
 * @param {Marker[]} markers
 * @param {import("./geometry.js").Box[]} reserved
 * @param {PlayerLabel[]} earlier Labels that stay where they are, if they can.
 * @returns {PlayerLabel[]}
 */
export function addLabels(scene, markers, reserved, earlier) {
  const { layer, battle, timeS, side } = scene;
  const followed = battle.followed(timeS);
  const requests = markersToLabel(scene, markers).map((disc) => {
    const text = labelText(scene, disc.player);
    const isBold = battle.areMates(disc.player, followed);
    const slot = earlier.find(({ player }) => player === disc.player)?.slot;
    return { disc, text, isBold, slot, width: textWidth(text) * (isBold ? BOLD_WIDTH : 1) + 4 };
  });
  return placeLabels(requests, markers, reserved, side).flatMap((place, index) => {
    if (!place) {
      return [];
    }
    const { disc, text, isBold } = requests[index];
    const { box, leader } = place;
    if (leader) {
      addPath(layer, `M${leader.join("L")}`, LEADER);
    }
    addText(layer, text, (box.left + box.right) / 2, box.bottom - 2, "middle")
      .attr("class", "name")
      .attr("font-weight", isBold ? "bold" : null)
      .call(halo);
    return [{ ...place, player: disc.player }];
  });
}
