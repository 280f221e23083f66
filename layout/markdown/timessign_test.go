package markdown

import "testing"

func TestTimesSignsPrintAsTyped(t *testing.T) {
	sums := []string{
		"5*STR", "1d6*10", "2*(x)", "STR*2", "(a+b)*3", "(a+b)*(c+d)", "STR*DEX", "STR*DEX*CON", "2*x*y", "level*cost",
		"10%*level", "HP*½", "3*$5", "2*[level]", "Сила*2", "力量*2", "2 * 3",
	}
	for _, o := range []Options{{}, newest} {
		var examples []example
		for _, first := range sums {
			for _, second := range sums {
				typed := "Take " + first + " or " + second + " more"
				examples = append(examples,
					example{typed, "p(" + typed + ")", ""},
					example{"*" + typed + "*", "p(i{" + typed + "})", ""},
					example{"**" + first + "** and *so* " + second, "p(b{" + first + "} and i{so} " + second + ")", ""},
					example{"| a |\n|-|\n| " + typed + " |", "table(a; " + typed + ")", ""})
			}
			examples = append(examples, example{"*" + first + "*", "p(i{" + first + "})", ""})
		}
		checkExamplesWith(t, o, examples)
	}
}

func TestEmphasisIsNoTimesSign(t *testing.T) {
	checkExamples(t, []example{
		{"*word* **2** *Level 2* un*believ*able", "p(i{word} b{2} i{Level 2} uni{believ}able)", ""},
		{"two *d6*s, *magic missile*s, the *1*st, **2**d6", "p(two i{d6}s, i{magic missile}s, the i{1}st, b{2}d6)", ""},
		{"un*done* and *re*done", "p(uni{done} and i{re}done)", ""},
		{"cast*magic missile* at 2*STR", "p(casti{magic missile} at 2*STR)", ""},
		{"***Hit*ting** *a **b** c*s", "p(i{b{Hit}}b{ting} i{a }i{b{b}}i{ c}s)", ""},
		{"*carry 5*STR\npounds*", "p(i{carry 5*STR }i{pounds})", ""},
		{"*Costs 5*STR", "p(*Costs 5*STR)", ""},
		{"5*STR pounds*", "p(5*STR pounds*)", ""},
		{"这是*强调，再来*文字", "p(这是i{强调，再来}文字)", ""},
	})
}
