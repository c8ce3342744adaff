// Lists: the shopping list and any other.

import { act, call, speaker } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { actionButton, attempt, confirmed, dialogButton, once } from "./feedback.js";
import { capitalised, empty, undoWords } from "./pieces.js";
import { poller } from "./polling.js";

export const lists = poller(() => call("GET", `page/lists?conversation=${speaker.conversation}`), draw, () => 2);

function draw({ lists: all, undoes }) {
  show(byId("lists"), all.length ? all.map(listCard) : empty("Nothing on any list", "Add something above, or say “put milk on the shopping list”."));
  show(byId("list-names"), all.map(({ name }) => el("option", { value: name })));
  setText(byId("list-undoes"), undoWords(undoes));
}

const change = (path, fields) => act(path, fields).finally(lists.refresh);

/** The list shows what happened, so there is something to say only if it failed. */
async function crossOff(items) {
  const { outcome, reply } = await change("page/lists/cross-off", { ids: items.map(({ id }) => id) });
  return outcome === "answered" ? null : reply;
}

function listCard({ name, items }) {
  const clear = async () => ((await confirmed("Clear", `Clear the ${name} list?`, "Undo brings it back.")) ? crossOff(items) : null);
  const row = (item) => el("li", { "data-key": item.id }, el("p", {}, item.text), actionButton("button", "Cross off", item.text, () => crossOff([item])));
  return el(
    "article.card.list",
    { "data-key": name, "aria-label": name },
    el("header", {}, el("h2", {}, capitalised(name)), dialogButton("button.plain", "Clear", name, clear)),
    el("ul.rows", {}, items.map(row)),
  );
}

byId("add-item").addEventListener("submit", (event) => {
  event.preventDefault();
  const [box, name] = [byId("new-item"), byId("list-name")];
  const text = box.value;
  if (!text.trim()) return;
  box.value = ""; // at once, so that the next item can be typed
  attempt(async () => {
    const turn = await change("page/lists/add", { name: name.value.trim() || name.placeholder, text }).catch((error) => ({ reply: error.message }));
    if (turn.outcome !== "answered") box.value ||= text;
    return turn.reply;
  });
});
byId("list-undo").addEventListener("click", once(async () => (await change("page/undo")).reply));
