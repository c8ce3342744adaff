// The box for typing a request, with the room that it is asked from, and Undo.

import { act, moveTo, speaker } from "./api.js";
import { byId, el, setText, show } from "./dom.js";
import { once, tell } from "./feedback.js";
import { undoWords } from "./pieces.js";

const [box, reply, room] = ["request", "reply", "room"].map(byId);
let queue = Promise.resolve();

export function drawRequestBox({ room_names: names, here, outages, undoes, awaits_an_answer: isOpen }) {
  if (speaker.room && !names.includes(speaker.room) && !outages.length) {
    tell(`There is no longer a room called ${speaker.room}, so you are now in ${here ?? "no room"}.`);
    moveTo(null);
  }
  const others = [...new Set([...names, speaker.room ?? here])].filter((name) => name !== here);
  show(room, el("option", { value: "" }, here ?? "no room"), others.map((name) => el("option", { value: name, "data-key": name }, name)));
  room.value = speaker.room === here ? "" : (speaker.room ?? "");
  setText(byId("undoes"), undoWords(undoes));
  if (reply.dataset.outcome === "clarify" && !isOpen) say("", "");
}

function say(outcome, words) {
  reply.dataset.outcome = outcome;
  reply.textContent = words;
}

/** `refresh` draws the home again. */
export function startRequestBox(refresh) {
  /** In the order sent, each from the room that was chosen then. */
  function send(path, fields) {
    const body = { ...speaker, ...fields };
    say("waiting", reply.dataset.outcome === "waiting" ? "Thinking… That one is next." : "Thinking…");
    const mine = queue.then(async () => {
      const turn = await act(path, body).catch((error) => ({ reply: error.message, outcome: "failed" }));
      if (queue === mine) say(turn.outcome, turn.reply);
      else tell(turn.reply);
      refresh();
      return turn;
    });
    return (queue = mine);
  }

  byId("ask").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = box.value;
    if (!text.trim()) return;
    box.value = "";
    const { outcome } = await send("api/ask", { text });
    if (["failed", "declined"].includes(outcome)) box.value ||= text;
  });
  byId("undo").addEventListener("click", once(async () => void (await send("page/undo"))));
  room.addEventListener("change", () => {
    moveTo(room.value || null);
    if (reply.dataset.outcome === "clarify") say("", "");
  });
}
