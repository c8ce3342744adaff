// Talks to the daemon. The token is kept in localStorage, which, unlike a cookie, no other site or port is sent.

const KEY = "lamplighter-token";
const CONVERSATION = "lamplighter-conversation";
const ROOM = "lamplighter-room";
const PARTING = "lamplighter-parting";

localStorage[CONVERSATION] ??= crypto.getRandomValues(new Uint32Array(3)).join("-");

/** This browser, as the daemon knows it: "it" and Undo are its own. A null room is the daemon's. */
export const speaker = { conversation: localStorage[CONVERSATION], room: localStorage.getItem(ROOM) };

export function moveTo(room) {
  speaker.room = room;
  if (room) localStorage.setItem(ROOM, room);
  else localStorage.removeItem(ROOM);
}

/** Resolves to the turn. */
export const act = (path, fields) => call("POST", path, { ...speaker, ...fields });

/** Why this tab was signed out, once. */
export function takeParting() {
  const reason = sessionStorage.getItem(PARTING) ?? "";
  sessionStorage.removeItem(PARTING);
  return reason;
}

export const isSignedIn = () => localStorage.getItem(KEY) !== null;

/** Stores a token only if it works, so that a bad link cannot sign the owner out. */
export async function signIn(token) {
  const response = /^[ -~]+$/.test(token) ? await send("GET", "api/status", token) : null;
  if (!response || response.status === 401) throw new Error("That token is not the right one.");
  await answerOf(response);
  localStorage.setItem(KEY, token);
}

export function signOut(reason = "") {
  sessionStorage.setItem(PARTING, reason);
  localStorage.removeItem(KEY);
  location.reload(); // leaves nothing of the home on the page
}

addEventListener("storage", ({ key }) => [KEY, null].includes(key) && location.reload()); // another tab signed in or out

/** The answer's JSON. Throws an Error whose message is fit to be shown. */
export async function call(method, path, body) {
  const token = localStorage.getItem(KEY);
  const response = await send(method, path, token, body);
  const isStale = token === null || token !== localStorage.getItem(KEY); // a tab has signed in or out meanwhile
  if (response.status === 401 && !isStale) signOut("You were signed out, because the token has changed. Use a new link.");
  return answerOf(response);
}

async function send(method, path, token, body) {
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(method === "GET" ? 20_000 : 90_000),
    });
    document.body.toggleAttribute("data-offline", false);
    return response;
  } catch {
    document.body.toggleAttribute("data-offline", true);
    throw new Error("lamplighter is not answering. Check that it is running, and that you are on its network.");
  }
}

async function answerOf(response) {
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error ?? `lamplighter gave an unreadable answer (${response.status}).`);
}
