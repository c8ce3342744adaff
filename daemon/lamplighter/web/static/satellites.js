// Under Health: each satellite with its mute switch and volume, and the dialog that adds or changes one.

import { call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, el, setText, show } from "./dom.js";
import { actionButton, attempt, confirmed, dialogButton, once, tell } from "./feedback.js";
import { health } from "./health.js";
import { poller } from "./polling.js";
import { slider } from "./slider.js";

const REPORTS_MS = 300; // a satellite takes a moment to say that it has obeyed
const CHECKS_STALE_MS = 2000; // the daemon gives the same checks for this long
const dialog = byId("satellite");
const form = dialog.querySelector("form.stack");

export const satellites = poller(() => call("GET", "page/satellites"), draw, () => 2);

let problems;

function draw(states) {
  const latest = JSON.stringify(states.map(({ name, problem }) => [name, problem]));
  if (problems && latest !== problems) setTimeout(health.refresh, CHECKS_STALE_MS);
  problems = latest;
  const none = el("p.quiet", {}, "A satellite, such as a Home Assistant Voice, gives another room a microphone and a speaker.");
  show(byId("satellites"), states.length ? states.map(card) : none);
}

function card(state) {
  const { name, room, address, encrypted, connected, problem, wake_word: word, muted, volume } = state;
  const path = `page/satellites/${encodeURIComponent(name)}`;
  const subject = `the satellite in ${room}`;

  async function change(fields) {
    await call("PUT", path, fields);
    await new Promise((resolve) => setTimeout(resolve, REPORTS_MS));
    await satellites.refresh();
  }

  async function remove() {
    if (!(await confirmed("Remove", `Remove ${subject}?`, "Its alarms and timers will ring on lamplighter’s own speaker."))) return null;
    return settled(await call("DELETE", path));
  }

  const dial = { id: `volume ${name}`, name: `volume in ${room}`, slider: { sets: "level", value: volume, min: 0, max: 100, step: 5 } };
  const mute = { role: "switch", "aria-checked": muted, "aria-label": `Mute ${subject}`, onclick: once(() => change({ muted: !muted })) };
  return el(
    "article.card.stack.satellite",
    { "data-key": name },
    el("header", {}, el("h3", {}, room), el("span.badge.while-online", { "data-tone": problem ? "failed" : "done" }, problem ? (connected ? "Problem" : "Away") : "Connected")),
    el("p.quiet", {}, `${name}, at ${address}. `, word && `It wakes on “${word}”. `, encrypted ? "Encrypted." : "It has no encryption."),
    problem && el("p.bad", { "data-key": "problem" }, problem.replaceAll("`", "")),
    volume !== null && el("div.dial", { "data-key": "volume" }, el("span.quiet", {}, "Volume"), slider(dial, (value) => attempt(() => change({ volume: value })))),
    el(
      "div.actions",
      { "data-key": "actions" },
      muted !== null && el("button", { "data-key": "mute", ...mute }, "Mute", el("span.track", { "aria-hidden": true })),
      dialogButton("button.plain", "Change", subject, () => open(state)),
      actionButton("button.plain", "Remove", subject, remove),
    ),
  );
}

async function settled({ reply }) {
  await satellites.refresh();
  return reply;
}

async function open(state) {
  const { rooms } = await call("GET", "page/home");
  const option = ({ name }) => el("option", { value: name, "data-key": name }, name);
  show(form.elements.room, el("option", { value: "" }, "Choose…"), rooms.filter(({ id }) => id).map(option));
  form.reset();
  show(byId("satellites-found"));
  setText(byId("satellite-title"), state ? "Change the satellite" : "Add a satellite");
  if (state) [form.elements.address.value, form.elements.room.value] = [state.address, state.room];
  await openDialog(dialog);
}

async function search() {
  const choose = ({ title, address }) => el("button", { type: "button", "data-key": address, onclick: () => (form.elements.address.value = address) }, title);
  tell("Looking…");
  const found = await call("POST", "page/satellites/search", {});
  show(byId("satellites-found"), found.map(choose));
  return found.length ? "Choose one." : "No new ESPHome device was found. Check that it is on this network, or give its address.";
}

const add = once(async () => {
  const { address, room, key } = Object.fromEntries(new FormData(form));
  tell("Connecting…");
  const answer = await call("POST", "page/satellites", { address, room, key: key.trim() || null });
  form.reset();
  dialog.close();
  return settled(answer);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  add(event);
});
byId("search-satellites").addEventListener("click", once(search));
byId("add-satellite").addEventListener("click", once(() => open()));
