package preview

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestTheManualIsServedAndNothingBesideIt(t *testing.T) {
	for address, want := range map[string]struct{ kind, words string }{
		"/manual/recipes.md":        {"text/html", `<img src="recipes/cover.png"`},
		"/manual/recipes/cover.png": {"image/png", "\x89PNG"},
		"/manual/search?for=gannet": {"application/json", `"link":"recipes.md#a-keyed-map"`},
		"/manual/search":            {"application/json", "[]"},
	} {
		answer := httptest.NewRecorder()
		found := SendManual(answer, httptest.NewRequest(http.MethodGet, address, nil))
		if kind := answer.Header().Get("Content-Type"); !found || !strings.HasPrefix(kind, want.kind) || !strings.Contains(answer.Body.String(), want.words) {
			t.Errorf("%s is %q: %.200q", address, kind, answer.Body)
		}
	}
	for _, address := range []string{"/manual/", "/manual/none.md", "/manual/recipes", "/manual/recipes/none.png", "/manual/../readme.png", "/recipes.md"} {
		answer := httptest.NewRecorder()
		if SendManual(answer, httptest.NewRequest(http.MethodGet, address, nil)) || answer.Body.Len() > 0 {
			t.Errorf("%s is answered", address)
		}
	}
}
