// The match from above.
import { addLegend, addPath, BOX, circlePath } from "./axes.js";
import { Choice } from "./choice.js";
import { INK, translucent } from "./colours.js";
import { addFigure, showValues } from "./figure.js";
import { addIsland, ISLAND_KEYS, ISLAND_LINE_PX } from "./island.js";
import { addMarks, CROSS_S, isMarked, markKeys, STORM_COLOUR, TRAIL_S } from "./marks.js";
import { addText, halo, NO_VALUE } from "./text.js";

const STORM = { colour: STORM_COLOUR, fill: translucent(STORM_COLOUR, 0.22) };
const NEXT_EYE = { colour: INK, dash: "5 3" };
const GROUND_KEYS = [
  { label: "storm", shape: BOX, ...STORM },
  { label: "next eye", ...NEXT_EYE },
  ...ISLAND_KEYS,
];
/** From its middle, this square holds the longest fight of the default range. */
const CLOSE_SIDE_M = 560;

/**
 * The squares that the replay can show, each as its centre and side in metres.
 * @type {Record<string, (battle: import("./battle.js").Battle, timeS: number) => number[]>}
 */
const VIEWS = {
  Map: () => [0, 0, Infinity],
  Storm(battle, timeS) {
    const { x_m, y_m, radius_m } = battle.storm(timeS)?.edge ?? { x_m: 0, y_m: 0, radius_m: Infinity };
    return [x_m, y_m, Math.max(battle.match.map.width_m / 12, 2.6 * radius_m)];
  },
  Player(battle, timeS) {
    // The selected player's end stays in sight for as long as it is marked.
    const end = battle.ends.get(battle.selected);
    const player = end && isMarked(end, timeS) ? end.victim : battle.viewed(timeS);
    return [...battle.position(player, timeS), CLOSE_SIDE_M];
  },
};

/** The counts below the map. @param {import("./battle.js").Battle} battle @param {number} second */
function replayValues(battle, second) {
  const { alive, fights, knockdowns } = battle.match;
  const living = battle.living(second);
  const eye = battle.storm(second)?.eye;
  return [
    ["Players left", alive[second]],
    ["Spectators", d3.sum(battle.spectators(second))],
    ["Eye", eye?.number ?? NO_VALUE],
    battle.hasTeams && ["Teams left", new Set(living.map((player) => battle.team(player))).size],
    fights.length > 0 && ["Fights", battle.fightsAt(second).length],
    knockdowns.length > 0 && ["Knocked", living.filter((player) => battle.knockdown(player, second)).length],
  ]
    .filter((item) => item !== false)
    .map((item) => item.map(String));
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {import("./battle.js").Battle} battle
 * @param {import("./types.js").Subject} subject
 * @param {(player: number) => void} onSelect
 */
export function addReplay(parent, clock, battle, subject, onSelect) {
  const { map } = battle.match;
  const view = new Choice(
    "View",
    Object.keys(VIEWS).map((name) => ({ key: name.toLowerCase(), label: name, value: name })),
  );

  /** The square that is shown: its corner and side. */
  function shown() {
    const [xM, yM, wantedM] = VIEWS[view.value](battle, clock.timeS);
    const sideM = Math.min(map.width_m, wantedM);
    /** @param {number} centreM */
    const corner = (centreM) => Math.max(0, Math.min(map.width_m - sideM, centreM - sideM / 2));
    return [corner(xM), corner(yM), sideM];
  }

  /** @param {import("./types.js").Group} land @param {import("./types.js").Group} layer @param {number} side */
  function paint(land, layer, side) {
    const timeS = clock.timeS;
    const [leftM, topM, sideM] = shown();
    const scale = side / sideM;
    /** @param {number[]} metres @returns {[number, number]} */
    const at = ([xM, yM]) => [scale * (xM - leftM), scale * (yM - topM)];
    land
      .attr("transform", `scale(${scale}) translate(${-leftM},${-topM})`)
      .attr("stroke-width", ISLAND_LINE_PX / scale);
    layer.selectChildren().remove();
    const storm = battle.storm(timeS);
    if (storm) {
      const [edge, eye] = [storm.edge, storm.eye].map((each) =>
        circlePath(...at([each.x_m, each.y_m]), scale * each.radius_m),
      );
      addPath(layer, `M-9,-9H${side + 9}V${side + 9}H-9z${edge}`, STORM).attr("fill-rule", "evenodd");
      addPath(layer, eye, NEXT_EYE).attr("class", "eye");
    }
    const markers = addMarks({ layer, battle, timeS, at });
    const barM = d3.tickStep(0, sideM, 6);
    addPath(layer, `M10,${side - 10}h${scale * barM}`, { colour: INK, width: 2 });
    addText(layer, `${barM} m`, 10, side - 16).call(halo);
    addText(layer, `${clock.second} s`, 10, 20).call(halo);
    return markers;
  }

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, side, live) {
    // Not an inner svg element, which Inkscape does not clip.
    const clip = `square-${side}`;
    group.append("clipPath").attr("id", clip).append("rect").attr("width", side).attr("height", side);
    const scene = group.append("g").attr("clip-path", `url(#${clip})`);
    const land = scene.append("g").call(addIsland, map);
    const layer = scene.append("g").attr("pointer-events", "none");
    let markers = paint(land, layer, side);
    if (live) {
      clock.watch("replay", () => {
        markers = paint(land, layer, side);
        showValues(figure.readout, replayValues(battle, clock.second));
      });
      scene.attr("cursor", "pointer").on("click", (event) => {
        const [x, y] = d3.pointer(event);
        const nearest = d3.least(markers, ({ xy }) => Math.hypot(xy[0] - x, xy[1] - y));
        onSelect(nearest?.player ?? battle.selected);
      });
    }
    const legend = group.append("g").attr("transform", `translate(0,${side + 4})`);
    return side + addLegend(legend, [...markKeys(battle), ...GROUND_KEYS], side);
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
      note: `Trails are ${TRAIL_S} s long, and eliminations show for ${CROSS_S} s.`,
      conditions: subject.conditions,
      file: [
        "replay",
        `${view.value}-view`,
        `at-${clock.second}s`,
        `player-${battle.selected}`,
        ...subject.file,
      ],
    }),
    hint: "Click a player to select it. Keys: space plays, ← and → step (30 s with shift), + and − change the speed.",
    draw,
    rows,
  });
  return figure;
}
