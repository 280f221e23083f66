// Package manual has the pages of the manual, for the terminal and for the browser. It reads none until it is asked.
package manual

import (
	"strings"

	"zinedeck/assets"
)

// folder is where assets.Manual keeps its files.
const folder = "manual/"

// MessagesTopic is the page that has a row for each message's code.
const MessagesTopic = "messages"

// readingOrder names every page, and a test holds it to that.
var readingOrder = []string{
	"first-zine", "install", "edit", "recipes", "commands", "settings", "formats",
	"chapters", "pages", "pictures", "tables", "spreadsheets", "lookups", "budget", "cards", "deal", "themes", "fonts", "checks", "preview", "sync",
	"editions", "home-printing", "bindings", "reprinting", "print-shops", "risograph", "images", "accessibility", "input", "websites", "messages", "speed",
}

// Page is one topic of the manual. Its Text is Markdown, and opens with its Title.
type Page struct {
	Topic, Title, Text string
}

// File is the page's name in a link from another.
func (p Page) File() string { return p.Topic + ".md" }

// Pages returns every page in the order for reading.
func Pages() []Page {
	pages := make([]Page, len(readingOrder))
	for i, topic := range readingOrder {
		pages[i], _ = Find(topic)
	}
	return pages
}

// Find returns the page on a topic.
func Find(topic string) (page Page, found bool) {
	text, err := assets.Manual.ReadFile(folder + topic + ".md")
	if err != nil {
		return Page{}, false
	}
	heading, _, _ := strings.Cut(string(text), "\n")
	return Page{Topic: topic, Title: strings.TrimPrefix(heading, "# "), Text: string(text)}, true
}

// Picture returns a PNG file, by the name that a page gives it.
func Picture(name string) (png []byte, found bool) {
	png, err := assets.Manual.ReadFile(folder + name)
	return png, err == nil && strings.HasSuffix(name, ".png")
}
