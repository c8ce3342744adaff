// Routines with their pending endings, saved looks and taught names.

import { act, call } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { actionButton, confirmed, dialogButton } from "./feedback.js";
import { capitalised, empty, isElsewhere, lighting, when } from "./pieces.js";
import { poller } from "./polling.js";

const SHOWN_SWATCHES = 10;

export const routines = poller(
  () => Promise.all([call("GET", "page/routines"), call("GET", "page/lessons")]),
  draw,
  () => 3,
);

function draw([{ entries, endings }, { looks, names, now, zone }]) {
  const noRoutines = empty("No routines yet", "Try “turn the porch light on at sunset”.");
  const noLooks = empty("No saved looks yet", "When the lights are just right, say “save this as reading time”.");
  const noNames = empty("No taught names yet", "Say “call the sofa lamp Fred” to give something a second name.");
  setText(byId("zone"), isElsewhere(now) ? `The times in each title are the home’s (${zone}).` : "");
  show(byId("endings"), endings.length > 0 && el("ul.card.rows", { "aria-label": "Still to happen" }, endings.map(endingRow)));
  show(byId("routine-list"), entries.length ? entries.map(routineCard) : noRoutines);
  show(byId("looks"), looks.length ? looks.map(lookCard) : noLooks);
  show(byId("names"), names.length ? el("ul.card.rows", {}, names.map(nameRow)) : noNames);
}

/** Returns what to tell the owner. */
async function change(path) {
  const { reply } = await act(path).finally(routines.refresh);
  return reply;
}

function deleteButton(noun, subject, path, detail = subject) {
  return dialogButton("button.plain", "Delete", subject, async () =>
    (await confirmed("Delete", `Delete this ${noun}?`, detail)) ? change(`${path}/delete`) : null,
  );
}

/** What a run still owes, such as the "off" of "on for a minute". */
function endingRow({ id, action, due, description }) {
  return el(
    "li",
    { "data-key": id },
    el("div", {}, el("p", {}, el("strong", {}, capitalised(action)), " ", due ? when(due) : "when its trigger ends"), el("p.quiet", {}, description)),
    el("span.badge", { "data-tone": "clarify" }, "Pending"),
  );
}

function prospect({ kind, lapsed, paused, paused_until: until, next_run: next, problem }) {
  if (lapsed) return "Its time passed while it was paused, so it will not run.";
  if (paused) return [el("span.badge", { "data-tone": "clarify" }, "Paused"), until && " until ", until && when(until)];
  if (problem) return el("span.bad", {}, problem);
  return next ? ["Next run ", when(next)] : kind === "phrase" ? "Waiting to be said" : "Waiting for it to happen";
}

function routineCard(entry) {
  const { id, kind, description, lapsed, paused, last_run: last, last_reply: reply } = entry;
  const [path, verb] = [`page/routines/${id}`, paused ? "Resume" : "Pause"];
  return el(
    "article.card.routine",
    { "data-key": id, "data-paused": paused },
    el("h2", {}, description),
    el(
      "div.times",
      {},
      el("p", {}, prospect(entry)),
      el("p.quiet", {}, last ? ["Last run ", when(last), reply && `: ${reply}`] : "Has not run yet"),
    ),
    el(
      "div.actions",
      {},
      actionButton("button", "Run now", description, () => change(`${path}/run`)),
      !lapsed && actionButton("button", verb, description, () => change(`${path}/${verb.toLowerCase()}`)),
      deleteButton(kind, description, path),
    ),
  );
}

function lookCard({ id, name, where, swatches, used_by: users }) {
  const detail = [name, ...users.map((user) => `The routine “${user}” uses it, and keeps its own copy`)].join(". ");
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
      actionButton("button", "Try", name, () => change(`page/looks/${id}/try`)),
      deleteButton("look", name, `page/looks/${id}`, detail),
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
