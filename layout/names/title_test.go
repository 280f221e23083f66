package names

import "testing"

func TestAFilesNameMakesATitle(t *testing.T) {
	for name, want := range map[string]string{
		"5-letter": "Letter", "09b_old-map": "Old map", "1. Setup": "Setup", "été": "Été",
		"2d6 tables": "2d6 tables", "12": "12", "7a": "7a", "": "",
	} {
		if got := AsTitle(WithoutOrder(name)); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
