// A change that is asked for from a card. It may come to write a cell of a locked table, or carry pictures.

import { make } from "../dom.js";
import { askWith } from "./dialog.js";
import { change } from "./history.js";
import { newDialog } from "./slip.js";
import { base64 } from "./upload.js";

const largest = 64 << 20;

const unlocking = newDialog("card-unlock", "Change a locked table?",
  [make("p", "", "This is kept in a table that is locked, so that it does not change by accident. It is locked again afterwards.")], "Change it");

// changeCards is change, but asks first if a table is locked.
export async function changeCards(action, request) {
  try {
    return await change(action, request);
  } catch (refusal) {
    if (refusal.reason !== "locked" || !await askWith(unlocking, () => true)) throw refusal;
    return change(action, { ...request, unlock: true });
  }
}

// uploadOf throws a refusal for a picture that is too large.
export async function uploadOf(picture) {
  if (picture.size > largest) throw { message: `${picture.name} is over ${largest >> 20} MB. Make it smaller, or put it in the art folder yourself.` };
  return { name: picture.name, data: await base64(picture) };
}
