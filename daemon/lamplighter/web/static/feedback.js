// How the page tells the owner what happened, and asks before it deletes.

import { openDialog } from "./dialogs.js";
import { byId, el, setText } from "./dom.js";

const TOAST_SECONDS = 6;
const troubles = new Map();
let toastTimer;

/** A lasting notice, until its `source` withdraws it with null. */
export function setTrouble(source, message) {
  if (message) troubles.set(source, message);
  else troubles.delete(source);
  setText(byId("trouble"), [...new Set(troubles.values())].join(" "));
}

/** Says it where the owner is looking: at the top of the open dialog, which would hide a toast. */
export function tell(message, isTrouble = false) {
  const line = document.querySelector("dialog[open] .outcome");
  if (line) {
    line.classList.toggle("bad", isTrouble);
    line.textContent = message;
    return line.scrollIntoView({ block: "nearest" }); // a phone's keyboard may have pushed it away
  }
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_SECONDS * 1000);
}

byId("toast").addEventListener("click", () => setText(byId("toast"), ""));

/** Runs `action`, and shows the words that it returns, or its error. */
export async function attempt(action) {
  try {
    const message = await action();
    if (message) tell(message);
  } catch (error) {
    tell(error.message, true);
  }
}

/** A handler that does nothing while its last call is still under way. */
export const once = (action) => async ({ currentTarget: control }) => {
  if (control.isBusy) return;
  control.isBusy = true;
  await attempt(action);
  control.isBusy = false;
};

/** `subject` tells a screen reader which of the many "Pause" buttons this is. */
export function actionButton(selector, verb, subject, action) {
  return el(selector, { "aria-label": `${verb}: ${subject}`, onclick: once(action) }, verb);
}

/** For a button that only opens a dialog. */
export function dialogButton(selector, verb, subject, open) {
  return el(selector, { "aria-label": `${verb}: ${subject}`, "aria-haspopup": "dialog", onclick: once(open) }, verb);
}

/** If the answer is yes, the button that asked is about to go, so focus moves to the view's title. */
export async function confirmed(verb, question, detail) {
  const dialog = byId("confirm");
  setText(byId("confirm-question"), question);
  setText(byId("confirm-detail"), detail);
  setText(byId("confirm-yes"), verb);
  await openDialog(dialog);
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue !== "yes") return false;
  focusTitle();
  return true;
}

export function focusTitle() {
  document.querySelector("main > section:not([hidden]) h1").focus({ preventScroll: true });
}
