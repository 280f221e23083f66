// Pictures on cards: dropping one or many, and replacing, cleaning or removing one that is there.

import { button, byId, count, icon, make, setText } from "../dom.js";
import { tell, tellRefusal } from "../news.js";
import { act } from "../server.js";
import { clearSource, passageAt, passagesOf, pointOn } from "../source.js";
import { shownState, shownView } from "../views.js";
import { changeCards } from "./cardchange.js";
import { askWith, newDialog } from "./dialog.js";
import { edit, makeWay } from "./editor.js";
import { choosePictures, isPicture, uploadOf } from "./upload.js";

// mostAtOnce is in bytes, of all the pictures together.
const mostAtOnce = 250 << 20;

// spotOf names the card of a figure, and the place in its set's file that asks for any passage.
function spotOf(figure, passage) {
  const { id, file } = shownState().groups.find(({ faces }) => faces.some((face) => face.id === figure.dataset.id));
  const [side, ...name] = figure.dataset.id.slice(id.length + 1).split("/");
  const { line, column } = passage?.asked ?? { line: passage?.line, column: passage?.columns[0] };
  return { file, card: name.join("/"), isBack: side === "back", line, column };
}

// setNear is the file of the set that something was dropped among, or of the only one.
function setNear(element) {
  const groups = shownState().groups ?? [];
  const figure = element.closest?.(".group")?.querySelector(".face");
  return element.closest?.("#design")?.dataset.file ?? (figure ? spotOf(figure).file : groups.length === 1 && groups[0].file);
}

// dropOnCards is given the files that were dropped while the cards are on the desk.
export async function dropOnCards(files, event) {
  if (!makeWay()) return;
  const figure = event.target.closest?.(".face");
  const file = setNear(event.target);
  if (!file) {
    tell(shownState().groups?.length ? "Drop pictures on a card of the set that they are for." : "There are no cards to put pictures on yet. Choose “Add cards” first.");
  } else if (figure && files.length === 1) {
    const passages = await passagesOf(figure);
    const under = passages[passageAt(passages, pointOn(figure, event)).index];
    await placeOne(files[0], spotOf(figure, under)).catch(tellRefusal);
  } else {
    await matchPictures(file, files, figure ? spotOf(figure).card : "");
  }
}

async function placeOne(picture, spot) {
  await changeCards("place-pictures", { file: spot.file, pictures: [{ ...spot, ...await uploadOf(picture) }] });
}

const matchList = Object.assign(make("ol"), { id: "card-match-list" });
const matchSummary = Object.assign(make("p"), { id: "card-match-summary", role: "status" });
const matching = newDialog("card-matches", "Which card has which picture?", [matchSummary, matchList], "Put them on");

// The choices that are no card. A card's value starts with "card/".
const leftOut = "none";
const newCard = "new";
const onTheBack = "back";

// proposed gives the first choice for a file, and the reason. Its match is undefined if it is no picture.
function proposed(match, canAdd) {
  if (!match) return [leftOut, "Not a kind of picture that can be printed"];
  if (!match.card) return [canAdd ? newCard : leftOut, "No card was left for it"];
  return [`card/${match.card}`, match.isByName ? "Matched by its name" : "Dealt in order"];
}

function matchRow(file, match, { cards, canAdd }) {
  const choice = make("select", "", ...cards.map(({ value, label }) => new Option(label, `card/${value}`)),
    canAdd && new Option("A new card", newCard), new Option("The back", onTheBack), new Option("Leave it out", leftOut));
  const [value, why] = proposed(match, canAdd);
  const reason = make("span", "quiet", why);
  Object.assign(choice, { value, disabled: !match, onchange: () => setText(reason, "Your choice") });
  const sample = Object.assign(make("img"), { alt: "", loading: "lazy", src: URL.createObjectURL(file), onerror: () => sample.classList.add("unseen") });
  return Object.assign(make("li", "", sample, make("label", "", make("strong", "", file.name), choice, reason)), { file, choice, sample });
}

function summarise() {
  const values = [...matchList.children].map(({ choice }) => choice.value);
  const [unused, added] = [leftOut, newCard].map((wanted) => values.filter((value) => value === wanted).length);
  for (const row of matchList.children) row.classList.toggle("unused", row.choice.value === leftOut);
  setText(matchSummary, [
    `${values.length - unused} of ${count(values.length, "file")} will go on cards.`,
    added > 0 && `That adds ${count(added, "new card")}.`,
    unused > 0 && `${unused} will be left out.`,
  ].filter((sentence) => sentence).join(" "));
}
matchList.addEventListener("change", summarise);

// matchPictures shows which card of a set each file would go on, from a first card on, and puts them there once that is confirmed.
export async function matchPictures(file, chosen, first = "") {
  const files = [...chosen].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const pictures = files.filter(isPicture);
  const proposal = await act("match-pictures", { file, first, names: pictures.map(({ name }) => name) }).catch(tellRefusal);
  if (!proposal) return;
  const rows = files.map((one) => matchRow(one, proposal.matches[pictures.indexOf(one)], proposal));
  matchList.replaceChildren(...rows);
  summarise();
  const asking = askWith(matching, async () => {
    const used = rows.filter(({ choice }) => choice.value !== leftOut);
    if (used.reduce((sum, row) => sum + row.file.size, 0) > mostAtOnce) throw { message: `These are over ${mostAtOnce >> 20} MB together. Leave some out, and add them next.` };
    const others = { [newCard]: { card: "" }, [onTheBack]: { card: proposal.cards[0].value, isBack: true } };
    const placings = used.map(async ({ choice: { value }, file: picture }) => ({ ...others[value] ?? { card: value.slice("card/".length) }, ...await uploadOf(picture) }));
    return changeCards("place-pictures", { file, pictures: await Promise.all(placings) });
  });
  matching.querySelector(".primary").focus();
  await asking;
  for (const { sample } of rows) URL.revokeObjectURL(sample.src);
}

const whose = make("p", "quiet");
const deeds = make("div", "deeds");
const offering = newDialog("card-picture", "", [whose, deeds]);

// offerCardPicture reports whether a passage is a picture on a card, and if so offers what can be done with it.
export function offerCardPicture(passage) {
  if (shownView() !== "cards" || passage.text) return false;
  if (makeWay()) offer(passage).catch(tellRefusal);
  return true;
}

async function offer(passage) {
  const spot = spotOf(passage.figure, passage);
  const chosen = await act("card-picture", spot);
  // A picture among words is changed with those.
  if (!chosen) {
    await edit(passage, "part");
    return;
  }
  clearSource();
  const refusal = offering.querySelector(".refusal");
  async function send(deed, file) {
    try {
      await changeCards("change-picture", { ...spot, deed, picture: file && await uploadOf(file) });
      offering.close();
    } catch ({ message }) {
      setText(refusal, message);
    }
  }
  const deed = (id, action, ...label) => Object.assign(button("plain", action, ...label), { id: `card-picture-${id}` });
  setText(byId("card-picture-title"), chosen.name);
  setText(whose, chosen.row ? `This is the picture of “${chosen.row}”.` : "This picture is part of the set’s design, and changes wherever that shows it.");
  setText(refusal, "");
  deeds.replaceChildren(...[
    deed("replace", () => choosePictures(false, ([file]) => send("replace", file)), icon("picture"), "Replace"),
    chosen.canClean && deed("clean", () => send(chosen.isClean ? "unclean" : "clean"), chosen.isClean ? "Leave its paper in" : "Clean: it is a photographed drawing"),
    deed("remove", () => send("remove"), icon("bin"), "Remove"),
  ].filter((offered) => offered));
  offering.showModal();
  deeds.firstElementChild.focus();
}
