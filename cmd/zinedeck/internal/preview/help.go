package preview

import (
	"io"
	"net/http"
	"strings"

	"zinedeck/cmd/zinedeck/internal/manual"
)

// SendManual answers with a page of the manual, one of its pictures or a search of it, if the request is for one.
// None of these tells anything of the project.
func SendManual(w http.ResponseWriter, r *http.Request) (found bool) {
	name, isInManual := strings.CutPrefix(r.URL.Path, "/manual/")
	if !isInManual {
		return false
	}
	if name == "search" {
		SendJSON(w, manual.Search(r.FormValue("for")))
		return true
	}
	if topic, isPage := strings.CutSuffix(name, ".md"); isPage {
		return sendManualPage(w, topic)
	}
	picture, found := manual.Picture(name)
	if found {
		w.Header().Set("Content-Type", "image/png")
		_, _ = w.Write(picture) // A browser that has left needs no answer.
	}
	return found
}

func sendManualPage(w http.ResponseWriter, topic string) (found bool) {
	page, found := manual.Find(topic)
	if !found {
		return false
	}
	html, err := page.HTML()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return true
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, html)
	return true
}
