// The match from above.
import { addLegend, addPath, BOX, circlePath } from "./axes.js";
import { INK, translucent } from "./colours.js";
import { addFigure, showValues } from "./figure.js";
import { distanceToBox } from "./geometry.js";
import { addIsland, ISLAND_KEYS, ISLAND_LINE_PX } from "./island.js";
import { addLabels } from "./labels.js";
import { addMarks, CROSS_S, markKeys, markSizes, STORM_COLOUR } from "./marks.js";
import { addText, halo, NO_VALUE, textWidth } from "./text.js";

/** @typedef {import("./marks.js").Scene} Scene */

const STORM = { colour: STORM_COLOUR, fill: translucent(STORM_COLOUR, 0.22) };
const NEXT_EYE = { colour: INK, dash: "5 3" };
const GROUND_KEYS = [
  { label: "storm", shape: BOX, ...STORM },
  { label: "next eye", ...NEXT_EYE },
  ...ISLAND_KEYS,
];
const VEIL = { colour: "none", fill: translucent("white", 0.72) };
const GROUND_GRID = { colour: translucent(INK, 0.1), width: 1 };

/** The counts below the map. @param {import("./battle.js").Battle} battle @param {number} second */
function replayValues(battle, second) {
  const { alive, fights, knockdowns } = battle.match;
  const living = battle.living(second);
  const eye = battle.storm(second)?.eye;
  return [
    ["Players alive", alive[second]],
    ["Spectators", d3.sum(battle.spectators(second))],
    ["Storm eye", eye?.number ?? NO_VALUE],
    battle.hasTeams && ["Teams alive", new Set(living.map((player) => battle.team(player))).size],
    fights.length > 0 && ["Fights", battle.fightsAt(second).length],
    knockdowns.length > 0 && [
      "Players down",
      living.filter((player) => battle.knockdown(player, second)).length,
    ],
  ]
    .filter((item) => item !== false)
    .map((item) => item.map(String));
}

/** @param {import("./battle.js").Battle} battle @param {boolean} isClose */
function replayNote({ hasTeams }, isClose) {
  const teams = hasTeams && isClose ? '"7 T1" is player 7 of team 1. ' : "";
  return `${teams}Trails are ${markSizes(isClose).trailS} s long, and eliminations show for ${CROSS_S} s.`;
}

/**
 * Pales the island under a close view, and adds a grid by which to see that the view moves.
 * @param {Scene} scene
 * @param {number} stepPx
 */
function addCloseGround({ layer, side, at }, stepPx) {
  const [xs, ys] = at([0, 0]).map((origin) => d3.range(origin % stepPx, side, stepPx));
  addPath(layer, `M0,0H${side}V${side}H0z`, VEIL);
  addPath(
    layer,
    [...xs.map((x) => `M${x},0V${side}`), ...ys.map((y) => `M0,${y}H${side}`)].join(""),
    GROUND_GRID,
  );
}

/** @param {Scene} scene @param {number} scale Pixels to a metre. */
function addStorm({ layer, battle, timeS, side, at }, scale) {
  const storm = battle.storm(timeS);
  if (storm) {
    const [edge, eye] = [storm.edge, storm.eye].map((each) =>
      circlePath(...at([each.x_m, each.y_m]), scale * each.radius_m),
    );
    addPath(layer, `M-9,-9H${side + 9}V${side + 9}H-9z${edge}`, STORM).attr("fill-rule", "evenodd");
    addPath(layer, eye, NEXT_EYE).attr("class", "eye");
  }
}

/** Gives the boxes that the time and the scale bar take. @param {Scene} scene @param {number} barM @param {number} barPx */
function addTimeAndScale({ layer, timeS, side }, barM, barPx) {
  const [time, length] = [`${Math.floor(timeS)} s`, `${barM} m`];
  addPath(layer, `M10,${side - 10}h${barPx}`, { colour: INK, width: 2 });
  addText(layer, length, 10, side - 16).call(halo);
  addText(layer, time, 10, 20).call(halo);
  return [
    { left: 0, right: 14 + textWidth(time), top: 0, bottom: 24 },
    { left: 0, right: 14 + Math.max(barPx, textWidth(length)), top: side - 28, bottom: side },
  ];
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {import("./battle.js").Battle} battle
 * @param {import("./types.js").Subject} subject
 * @param {import("./choice.js").Choice<import("./views.js").ReplayView>} view
 * @param {(player: number) => void} onSelect
 */
export function addReplay(parent, clock, battle, subject, view, onSelect) {
  const { map } = battle.match;

  /** The square that is shown: its corner and side. */
  function shown() {
    const [xM, yM, wantedM] = view.value.square(battle, clock.timeS);
    const sideM = Math.min(map.width_m, wantedM);
    /** @param {number} centreM */
    const corner = (centreM) => Math.max(0, Math.min(map.width_m - sideM, centreM - sideM / 2));
    return [corner(xM), corner(yM), sideM];
  }

  /**
   * @param {import("./types.js").Group} land
   * @param {import("./types.js").Group} layer
   * @param {number} side
   * @param {import("./labels.js").PlayerLabel[]} earlierLabels
   */
  function paint(land, layer, side, earlierLabels) {
    const [leftM, topM, sideM] = shown();
    const scale = side / sideM;
    /** @param {number[]} metres @returns {[number, number]} */
    const at = ([xM, yM]) => [scale * (xM - leftM), scale * (yM - topM)];
    land
      .attr("transform", `scale(${scale}) translate(${-leftM},${-topM})`)
      .attr("stroke-width", ISLAND_LINE_PX / scale);
    layer.selectChildren().remove();
    const scene = { layer, battle, timeS: clock.timeS, side, at, isClose: view.value.isClose };
    const barM = d3.tickStep(0, sideM, 6);
    if (scene.isClose) {
      addCloseGround(scene, scale * barM);
    }
    addStorm(scene, scale);
    const markers = addMarks(scene);
    const reserved = addTimeAndScale(scene, barM, scale * barM);
    return { markers, labels: addLabels(scene, markers, reserved, earlierLabels) };
  }

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, side, live) {
    // Not an inner svg element, which Inkscape does not clip.
    const clip = `square-${side}`;
    group.append("clipPath").attr("id", clip).append("rect").attr("width", side).attr("height", side);
    const scene = group.append("g").attr("clip-path", `url(#${clip})`);
    const land = scene.append("g").call(addIsland, map);
    const layer = scene.append("g").attr("pointer-events", "none");
    let painted = paint(land, layer, side, []);
    if (live) {
      clock.watch("replay", () => {
        // Labels keep their places while the replay plays. A whole second always looks the same.
        painted = paint(land, layer, side, clock.timeS === clock.second ? [] : painted.labels);
        showValues(figure.readout, replayValues(battle, clock.second));
      });
      scene.attr("cursor", "pointer").on("click", (event) => {
        const [x, y] = d3.pointer(event);
        const label = painted.labels.find(({ box }) => distanceToBox([x, y], box) === 0);
        const living = painted.markers.filter(({ player }) => battle.isAlive(player, clock.timeS));
        const nearest = d3.least(living, ({ xy }) => Math.hypot(xy[0] - x, xy[1] - y));
        onSelect((label ?? nearest)?.player ?? battle.selected);
      });
    }
    const legend = group.append("g").attr("transform", `translate(0,${side + 4})`);
    return side + addLegend(legend, [...markKeys(battle, view.value.isClose), ...GROUND_KEYS], side);
  }

  function rows() {
    const spectators = battle.spectators(clock.second);
    return [
      ["time_s", "player", "x_m", "y_m", "mode", "spectators", "team", "fights", "knocked"],
      ...battle
        .living(clock.second)
        .map((player) => [
          clock.second,
          player,
          ...battle.position(player, clock.second),
          battle.mode(player, clock.second),
          spectators[player],
          battle.team(player),
          battle.opponents(player, clock.second).length,
          battle.knockdown(player, clock.second) ? 1 : 0,
        ]),
    ];
  }

  const figure = addFigure(parent, {
    id: "replay",
    choices: [view],
    describe: () => ({
      title: "Replay",
      subject: `${subject.subject}, at ${clock.second} s, with player ${battle.selected} selected`,
      note: replayNote(battle, view.value.isClose),
      conditions: subject.conditions,
      file: [
        "replay",
        `${view.value.key}-view`,
        `at-${clock.second}s`,
        `player-${battle.selected}`,
        ...subject.file,
      ],
    }),
    hint: "Click a player to select it.",
    draw,
    rows,
  });
  return figure;
}
