// Health: what `lamplighter doctor` reports. The meters above it are drawn by voice.js.

import { call } from "./api.js";
import { byId, el, show } from "./dom.js";
import { capitalised } from "./pieces.js";
import { poller } from "./polling.js";

const NAMES = { homeassistant: "Home Assistant" };

export const health = poller(() => call("GET", "page/health"), draw, () => 10);

function draw({ checks }) {
  show(byId("checks"), el("ul.card.rows", {}, checks.map(checkRow)));
}

function checkRow({ name, ok, detail, remedy }) {
  return el(
    "li",
    { "data-key": name },
    el(
      "div",
      {},
      el("strong", {}, NAMES[name] ?? capitalised(name)),
      el("p.quiet", {}, withCode(detail)),
      remedy && el("p.remedy", {}, withCode(remedy)),
    ),
    el("span.badge.while-online", { "data-tone": ok ? "done" : "failed" }, ok ? "OK" : "Problem"),
    el("span.badge.while-offline", {}, "Not known"),
  );
}

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
