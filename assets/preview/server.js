// Requests to zinedeck, with the secret that "zinedeck edit" asks for.

import { kept } from "./storage.js";

let secret = "";

// takeSecret moves the secret out of the address and into storage, where tabs from an earlier start find it too.
function takeSecret() {
  const given = location.hash.match(/^#secret=(\w+)$/)?.[1];
  if (!given) return;
  secret = given;
  kept.set("secret", given);
  history.replaceState(history.state, "", location.pathname);
}
takeSecret();
addEventListener("hashchange", takeSecret);

const currentSecret = () => kept.get("secret") ?? secret;

// address leaves out the fields that are empty or false.
export function address(path, fields = {}) {
  return `${path}?${new URLSearchParams(Object.entries({ ...fields, secret: currentSecret() }).filter(([, value]) => value))}`;
}

// request throws a refusal: an object with a reason, and a message for the designer.
async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw { reason: "away", message: "zinedeck has stopped. Start it again, and this page will carry on." };
  });
  if (!response.ok) throw await response.json().catch(() => ({ reason: "gone", message: "That is no longer there." }));
  return response;
}

export const get = async (path, fields) => (await request(address(path, fields))).json();

export const getFile = async (path, fields) => (await request(address(path, fields))).blob().catch(() => {
  throw { reason: "broken", message: "That file could not be finished. Try again; if it still fails, a picture may be damaged or too large." };
});

// act asks the editor to do something.
export async function act(name, body = {}) {
  const headers = { "Content-Type": "application/json", "X-Zinedeck-Secret": currentSecret() };
  return (await request(`edit/${name}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

// latestOnly wraps a request so that it gives null if it failed, or if another was made meanwhile.
// A failure needs no word of its own: either zinedeck has stopped, which the page says, or a newer state is on its way.
export function latestOnly(ask) {
  let asked = 0;
  return async (...details) => {
    const ticket = ++asked;
    const answer = await ask(...details).catch(() => null);
    return ticket === asked ? answer : null;
  };
}

// queue returns a function that runs each action once the earlier ones have ended, well or badly.
export function queue() {
  let last = Promise.resolve();
  return (action) => (last = last.then(action, action));
}
