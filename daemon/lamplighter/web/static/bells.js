// Above every view: what rings now, what was missed, and the timers that are running.

import { act, call } from "./api.js";
import { byId, el, show } from "./dom.js";
import { actionButton } from "./feedback.js";
import { capitalised } from "./pieces.js";
import { poller } from "./polling.js";

export const bells = poller(() => call("GET", "page/bells"), draw, ({ timers }) => pause(timers));

/** Until the first running timer's display is due to change. */
const pause = (timers) => (timers.find(({ paused }) => !paused)?.seconds_left % 1 || 1) + 0.05;

function draw({ ringing, missed, timers }) {
  show(byId("ringing"), ringing.map((ring) => ringRow(ring, "button.primary", "Stop")));
  show(byId("timers"), missed.map((ring) => ringRow(ring, "button.plain", "Dismiss")), timers.map(timerRow));
}

async function change(path) {
  const { reply } = await act(path);
  await bells.refresh();
  return reply;
}

function ringRow({ id, words }, selector, verb) {
  const stop = actionButton(selector, verb, words, () => change(`page/rings/${id}/stop`));
  return el("li.card", { "data-key": `ring ${id}` }, el("p", {}, words), stop);
}

function timerRow({ id, name, paused, seconds_left: left }) {
  return el(
    "li.card",
    { "data-key": id },
    el("p", {}, capitalised(name), paused && el("span.quiet", {}, " (paused)")),
    el("strong", { role: "timer" }, clock(Math.ceil(left))),
    actionButton("button.plain", "Cancel", name, () => change(`page/routines/${id}/delete`)),
  );
}

function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
