// The distribution of delay in one direction of a fleet's shared link.
import { schemeStyle } from "./colours.js";
import { addDelayCurves, quantileRows } from "./delays.js";
import { withAnyBackground } from "./description.js";
import { addFigure } from "./figure.js";
import { lossText, lostPercent, OF_ARRIVED } from "./measures.js";
import { countText } from "./units.js";

/** @param {import("./types.js").Delay} delay @param {boolean} isSample */
function lossWords(delay, isSample) {
  const share = delay.lost ? `${lossText(lostPercent(delay))}% were lost` : "none was lost";
  return isSample
    ? `In the sample of the packets that the queues followed, ${share}.`
    : `Of ${countText(delay.packets)} packets, ${share}.`;
}

/**
 * @param {Element} parent
 * @param {import("./fleetload.js").FleetView} view
 * @param {import("./choice.js").Choice<import("./delays.js").ShareScale>} scale
 * @param {import("./types.js").Way} way
 */
export function addLinkDelay(parent, { fleet, subject }, scale, way) {
  const { link, packets } = fleet.results;
  const delay = link?.[way].delay;
  if (!link || !delay) {
    return;
  }
  const curves = [{ label: way, delay, colour: schemeStyle(fleet.scheme, fleet.built_in_schemes).colour }];
  const counting = withAnyBackground(fleet.has_background);
  const chart = { percents: link.percents, axis: `Delay on the link, ${way} (ms)`, counted: "packets" };
  addFigure(parent, {
    id: `${way}-delay`,
    choices: [scale],
    describe: () => ({
      ...subject,
      title: `Delay on the shared link, ${way}`,
      schemes: [fleet.scheme],
      note: [
        "From a packet's coming to the link until its last bit is sent.",
        OF_ARRIVED,
        delay.packets > 0 && lossWords(delay, packets?.is_sample ?? false),
        scale.value.words,
        counting.words,
      ]
        .filter(Boolean)
        .join(" "),
      file: [`${way}-delay`, scale.value.file, ...counting.file, ...subject.file],
    }),
    draw: (group, width) => addDelayCurves(group, curves, { ...chart, scale: scale.value }, width),
    rows: () => quantileRows("direction", curves, link.percents),
  });
}
