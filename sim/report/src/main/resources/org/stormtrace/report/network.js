// The study's network, with links coloured by load.
import { addLegend, addPath, circlePath, tickFormat } from "./axes.js";
import { INK } from "./colours.js";
import { WITHOUT_BACKGROUND } from "./description.js";
import { addFigure } from "./figure.js";
import { layOut } from "./layout.js";
import { addText, fitText, halo, textWidth } from "./text.js";

const IDLE = { colour: "#b6bcc4", dash: "2 3", width: 1 };
const SERVER = { colour: INK, fill: INK, shape: "M-6,-6h12v12h-12z" };
const ROUTER = { colour: INK, fill: "white", width: 1, shape: circlePath(0, 0, 3) };

/** A scale that darkens steadily, and so reads without colour. @param {number} share From 0 to 1. */
function loadStroke(share) {
  return { colour: d3.interpolateViridis(0.92 * (1 - share)), width: 1.5 + 4.5 * share };
}

/** @param {import("./types.js").Group} group @param {d3.ScaleLogarithmic<number, number>} shareOf @param {number} top @param {number} width */
function addLoadScale(group, shareOf, top, width) {
  const x = shareOf.copy().range([20, Math.min(width - 24, 340)]);
  const [left, right] = x.range();
  for (const at of d3.range(left, right, 2)) {
    addPath(group, `M${at},${top + 4}h2.5`, { ...loadStroke((at - left) / (right - left)), width: 9 });
  }
  group
    .append("g")
    .attr("transform", `translate(0,${top + 8})`)
    .call(d3.axisBottom(x).ticks(5, tickFormat(x)).tickSizeOuter(0))
    .attr("font-family", null)
    .attr("font-size", 11);
  addText(group, "Mean load in a match, both ways (MB)", left, top + 41);
  return top + 48;
}

/** Names as many routers as have room, in the order given. @param {import("./types.js").Group} group @param {{name: string, place: number[]}[]} routers @param {number} width */
function addNames(group, routers, width) {
  /** @type {{x: number, y: number, half: number}[]} */
  const taken = [];
  for (const { name, place } of routers) {
    const text = fitText(name, 120);
    const half = textWidth(text) / 2;
    const [x, y] = [Math.max(half, Math.min(width - half, place[0])), place[1] - 11];
    if (taken.every((other) => Math.abs(other.y - y) > 14 || Math.abs(other.x - x) > other.half + half + 4)) {
      taken.push({ x, y, half });
      addText(group, text, x, y, "middle").attr("font-size", 11).call(halo);
    }
  }
}

/**
 * @param {Element} parent
 * @param {import("./types.js").Network} network
 * @param {import("./choice.js").Choice<import("./types.js").Studied>} scenario
 * @param {import("./choice.js").Choice<string>} scheme
 */
export function addNetwork(parent, network, scenario, scheme) {
  const { routers, server_router: server } = network;
  // A link whose directions differ is followed by its way back, which is the same line here.
  const links = network.links.filter(({ a, b }, at, all) => all[at - 1]?.a !== b || all[at - 1]?.b !== a);
  /** On a router's link towards the server. @param {number} router */
  const bytesAbove = (router) => scenario.value.study.schemes[scheme.value].router_link_bytes[router];
  // One scale for all schemes and scenarios, so that they can be compared. The server's own link is not drawn.
  const loads = scenario.options
    .flatMap(({ value }) => Object.values(value.study.schemes))
    .flatMap(({ router_link_bytes }) =>
      router_link_bytes.filter((load, router) => load > 0 && router !== server),
    );
  const [least = 1, most = 1] = d3.extent(loads);
  const shareOf = d3
    .scaleLog([(d3.median([most / 200, least, most / 10]) ?? 1) / 1e6, most / 1e6], [0, 1])
    .clamp(true);
  /** @param {{a: number, b: number}} link */
  const loadOf = ({ a, b }) =>
    routers[a].parent === b ? bytesAbove(a) : routers[b].parent === a ? bytesAbove(b) : 0;

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, width) {
    const top = addLegend(
      group,
      [
        { label: "server's router", ...SERVER },
        { label: "router", ...ROUTER },
        { label: "link without load", ...IDLE },
      ],
      width,
    );
    const { height, places } = layOut(network, width);
    const graph = group.append("g").attr("transform", `translate(0,${top - 8})`);
    for (const link of d3.sort(links, loadOf)) {
      const megabytes = loadOf(link) / 1e6;
      addPath(
        graph,
        `M${places[link.a]}L${places[link.b]}`,
        megabytes ? loadStroke(shareOf(megabytes)) : IDLE,
      )
        .attr("class", "link")
        .append("title")
        .text(`${routers[link.a].name} to ${routers[link.b].name}: ${megabytes.toFixed(1)} MB`);
    }
    routers.forEach((router, index) => {
      const style = index === server ? SERVER : ROUTER;
      addPath(graph, style.shape, style)
        .attr("transform", `translate(${places[index]})`)
        .append("title")
        .text(router.name);
    });
    const busiest = d3
      .sort(d3.range(routers.length), (index) => -bytesAbove(index))
      .slice(0, routers.length > 50 ? 24 : 50);
    addNames(
      graph,
      busiest.map((index) => ({ name: routers[index].name, place: places[index] })),
      width,
    );
    return loads.length ? addLoadScale(group, shareOf, top + height - 8, width) : top + height;
  }

  addFigure(parent, {
    id: "network",
    choices: [scenario, scheme],
    describe: () => ({
      ...scenario.value.scope,
      title: `Load on the network under ${scheme.value}${scenario.value.scope.where}`,
      note: `The server's and the clients' own links are left out, and all schemes share one scale. ${WITHOUT_BACKGROUND.words}`,
      file: ["link-load", ...WITHOUT_BACKGROUND.file, scheme.value, ...scenario.value.scope.file],
    }),
    hint: "Point at a link for its load.",
    draw,
    rows: () => [
      ["a", "b", "mean_bytes"],
      ...links.map((link) => [routers[link.a].name, routers[link.b].name, loadOf(link)]),
    ],
  });
}
