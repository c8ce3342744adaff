// History: for each turn, what was heard, understood, changed and said, and how long it took.

import { call } from "./api.js";
import { byId, el, show } from "./dom.js";
import { actionButton, attempt, confirmed, dialogButton } from "./feedback.js";
import { capitalised, empty, swatch, when } from "./pieces.js";
import { poller } from "./polling.js";
import { teachFrom } from "./teaching.js";

const ORIGINS = { voice: "Heard", typed: "Typed", web: "Asked on the web", routine: "Ran by itself", satellite: "Heard by a satellite" };
const ROUTES = { grammar: "by the phrase grammar", model: "by the language model" };

let showingAll = false;

export const history = poller(() => call("GET", showingAll ? "page/history?all" : "page/history"), draw, () => 3);

function draw({ enabled, turns, older }) {
  byId("clear-history").hidden = !turns.length;
  show(
    byId("turns"),
    !enabled && empty("History is off", "Nothing new is recorded. To turn it on, set history: true in the config."),
    enabled && !turns.length && empty("Nothing yet", "Each request, and each routine that runs, will appear here."),
    turns.map(turnCard),
    older > 0 && el("button", { onclick: showOlder }, `Show ${older} older`),
  );
}

function showOlder() {
  showingAll = true;
  history.refresh();
}

function turnCard(turn) {
  const wasSaid = !turn.tapped && turn.origin !== "routine";
  const route = wasSaid && `(${ROUTES[turn.route]})`;
  const row = (term, ...detail) => el("div", {}, el("dt", {}, term), el("dd", {}, ...detail));
  return el(
    "article.card.turn",
    { "data-key": turn.id },
    el(
      "header",
      {},
      el("p.quiet", {}, `${source(turn)}${wasSaid && turn.room ? ` in ${turn.room}` : ""}, `, when(turn.at)),
      el("span.badge", { "data-tone": turn.outcome }, badge(turn)),
    ),
    el("h2", {}, wasSaid ? `“${turn.text}”` : turn.text),
    el(
      "dl",
      {},
      turn.understood && !(turn.tapped && turn.text.endsWith(turn.understood)) &&
        row("Understood", `${capitalised(turn.understood)} `, el("span.quiet", {}, route)),
      row("Changed", turn.changes.length ? el("ul.changes", {}, turn.changes.map(change)) : "Nothing"),
      turn.reply && row(wasSaid ? "Said" : "Result", turn.reply),
      Object.keys(turn.timings).length > 0 && row("Took", stages(turn.timings)),
    ),
    el(
      "div.actions",
      {},
      wasSaid && dialogButton("button.plain", "Say what I meant", turn.text, () => teachFrom(turn)),
      actionButton("button.plain", "Remove", turn.text, () => call("DELETE", `page/history/${turn.id}`).then(history.refresh)),
    ),
  );
}

function source({ origin, tapped }) {
  if (tapped) return origin === "routine" ? "Run by hand" : "Tapped";
  return ORIGINS[origin.split(":")[0]] ?? capitalised(origin);
}

function badge({ outcome, understood, routine }) {
  if (understood === "undo") return "Undone";
  if (outcome === "routine") return routine ? "Routine set" : "Routine changed";
  return outcome === "clarify" ? "Asked back" : capitalised(outcome);
}

function change({ names, before, after }) {
  const arrow = el("span.arrow", { role: "img", "aria-label": "became" }, "→");
  const state = (appearance) => el("span.state", {}, swatch(appearance), appearance.words);
  const same = before.words === after.words && before.colour === after.colour;
  const shift = same ? ["already", state(after)] : [state(before), arrow, state(after)];
  return el("li", {}, el("span.name", {}, names.join(", ")), el("span.shift", {}, shift));
}

function stages(timings) {
  const duration = (ms) => (ms < 1000 ? `${Math.round(ms) || "<1"} ms` : `${(ms / 1000).toFixed(1)} s`);
  const entries = Object.entries(timings);
  return [
    el("div.stages", { "aria-hidden": true }, entries.map(([, ms]) => el("span", { vars: { ms: Math.max(ms, 1) } }))),
    el(
      "ul.legend.quiet",
      {},
      entries.map(([stage, ms]) => el("li", {}, `${stage.replaceAll("_", " ")} ${duration(ms)}`)),
    ),
  ];
}

byId("clear-history").addEventListener("click", () =>
  attempt(async () => {
    if (!(await confirmed("Clear", "Clear the history?", "Routines, looks and names are kept."))) return null;
    await call("DELETE", "page/history");
    await history.refresh();
    return "History cleared.";
  }),
);
