// Talks to the daemon. The token is kept in localStorage, which, unlike a cookie, no other site or port is sent.

const KEY = "lamplighter-token";

export const isSignedIn = () => localStorage.getItem(KEY) !== null;

/** Stores a token only if it works, so that a bad link cannot sign the owner out. */
export async function signIn(token) {
  const response = /^[ -~]+$/.test(token) ? await send("GET", "api/status", token) : null;
  if (!response || response.status === 401) throw new Error("That token is not the right one.");
  await answerOf(response);
  localStorage.setItem(KEY, token);
}

export function signOut() {
  localStorage.removeItem(KEY);
  location.reload(); // leaves nothing of the home on the page
}

/** The answer's JSON. Throws an Error whose message is fit to be shown. */
export async function call(method, path, body) {
  const response = await send(method, path, localStorage.getItem(KEY), body);
  if (response.status === 401) signOut();
  return answerOf(response);
}

async function send(method, path, token, body) {
  try {
    return await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(method === "GET" ? 20_000 : 90_000),
    });
  } catch {
    throw new Error("lamplighter is not answering. Check that it is running, and that you are on its network.");
  }
}

async function answerOf(response) {
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error ?? `lamplighter gave an unreadable answer (${response.status}).`);
}
