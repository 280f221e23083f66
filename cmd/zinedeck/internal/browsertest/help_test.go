package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestHelpInChromium(t *testing.T) {
	b := openTab(newSite(t, "edit", sample()), launchChromium)
	b.await(`one(".face")`)
	b.keys("h")
	help := b.helpAt("edit.md")
	help.clickOn("main a", "recipes")
	help.await(`location.pathname.endsWith("recipes.md") && document.readyState === "complete"`)
	help.sit(showsPicturesBesideTheirLines, followsALink, searchesByKeyboard, fitsAPhone)

	b.comeToFront()
	b.provoke("chapters/fourth.md", "# Fourth\n\n![[nothing.png]]\n", "nothing.png")
	b.clickOn("#problem-list a", "missing-file")
	b.helpAt("messages.md#code-missing-file").await(`says("tr:target", "missing-file") && ` + targetInSight)

	for _, s := range []*site{newSite(t, "preview", sample()), newSite(t, "edit", nil)} {
		b.comeToFront()
		must(t, b.resize(400, 720))
		must(t, b.navigate(s.url))
		b.clickOn("#show-help", "Help")
		b.helpAt(value[string](b, `one("#show-help").href`)).await(`one("main h1") && one("nav [aria-current]")`)
	}
}

const targetInSight = `one(":target").getBoundingClientRect().top >= 0 && one(":target").getBoundingClientRect().bottom <= innerHeight`

// helpAt waits for the one tab that has the manual open at an address with some ending, and brings it to the front.
func (b *tab) helpAt(ending string) *tab {
	b.Helper()
	ctx := b.driver.(chromium).ctx
	var id target.ID
	if !eventually(func() bool {
		tabs, err := chromedp.Targets(ctx)
		must(b, err)
		at := slices.IndexFunc(tabs, func(info *target.Info) bool { return strings.HasSuffix(info.URL, ending) })
		if at >= 0 {
			id = tabs[at].TargetID
		}
		return at >= 0
	}) {
		b.Fatalf("no tab opened at %s", ending)
	}
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithTargetID(id))
	b.Cleanup(closeTab)
	help := &tab{site: b.site, driver: chromium{ctx}}
	must(b, help.resize(1280, 720))
	help.comeToFront()
	return help
}

func (b *tab) comeToFront() {
	ctx := b.driver.(chromium).ctx
	_, err := chromedp.Call(ctx, target.ActivateTarget, target.ActivateTargetParams{TargetID: chromedp.FromContext(ctx).Target.TargetID})
	must(b, err)
}

func showsPicturesBesideTheirLines(b *tab) {
	b.await(`document.readyState === "complete" && document.images.length > 0 && [...document.images].every((img) => img.naturalWidth > 0)`)
	b.holds(`[...document.images].every((img) => {
		const picture = img.getBoundingClientRect(), lines = img.parentNode.nextElementSibling.nextElementSibling.getBoundingClientRect();
		return lines.right <= picture.left && lines.top < picture.bottom;
	})`)
}

func followsALink(b *tab) {
	b.clickOn("main a", "settings")
	b.await(`one("nav [aria-current]")?.href.endsWith("/settings.md") && document.readyState === "complete" && one("main table")`)
}

func searchesByKeyboard(b *tab) {
	b.keys("/zzzz")
	b.await(`says("#tally", "Nothing") && !one("#all-pages").checkVisibility()`)
	b.keys(kb.Escape)
	b.await(`one("#all-pages").checkVisibility() && document.activeElement === one("main")`)
	b.keys("/gannet")
	b.await(`document.querySelectorAll("#hits a").length === 1 && says("#hits", "A keyed map") && one("#wanted").value === "gannet"`)
	b.keys(kb.ArrowDown + kb.Enter)
	b.await(`document.readyState === "complete" && says(":target", "A keyed map") && ` + targetInSight)
}

func fitsAPhone(b *tab) {
	const fits = `document.documentElement.scrollWidth <= innerWidth`
	must(b, b.resize(400, 720))
	b.await(`!one("#all-pages").checkVisibility() && ` + fits)
	b.clickOn("#show-pages", "Pages")
	b.clickOn("#all-pages a[href='tables.md']", "")
	b.await(`location.pathname.endsWith("/tables.md") && document.readyState === "complete" && ` + fits)
	must(b, b.resize(1280, 720))
}
