// Routines, saved looks and taught names.

import { call } from "./api.js";
import { byId, el, show } from "./dom.js";
import { actionButton, confirmed } from "./feedback.js";
import { capitalised, empty, lighting, when } from "./pieces.js";
import { poller } from "./polling.js";

const SHOWN_SWATCHES = 10;

export const routines = poller(
  () => Promise.all([call("GET", "api/routines"), call("GET", "page/lessons")]),
  draw,
  () => 3,
);

function draw([entries, { looks, names }]) {
  const noRoutines = empty("No routines yet", "Try “turn the porch light on at sunset”.");
  const noLooks = empty("No saved looks yet", "When the lights are just right, say “save this as reading time”.");
  const noNames = empty("No taught names yet", "Say “call the sofa lamp Fred” to give something a second name.");
  show(byId("routine-list"), entries.length ? entries.map(routineCard) : noRoutines);
  show(byId("looks"), looks.length ? looks.map(lookCard) : noLooks);
  show(byId("names"), names.length ? el("ul.card.rows", {}, names.map(nameRow)) : noNames);
}

/** Returns what to tell the owner. */
async function change(method, path, done) {
  const answer = await call(method, path);
  await routines.refresh();
  return done ?? answer.reply;
}

function deleteButton(noun, subject, path) {
  return actionButton("button.plain", "Delete", subject, async () =>
    (await confirmed("Delete", `Delete this ${noun}?`, subject)) ? change("DELETE", path, "Deleted.") : null,
  );
}

function routineCard({ id, description, paused, next_run: next, last_run: last, last_reply: reply }) {
  const path = `api/routines/${id}`;
  const [verb, done] = paused ? ["Resume", "Resumed."] : ["Pause", "Paused."];
  return el(
    "article.card.routine",
    { "data-key": id, "data-paused": paused },
    el("h2", {}, description),
    el(
      "div.times",
      {},
      paused
        ? el("p", {}, el("span.badge", { "data-tone": "clarify" }, "Paused"))
        : el("p", {}, next ? ["Next run ", when(next)] : "Waiting for it to happen"),
      el("p.quiet", {}, last ? ["Last run ", when(last), reply && `: ${reply}`] : "Has not run yet"),
    ),
    el(
      "div.actions",
      {},
      actionButton("button", "Run now", description, () => change("POST", `${path}/run`)),
      actionButton("button", verb, description, () => change("POST", `${path}/${verb.toLowerCase()}`, done)),
      deleteButton("routine", description, path),
    ),
  );
}

function lookCard({ id, name, where, swatches }) {
  const words = [...new Set(swatches.map((swatch) => swatch.words))].join("; ");
  const shown = swatches.toSorted((a, b) => b.on - a.on).slice(0, SHOWN_SWATCHES);
  return el(
    "article.card.look",
    { "data-key": id },
    el("div.palette", { role: "img", "aria-label": words }, shown.map((swatch) => el("span", lighting(swatch)))),
    el("h3", {}, capitalised(name)),
    el("p.quiet", {}, capitalised(where)),
    el(
      "div.actions",
      {},
      actionButton("button", "Try", name, () => change("POST", `page/looks/${id}/try`)),
      deleteButton("look", name, `page/looks/${id}`),
    ),
  );
}

function nameRow({ id, name, means }) {
  return el(
    "li",
    { "data-key": id },
    el("p", {}, el("strong", {}, `“${name}”`), el("span.quiet", {}, " means "), means),
    deleteButton("name", name, `page/names/${id}`),
  );
}
