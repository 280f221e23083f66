package markdown

import "testing"

func TestABlockIDOnItsOwnLineMayHaveTextBelow(t *testing.T) {
	for _, o := range []Options{{}, newest} {
		checkExamplesWith(t, o, []example{
			{"| a |\n|-|\n| b |\n^id\n**c** d", "table(a; b)^id p(b{c} d)", ""},
			{"a\n^id\nb", "p(a)^id p(b)", ""},
			{"a\n^id  \nb\n^other", "p(a)^id p(b)^other", ""},
			{"- a\n- b\n\n^id\nc", "ul(p(a); p(b))^id p(c)", ""},
			{"- a\n^id\nc", "ul(p(a)^id p(c))", ""},
			{"> a\n\n^id\nb", "quote(p(a))^id p(b)", ""},
			{"> a\n> ^id\n> b", "quote(p(a)^id p(b))", ""},
			{"![[moods]]\n^id\nb", "embed(moods#)^id p(b)", ""},
			{"2 ^3\nb\n^ c\nd", "p(2 ^3 b ^ c d)", ""},
		})
	}
}
