package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"zinedeck/layout/testtool"
)

func TestPreviewInChromium(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 99\n"
	openTab(newSite(t, "preview", files), launchChromium).sit(
		recoversFromABrokenStart, replacesOnlyTheEditedPage, showsThatPagesAreHeld, marksOverflow, tellsFileAndLine,
		followsChangesAcrossViews, searches, turnsPagesByKeyboard, zoomsOnThePage, keepsTheReadersPlace, tellsOfAnOmittedChapter,
		downloadsSheets, showsTextAsText, fitsANarrowWindow, outlivesARestart)
}

func recoversFromABrokenStart(b *tab) {
	b.await(`says("#problems", "newer-format") && says("#desk", "once the errors are mended")`)
	b.await(`sessionStorage.since`)
	b.run(`window.brokenBaseline = sessionStorage.since`)
	b.save("zine.toml", settings)
	b.await(`drawn(1) && says("#status", "No problems") && one("#problems").hidden`)
	b.holds(`Math.abs(page(2).getBoundingClientRect().right - page(3).getBoundingClientRect().left) < 0.1`)
	b.holds(`says("#total", "4 pages") && document.querySelectorAll("#side-list .bar").length === 4`)
	b.holds(`inSight(page(1)) && !one("#undo").checkVisibility()`)
	b.await(`one("#changes").hidden && sessionStorage.since !== brokenBaseline`)
}

func replacesOnlyTheEditedPage(b *tab) {
	b.run(`one("#desk").scrollTop = 640; window.figure = page(2)`)
	b.await(`drawn(2) && drawn(3) && drawn(4)`)
	inPlace := func(name, text string) { must(b, os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666)) }
	for i, save := range []func(name, text string){b.save, b.save, inPlace} {
		b.run(`window.before = sources(); performance.clearResourceTimings()`)
		save("chapters/second.md", secondText+strings.Repeat("\nAnother line.\n", i+1))
		b.await(fmt.Sprintf(`differing(before) === "2" && drawn(2) && figure.querySelectorAll(".reworded").length === %d`, i+1))
		b.holds(`performance.getEntriesByType("resource").every(({ name }) => !name.includes("/picture") || !before.some((old) => name.includes(old)))`)
		b.holds(`one("#desk").scrollTop === 640 && page(2) === figure && figure.matches(".changed")`)
	}
}

func showsThatPagesAreHeld(b *tab) {
	b.run(`window.before = sources()`)
	b.save("tables/colours.md", "\n"+strings.Replace(colours, "| ♦ | Amber", "| ♥ | Ochre", 1))
	b.await(`says("#problems", "tables/colours.md:5")`)
	b.keys(kb.Escape)
	b.await(`one("#problems").hidden && says("#stale", "out of date") && getComputedStyle(page(3).firstElementChild).opacity < 0.6`)
	b.holds(`differing(before) === "" && drawn(3) && one("#desk").scrollTop === 640`)
	b.clickWords("zine/3", "Moss")
	b.await(`says("#source-place", "tables/colours.md:6")`)
	b.keys(kb.Escape + "d")
	b.await(`differing(before) === "3" && says("#stale", "have errors")`)
	b.save("tables/colours.md", colours)
	b.await(`one("#stale").hidden && says("#status", "No problems") && differing(before) === ""`)
}

func marksOverflow(b *tab) {
	b.save("chapters/second.md", secondText+strings.Repeat("\nOne more line to push the page over.\n", 45))
	b.await(`says("#problems", "over-budget") && says(".face.over", "Over by") && says("#side-list .over", "Second")`)
	b.clickOn("#problem-list button", "Show")
	b.await(`document.activeElement === page(3) && says("#source", "chapters/second.md:")`)
	b.save("chapters/second.md", secondText)
	b.await(`!one(".over") && says("#status", "No problems") && one("#source").hidden`)

	b.save("tables/colours.md", strings.Replace(colours, "Amber", strings.Repeat("very ", 300)+"yellow", 1))
	b.await(`says("#problems", "card-overflow")`)
	b.run(`[...one("#problem-list").children].find((item) => item.textContent.includes("card-overflow")).querySelector("button").click()`)
	b.await(`document.activeElement === face("cards/paints/front/♦")`)
	b.save("tables/colours.md", colours)
	b.keys("1")
	b.await(`page(1) && says("#status", "No problems")`)
}

func tellsFileAndLine(b *tab) {
	b.clickWords("zine/2", "A closing line.")
	b.await(`says("#source-place", "chapters/second.md:5") && page(2).querySelector(".chosen") && !page(3).querySelector(".chosen")`)
	b.save("chapters/second.md", "\n"+secondText)
	b.await(`says("#source-place", "chapters/second.md:6")`)
	b.keys(kb.Escape)
	b.await(`one("#source").hidden && one("#changes").hidden`)
}

func followsChangesAcrossViews(b *tab) {
	b.save("chapters/first.md", "# First\n\nSome other words.\n")
	b.await(`says("#changes", "1 page changed")`)
	b.save("tables/colours.md", strings.Replace(colours, "Slate", "Slate blue", 1))
	b.await(`says("#changes", "2 pages, 1 card changed") && says("[data-view=cards] b", "1")`)
	b.clickOn("#views button", "Cards")
	b.await(`face("cards/paints/front/♠").matches(".changed:has(.reworded)") && inSight(face("cards/paints/front/♠")) && says("#changes", "3 of 3")`)
	b.keys("u")
	b.await(`document.activeElement === page(1) && inSight(page(1)) && page(1).querySelectorAll(".reworded").length === 1`)
	b.keys("u")
	b.await(`document.activeElement === page(3) && inSight(page(3))`)
	b.clickOn("#changes .close", "")
	b.await(`one("#changes").hidden && !one(".changed, .reworded")`)
}

func searches(b *tab) {
	b.keys("/MOSS")
	b.await(`says("#search .tally", "1 of 2") && page(3).querySelector(".found")`)
	b.keys(kb.Enter)
	b.await(`face("cards/paints/front/♣").querySelector(".found") && says("#search .tally", "2 of 2")`)
	b.keys("y")
	b.await(`says("#search .tally", "Not found") && !one(".found")`)
	b.keys(kb.Escape)
	b.holds(`one("#search").hidden`)
}

func turnsPagesByKeyboard(b *tab) {
	b.clickOn("#views button", "Pages")
	b.await(`page(1) && document.activeElement === one("#desk")`)
	b.run(`one("#desk").scrollTop = 0; one("#desk").addEventListener("scrollend", () => (window.hasScrolled = one("#desk").scrollTop > 300))`)
	b.keys(kb.PageDown)
	b.await(`window.hasScrolled`)
	b.keys(kb.Home + kb.ArrowRight + kb.ArrowRight)
	b.holds(`document.activeElement === page(4) && inSight(page(4))`)
	b.keys(kb.ArrowLeft + kb.Enter)
	b.await(`inSight(page(2)) && inSight(page(3)) && says("#source", "chapters/second.md:2")`)
	b.keys(kb.ArrowDown)
	b.holds(`says("#source", "chapters/second.md:4") && says("#source", "An opening line.")`)
	b.keys(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown)
	b.await(`document.activeElement === page(3) && says("#source", "Third")`)
	b.keys(kb.Escape + "g")
	b.holds(`says("#legend", "Safe area") && getComputedStyle(one(".marks"), "::before").borderStyle === "dashed"`)

	b.keys("g2")
	b.await(`says("#desk.plan", "Fourth")`)
	b.keys(kb.End + kb.Enter)
	b.await(`!one(".plan") && document.activeElement === page(4) && inSight(page(4))`)
	b.keys("3")
	b.await(`says("#desk", "Back of 4 cards")`)
	b.run(`history.back()`)
	b.await(`location.hash === "#pages" && inSight(page(4))`)
	b.keys("?")
	b.holds(`one("#keys").open`)
	b.clickOn("#keys .close", "")
}

func zoomsOnThePage(b *tab) {
	b.clickWords("zine/3", "Third")
	b.await(`says("#source", "Third")`)
	b.keys("+++")
	b.holds(`says("#zoom-fit", "200%") && page(3).getBoundingClientRect().left >= one("#desk").getBoundingClientRect().left && page(3).getBoundingClientRect().right <= innerWidth`)
	b.keys("0" + kb.Escape)
	b.holds(`inSight(page(3))`)
}

func keepsTheReadersPlace(b *tab) {
	b.keys(kb.End)
	b.save("page-budget.md", strings.Replace(budget, "1", "5", 1))
	b.save("chapters/first.md", "# First\n"+strings.Repeat("\n\\page\n\nMore.\n", 4))
	b.await(`page(8) && inSight(page(8))`)
	b.save("chapters/first.md", "# First\n")
	b.await(`!page(8) && inSight(page(4))`)
}

func tellsOfAnOmittedChapter(b *tab) {
	b.save("chapters/loose.md", "# Loose Leaf\n")
	b.await(`says("#omitted", "“Loose Leaf” is not in the zine") && says("#side-list .omitted", "Loose Leaf")`)
	must(b, os.Remove(filepath.Join(b.dir, "chapters/loose.md")))
	b.await(`one("#omitted").hidden`)
}

func downloadsSheets(b *tab) {
	b.keys("4")
	b.await(`says("#desk", "of Letter")`)
	b.run(`one("#options").paper.value = "a4"; one("#options").paper.dispatchEvent(new Event("change", { bubbles: true }))`)
	b.await(`says("#desk", "of A4")`)
	b.clickOn("#desk button", "zine-booklet.pdf")
	if info := testtool.Run(b, "pdfinfo", b.downloaded("zine-booklet.pdf")); !strings.Contains(info, "(A4)") {
		b.Fatal(info)
	}
	b.keys("1")
}

func showsTextAsText(b *tab) {
	const markup = "<u id=made>x</u>"
	b.save("zine.toml", strings.Replace(settings, "Sample", markup, 1))
	b.save("chapters/third.md", "# Third\n\n`"+markup+"`\n")
	b.await(`says("#title", "` + markup + `") && await prints("zine/3", "made")`)
	b.clickWords("zine/3", "made")
	b.await(`says("#source-text", "` + markup + `")`)
	b.save("chapters/first.md", "# First\n\n`"+markup+"` ![[nowhere.png]]\n")
	b.await(`says("#problems .quote", "` + markup + `")`)
	b.holds(`!one("#made")`)
	b.save("chapters/first.md", "# First\n")
	b.await(`one("#problems").hidden`)
}

func fitsANarrowWindow(b *tab) {
	must(b, b.resize(400, 700))
	b.await(`one("#side").hidden && page(2).offsetTop < page(3).offsetTop`)
	b.holds(`[one("#desk"), one("header"), one("footer")].every((part) => part.scrollWidth <= part.clientWidth) && one("#zoom-in").checkVisibility()`)
	b.keys("b")
	b.clickOn("#side-list button", "Third")
	b.holds(`one("#side").hidden && document.activeElement === page(3)`)
}

func outlivesARestart(b *tab) {
	b.run(`window.scrolled = one("#desk").scrollTop`)
	b.await(`!one("#changes").hidden`)
	b.stop()
	b.await(`says("#stale", "has stopped")`)
	b.start()
	b.await(`says("#status", "No problems") && drawn(3) && one("#desk").scrollTop === scrolled && one("#changes").hidden && !one(".face.changed")`)
	b.await(`history.state.pages?.id === "zine/3"`)
	scrolled := value[int](b, `scrolled`)
	b.reload()
	b.await(fmt.Sprintf(`one("#desk").scrollTop === %d`, scrolled))
}
