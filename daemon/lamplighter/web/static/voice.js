// What the voice loop is doing: the phase and the mute switch in the header, and the level under Health.

import { call } from "./api.js";
import { byId, setText } from "./dom.js";
import { once } from "./feedback.js";
import { poller } from "./polling.js";

const PHASES = {
  idle: "Idle",
  listening: "Listening",
  thinking: "Thinking",
  speaking: "Speaking",
  muted: "Muted",
  no_microphone: "No microphone",
};
const HEARING = {
  muted: "The microphone is muted, so it hears nothing.",
  no_microphone: "It is running without a microphone. Typed requests and routines still work.",
};
const BRIEF = ["listening", "thinking", "speaking"];

const pause = ({ phase }) => (BRIEF.includes(phase) || !byId("health-view").hidden ? 0.15 : 0.6);
export const voice = poller(() => call("GET", "api/status"), draw, pause);

function draw({ phase, muted, level, problem }) {
  byId("phase").dataset.phase = phase;
  setText(byId("phase"), PHASES[phase]);
  byId("mute").setAttribute("aria-checked", muted);
  drawMeter("level", level, `${Math.round(level * 100)}%`);
  setText(byId("hearing"), problem ?? HEARING[phase] ?? "Say the wake word. It wakes when the score passes the mark.");
}

function drawMeter(id, fraction, words) {
  byId(id).style.setProperty("--value", fraction);
  byId(id).setAttribute("aria-valuenow", Math.round(fraction * 100));
  byId(id).setAttribute("aria-valuetext", words);
  setText(byId(`${id}-value`), words);
}

byId("mute").addEventListener(
  "click",
  once(async () => {
    const { saved } = await call("PUT", "api/mute", { muted: byId("mute").getAttribute("aria-checked") !== "true" });
    await voice.refresh();
    return saved ? null : "That could not be saved, so it lasts only until lamplighter restarts.";
  }),
);
