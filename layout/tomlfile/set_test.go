package tomlfile

import "testing"

func TestSetChangesOneSettingAndNothingElse(t *testing.T) {
	const file = "# Top\ntitle = 'A'  # its name\n\n# Terms\n[terms]\nrule = \"\"\"\nOne\n[two]\"\"\"\n\n# End\n"
	for _, c := range []struct{ heading, key, written, want string }{
		{"", "title", `"B"`, "# Top\ntitle = \"B\"  # its name\n\n# Terms\n[terms]\nrule = \"\"\"\nOne\n[two]\"\"\"\n\n# End\n"},
		{"", "author", `"C"`, "# Top\ntitle = 'A'  # its name\nauthor = \"C\"\n\n# Terms\n[terms]\nrule = \"\"\"\nOne\n[two]\"\"\"\n\n# End\n"},
		{"terms", "rule", "", "# Top\ntitle = 'A'  # its name\n\n# Terms\n[terms]\n\n# End\n"},
		{"terms", "größe", "3", "# Top\ntitle = 'A'  # its name\n\n# Terms\n[terms]\nrule = \"\"\"\nOne\n[two]\"\"\"\n\"größe\" = 3\n\n# End\n"},
		{"budget", "min", "1", file + "\n[budget]\nmin = 1\n"},
		{"budget", "min", "", file},
	} {
		if got, ok := Set(file, c.heading, c.key, c.written); !ok || got != c.want {
			t.Errorf("%s.%s = %s gave %v:\n%s", c.heading, c.key, c.written, ok, got)
		}
	}
	if got, ok := Set("budget.min = 2", "budget", "min", "3"); !ok || got != "budget.min = 3" {
		t.Errorf("a dotted key gave %q", got)
	}
	if got, ok := Set("budget = { min = 2 }\n", "budget", "max", "3"); !ok || got != "budget = { min = 2, max = 3 }\n" {
		t.Errorf("an inline table gave %q", got)
	}
}
