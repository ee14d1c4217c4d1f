// The page of a study.
import { lineStyle } from "./axes.js";
import { Clock } from "./clock.js";
import { add, addChoice } from "./dom.js";
import { addNetwork } from "./network.js";
import { addSavings } from "./savings.js";
import { addTimeline, megabits } from "./timeline.js";

/** @param {Element} parent @param {import("./types.js").Study["egress_bytes"]} egress */
function addEgress(parent, egress) {
  const matches = Object.values(egress);
  let shown = matches[0];
  const clock = new Clock(shown.unicast.length);
  const chart = addTimeline(parent, clock, {
    id: "egress",
    title: "Server egress over time",
    caption: "Frames with headers, and background traffic if there is any. Click or drag to read values.",
    unit: "Mbit/s",
    decimals: 3,
    series: () =>
      Object.entries(shown).map(([label, bytes], index) => ({
        label,
        values: megabits(bytes),
        ...lineStyle(index),
      })),
  });
  addChoice(chart.options, "Match", Object.keys(egress), (index) => {
    shown = matches[index];
    clock.endS = shown.unicast.length;
    clock.set(clock.timeS);
    chart.redraw();
  });
  const time = add(chart.options, "output");
  clock.watch("time", () => {
    time.value = `Values at ${clock.second} s`;
  });
}

/** @param {HTMLElement} main @param {import("./types.js").Study} study */
export function showStudy(main, study) {
  const [left, right] = [add(main, "div"), add(main, "div")];
  const savers = Object.entries(study.schemes).map(([label, { figures }]) => ({ label, figures }));
  if (savers.length > 1) {
    addSavings(left, () => savers.slice(1));
  }
  addEgress(left, study.egress_bytes);
  addNetwork(right, study);
}
