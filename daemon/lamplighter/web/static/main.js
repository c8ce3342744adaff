// Signs in, and shows the view that the address names.

import { isSignedIn, signIn, signOut, takeParting } from "./api.js";
import { bells } from "./bells.js";
import { byId, setText } from "./dom.js";
import { focusTitle } from "./feedback.js";
import { health } from "./health.js";
import { history as historyView } from "./history.js";
import { home } from "./home.js";
import { lists } from "./lists.js";
import { routines } from "./routines.js";
import { satellites } from "./satellites.js";
import "./steady.js";
import { voice } from "./voice.js";
import { waking } from "./waking.js";

const views = new Map(Object.entries({ home, lists, history: historyView, routines, health }));
const tokenIn = (link) => new URLSearchParams(link.split("#")[1]).get("token");

async function trySigningIn(token) {
  try {
    await signIn(token);
    byId("sign-in-form").reset();
  } catch (error) {
    setText(byId("sign-in-problem"), error.message);
  }
}

async function route() {
  const token = tokenIn(location.hash);
  if (token !== null) {
    history.replaceState(null, "", location.pathname); // out of the address bar, and of any bookmark
    await trySigningIn(token);
  }
  byId("sign-in").hidden = isSignedIn();
  byId("app").hidden = !isSignedIn();
  if (!isSignedIn()) return;

  const current = views.has(location.hash.slice(1)) ? location.hash.slice(1) : "home";
  for (const [name, view] of views) {
    byId(`${name}-view`).hidden = name !== current;
    document.querySelector(`nav [href="#${name}"]`).setAttribute("aria-current", name === current ? "page" : "false");
    if (name === current) view.start();
    else view.stop();
  }
  document.title = `${byId(`${current}-title`).textContent} · lamplighter`;
  for (const part of [satellites, waking]) {
    if (current === "health") part.start();
    else part.stop();
  }
  voice.start();
  bells.start();
}

async function navigate() {
  await route();
  scrollTo(0, 0);
  if (isSignedIn()) focusTitle();
}

byId("sign-in-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const pasted = byId("token").value.trim();
  await trySigningIn(tokenIn(pasted) ?? pasted);
  await navigate();
});
byId("sign-out").addEventListener("click", () => signOut());
addEventListener("hashchange", navigate);
setText(byId("sign-in-problem"), takeParting());
route();
