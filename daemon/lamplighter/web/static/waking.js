// Under Health: each wake word's score, and the times that one nearly woke it.

import { call } from "./api.js";
import { byId, el, show } from "./dom.js";
import { poller } from "./polling.js";

const HOLD_SECONDS = 2; // a score is high for too short a time to read
const peaks = new Map();

export const waking = poller(() => call("GET", "page/waking"), draw, () => 0.15);

function draw({ threshold, words, near_misses: misses }) {
  show(byId("wake-words"), words.map(({ phrase, score }) => meter(phrase, held(phrase, score), threshold)));
  show(
    byId("near-misses"),
    misses.length > 0 && [
      el("h2", {}, "Near-misses"),
      el("ul", {}, misses.map(({ phrase, score, ago }) => el("li", {}, `${phrase} scored ${score.toFixed(2)}, ${since(ago)}`))),
      el("p.quiet", {}, `It chimes at ${threshold}. If these were you, enrol your voice or lower the threshold.`),
    ],
  );
}

function held(phrase, score) {
  const peak = peaks.get(phrase);
  if (!peak || score >= peak.score || Date.now() - peak.at > HOLD_SECONDS * 1000) peaks.set(phrase, { score, at: Date.now() });
  return peaks.get(phrase).score;
}

function meter(phrase, score, threshold) {
  const words = score.toFixed(2);
  const reading = { "aria-label": phrase, "aria-valuenow": Math.round(score * 100), "aria-valuetext": words };
  return el(
    "div",
    { "data-key": phrase },
    el("p", {}, el("span", {}, phrase), el("span.quiet", {}, words)),
    el("div.meter", { role: "meter", ...reading, vars: { value: score, threshold } }),
  );
}

function since(seconds) {
  const [unit, size] = seconds < 60 ? ["second", 1] : seconds < 3600 ? ["minute", 60] : ["hour", 3600];
  return new Intl.RelativeTimeFormat("en").format(-Math.max(1, Math.floor(seconds / size)), unit);
}
