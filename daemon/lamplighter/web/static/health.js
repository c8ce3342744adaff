// Health: what `lamplighter doctor` reports, problems first. The meters below are drawn by voice.js and waking.js.

import { call } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { capitalised } from "./pieces.js";
import { poller } from "./polling.js";

const NAMES = { homeassistant: "Home Assistant", never_touch: "Devices to leave alone", store: "Storage" };

export const health = poller(() => call("GET", "page/health"), draw, () => 10);

function draw({ checks }) {
  const failed = checks.filter(({ ok }) => !ok).length;
  setText(byId("verdict"), failed ? `${failed} ${failed === 1 ? "problem needs" : "problems need"} your attention.` : "Everything is working.");
  byId("verdict").dataset.tone = failed ? "failed" : "done";
  show(byId("checks"), el("ul.card.rows", {}, checks.toSorted((a, b) => a.ok - b.ok).map(checkRow)));
}

function checkRow({ name, ok, detail, remedy }) {
  return el(
    "li",
    { "data-key": name },
    el(
      "div",
      {},
      el("strong", {}, NAMES[name] ?? capitalised(name.replaceAll("_", " "))),
      el("p.quiet", {}, withCode(detail)),
      remedy && el("p.remedy", {}, withCode(remedy)),
    ),
    el("span.badge.while-online", { "data-tone": ok ? "done" : "failed" }, ok ? "OK" : "Problem"),
    el("span.badge.while-offline", {}, "Not known"),
  );
}

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
