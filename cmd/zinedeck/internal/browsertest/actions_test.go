package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// Both kinds of WebDriver spell keys and clicks alike. Each function here returns the member "actions" of a command.

func quoted(text string) []byte {
	data, _ := json.Marshal(text)
	return data
}

func actionsOf(device string, actions ...string) string {
	return fmt.Sprintf(`"actions": [{"type": %q, "id": %[1]q, "actions": [%s]}]`, device, strings.Join(actions, ","))
}

func keyActions(keys string, withCtrl bool) string {
	const control = "\uE009"
	action := func(kind, key string) string { return fmt.Sprintf(`{"type": %q, "value": %s}`, kind, quoted(key)) }
	named := strings.NewReplacer(kb.Enter, "\uE006", kb.Escape, "\uE00C", kb.Tab, "\uE004", kb.Backspace, "\uE003", kb.Home, "\uE011", kb.End, "\uE010",
		kb.PageDown, "\uE00F", kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015")
	var actions []string
	for _, key := range named.Replace(keys) {
		actions = append(actions, action("keyDown", string(key)), action("keyUp", string(key)))
	}
	if withCtrl {
		actions = append(append([]string{action("keyDown", control)}, actions...), action("keyUp", control))
	}
	return actionsOf("key", actions...)
}

func clickActions(x, y float64) string {
	return actionsOf("pointer", fmt.Sprintf(`{"type": "pointerMove", "x": %.0f, "y": %.0f}`, x, y), `{"type": "pointerDown", "button": 0}`, `{"type": "pointerUp", "button": 0}`)
}
