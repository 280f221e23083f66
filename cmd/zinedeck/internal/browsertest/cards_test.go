package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const gearDesign = `# My cards
rows = "gear"

[[front]]
text = "{gear.Name}"  # large
size = 18

[[front]]
row = [{ text = "Old words" }, { text = "{gear.Cost}" }]
`

func gearTab(t *testing.T) *tab {
	b := openTab(newSite(t, "edit", map[string]string{
		"zine.toml":       "format = 3\ntitle = \"Gear\"\n",
		"tables/gear.csv": "Name,Cost\nRope,1\nLamp,2\nMap,3\n",
		"cards/gear.toml": gearDesign,
	}), launchChromium)
	b.await(`face("cards/gear/front/Rope")`)
	return b
}

func TestASetIsDesignedWithControlsInChromium(t *testing.T) {
	gearTab(t).sit(putsChipsAndBracesAmongWords, retypesAPartsWords, movesAndRemovesPartsByKeys, refusesAValueAndKeepsIt, keepsAnotherProgramsValue, followsTheSetsFile, givesTheSetABack, addsASheetInANarrowWindow)
}

func TestPicturesGoOnCardsInChromium(t *testing.T) {
	gearTab(t).sit(takesAPictureOnACard, takesSeveralPictures, replacesAndRemovesACardsPicture)
}

// designControl is the selector of the design's control with a name.
func designControl(name string) string { return fmt.Sprintf(`#design [name="%s"]`, name) }

func (b *tab) chooseInDesign(name, value string) {
	b.Helper()
	b.await(fmt.Sprintf(`one(%q)`, designControl(name)))
	b.run(fmt.Sprintf(`const select = one(%q); select.focus(); select.value = %q; select.dispatchEvent(new Event("change"))`, designControl(name), value))
}

func (b *tab) designComesToBe(want string) {
	b.Helper()
	b.comesToHave("cards/gear.toml", want)
	b.await(`!one("#design").ariaBusy`)
}

func putsChipsAndBracesAmongWords(b *tab) {
	const words = "front[1].row[0].text"
	b.run(`import("./edit/cards.js").then(({ openCardSet }) => openCardSet("cards/gear.toml"))`)
	b.clickOn("#design .name", "Old words")
	b.clickOn(designControl(words), "")
	b.keys(kb.End + " {")
	b.clickOn(designControl(words+"/insert"), "")
	b.clickOn(".menu button", "Name")
	b.keys("} ")
	b.paste("{a} {gear.Cost}", "")
	b.await(`await prints("cards/gear/front/Rope", "Old words {") && await prints("cards/gear/front/Rope", "} {a}")`)
	b.ctrl(kb.Enter)
	b.designComesToBe(strings.Replace(gearDesign, "Old words", "Old words {{{gear.Name}}} {{a}} {gear.Cost}", 1))

	// Shown afresh, the words have no marks.
	b.clickOn("#design .name", "Old words")
	b.clickOn("#design .name", "Old words")
	b.holds(fmt.Sprintf(`one(%q).textContent === "Old words {Name} {a} Cost"`, designControl(words)))
	b.clickOn("#undo", "")
	b.designComesToBe(gearDesign)
	b.await(fmt.Sprintf(`one(%q).textContent === "Old words"`, designControl(words)))
}

func retypesAPartsWords(b *tab) {
	b.clickOn(designControl("front[1].row[0].text"), "")
	b.holds(`document.activeElement.offsetWidth > 200 && one("#design-sections").scrollWidth <= one("#design-sections").clientWidth`)
	b.ctrl("a")
	b.keys("Price")
	b.await(`await prints("cards/gear/front/Rope", "Price")`)
	b.has("cards/gear.toml", gearDesign)
	b.keys("\t12" + kb.Enter)
	b.designComesToBe(strings.Replace(gearDesign, `"Old words"`, `"Price", size = 12`, 1))
	b.ctrl("z")
	b.designComesToBe(strings.Replace(gearDesign, "Old words", "Price", 1))
	b.await(`document.activeElement.name === "front[1].row[0].size" && document.activeElement.value === ""`)
}

const reordered = "# My cards\nrows = \"gear\"\n\n[[front]]\nrow = [{ text = \"{gear.Cost}\" }]\n\n[[front]]\ntext = \"{gear.Name}\"  # large\nsize = 18\n"

func movesAndRemovesPartsByKeys(b *tab) {
	b.run(fmt.Sprintf(`one(%q).focus()`, designControl("front[0]")))
	b.keys("\t" + kb.Enter)
	b.await(`document.activeElement.name === "front[1]" && document.activeElement.textContent.includes("Name")`)
	b.run(fmt.Sprintf(`one(%q).focus()`, designControl("front[0].row[0]/remove")))
	b.keys(" ")
	b.designComesToBe(reordered)
	b.await(`document.activeElement.name === "front[0].row[0]"`)
}

func refusesAValueAndKeepsIt(b *tab) {
	b.clickOn(designControl("front[1]"), "")
	b.clickOn(designControl("front[1].size"), "")
	b.ctrl("a")
	b.keys("900" + kb.Enter)
	b.await(`says("#design .refusal", "Type cannot be") && document.activeElement.value === "900"`)
	b.keys(kb.Escape)
	b.await(`document.activeElement.value === "18" && !one("#design").hidden`)
	b.has("cards/gear.toml", reordered)
}

func keepsAnotherProgramsValue(b *tab) {
	theirs := strings.Replace(reordered, "size = 18", "size = 30", 1)
	b.ctrl("a")
	b.keys("14")
	b.save("cards/gear.toml", theirs)
	b.keys(kb.Enter)
	b.await(`says("#design .refusal", "Another program") && document.activeElement.ariaInvalid && document.activeElement.value === "14"`)
	// Edits are saved in order, so the size would be written before the weight.
	b.chooseInDesign("front[1].weight", "bold")
	b.designComesToBe(theirs + "weight = \"bold\"\n")
}

func followsTheSetsFile(b *tab) {
	b.save("cards/gear.toml", "title = \"Theirs\"\n"+reordered)
	b.await(`says("#design-title", "Theirs")`)
	b.clickOn(designControl("column/gear.Cost"), "")
	b.await(`!await prints("cards/gear/front/Lamp", "2") && !one("#design").ariaBusy`)
	b.chooseInDesign("front/add", "boxes")
	b.clickOn(designControl("front/add/go"), "")
	b.await(`says("#design [aria-expanded=true]", "Tick boxes") && says("#design-title", "Theirs")`)
}

func givesTheSetABack(b *tab) {
	b.clickOn(designControl("back/title"), "")
	b.await(`face("cards/gear/back/Rope") && await prints("cards/gear/back/Rope", "Gear") && !one("#design").ariaBusy`)
	before := b.file("cards/gear.toml")
	b.chooseInDesign("sheet.sides", "gutter-fold")
	b.designComesToBe(strings.Replace(before, `sides = "duplex"`, `sides = "gutter-fold"`, 1))
	b.clickOn("#design-as-text", "")
	b.await(`typed()?.includes("gutter-fold") && one("#design").hidden`)
	b.keys(kb.Escape)
}

func addsASheetInANarrowWindow(b *tab) {
	must(b, b.resize(400, 720))
	b.await(`one("#side").hidden`)
	b.clickOn("#toggle-side", "")
	b.clickOn("#add-cards", "")
	b.await(`one("#new-cards").open`)
	b.run(`one("#new-cards select").value = "sheet"`)
	b.keys("\tHero" + kb.Enter)
	b.await(`says("#design-title", "Hero") && face("cards/hero/front/Hero") && inSight(face("cards/hero/front/Hero"))`)
	b.holds(`one("#design-sections").scrollWidth <= one("#design-sections").clientWidth && one("#design-done").getBoundingClientRect().right <= 400`)
	b.keys(kb.Escape)
	b.await(`one("#design").hidden && document.activeElement.id === "desk"`)
}

func takesAPictureOnACard(b *tab) {
	b.dropOnCard("cards/gear/front/Lamp", "Light.svg")
	b.await(`says("#news", "Put Light.svg on the card")`)
	b.has("tables/gear.csv", "hide: Picture,,\nName,Cost,Picture\nRope,1,\nLamp,2,light.svg\nMap,3,\n")
	b.clickOn("#undo", "")
	b.designComesToBe(gearDesign)
}

func takesSeveralPictures(b *tab) {
	b.dropOnCard("cards/gear/front/Rope", "scan 10.svg", "map.svg", "scan 2.svg", "list.pdf", "scan 1.svg")
	b.await(`says("#card-match-summary", "4 of 5 files") && says("#card-match-summary", "1 new card") && says("#card-match-list .unused", "list.pdf")`)
	b.keys(kb.Enter)
	b.await(`says("#news", "Put 4 pictures")`)
	b.has("tables/gear.csv", "hide: Picture,,\nName,Cost,Picture\nRope,1,scan-1.svg\nLamp,2,scan-2.svg\nMap,3,map.svg\nScan 10,,scan-10.svg\n")
}

func replacesAndRemovesACardsPicture(b *tab) {
	choose := func() {
		b.await(`(await passages("cards/gear/front/Rope")).some(({ text }) => !text)`)
		b.clickWords("cards/gear/front/Rope", "")
		b.await(`one("#card-picture").open && says("#card-picture", "Rope")`)
	}
	choose()
	b.clickOn("#card-picture-replace", "")
	b.choosePictures("knot.svg")
	b.await(`says("#news", "Replaced scan-1.svg") && !one("#card-picture").open`)
	choose()
	b.keys("\t" + kb.Enter)
	b.await(`says("#news", "Took knot.svg off the card")`)
	b.has("tables/gear.csv", "hide: Picture,,\nName,Cost,Picture\nRope,1,\nLamp,2,scan-2.svg\nMap,3,map.svg\nScan 10,,scan-10.svg\n")
}
