// How the page tells the owner what happened, and asks before it deletes.

import { byId, el, setText } from "./dom.js";

const TOAST_SECONDS = 6;
const DOUBLE_TAP_MS = 400;
const troubles = new Map();
let toastTimer;

/** A lasting notice, until its `source` withdraws it with null. */
export function setTrouble(source, message) {
  if (message) troubles.set(source, message);
  else troubles.delete(source);
  setText(byId("trouble"), [...new Set(troubles.values())].join(" "));
}

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_SECONDS * 1000);
}

/** Runs `action`, and shows the words that it returns, or its error. */
export async function attempt(action) {
  try {
    const message = await action();
    if (message) toast(message);
  } catch (error) {
    toast(error.message);
  }
}

/** A click handler for which a double tap is one tap, even if the first has made "Pause" into "Resume". */
export const once = (action) => async ({ currentTarget: button, timeStamp }) => {
  if (button.isBusy || timeStamp - button.tappedAt < DOUBLE_TAP_MS) return;
  Object.assign(button, { isBusy: true, tappedAt: timeStamp });
  await attempt(action);
  button.isBusy = false;
};

/** `subject` tells a screen reader which of the many "Pause" buttons this is. */
export function actionButton(selector, verb, subject, action) {
  return el(selector, { "aria-label": `${verb}: ${subject}`, onclick: once(action) }, verb);
}

/** For a button that only opens a dialog, which a second tap cannot reach. */
export function dialogButton(selector, verb, subject, open) {
  return el(selector, { "aria-label": `${verb}: ${subject}`, "aria-haspopup": "dialog", onclick: () => attempt(open) }, verb);
}

/** If the answer is yes, the button that asked is about to go, so focus moves to the view's title. */
export async function confirmed(verb, question, detail) {
  const dialog = byId("confirm");
  setText(byId("confirm-question"), question);
  setText(byId("confirm-detail"), detail);
  setText(byId("confirm-yes"), verb);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue !== "yes") return false;
  focusTitle();
  return true;
}

export function focusTitle() {
  document.querySelector("main > section:not([hidden]) h1").focus({ preventScroll: true });
}
