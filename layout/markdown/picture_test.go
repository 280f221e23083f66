package markdown

import "testing"

func TestAPictureMayHaveAFragmentOrQuery(t *testing.T) {
	checkExamplesWith(t, newest, []example{
		{"![[die.svg#invert|A die|96]]", "figure(die.svg 72pt×0pt¦A die¦)", ""},
		{"![a](die.svg#center)", "figure(die.svg¦a¦)", ""},
		{"![a](my die.png?raw=true&v=1.2#x)", "figure(my die.png¦a¦)", ""},
		{`<img src="die.png?v=2" alt="a">`, "figure(die.png¦a¦)", ""},
		{"[![a](die.png)](die.png?raw=true)", "figure(die.png¦a¦)", ""},
		{"![[Map #2.png]]", "figure(Map #2.png¦¦)", ""},
		{"![[Map #2.png#dark]]", "figure(Map #2.png¦¦)", ""},
		{"![[a.JFIF]]\n\n![[b.jpe]]\n\n![[c.pjpeg]]", "figure(a.JFIF¦¦) figure(b.jpe¦¦) figure(c.pjpeg¦¦)", ""},
		{"![[note#heading]]", "embed(note#heading)", ""},
	})
}

func TestAnOptionOfAnotherProgramGetsAWarning(t *testing.T) {
	checkExamplesWith(t, newest, []example{
		{"![[a.svg|rotate=5]]", "figure(a.svg¦rotate=5¦)", "1:1 bad-setting"},
		{"![A map|class = wide](a.svg)", "figure(a.svg¦A map class = wide¦)", "1:1 bad-setting"},
		{"![[a.svg|flip=x turn=2]]", "figure(a.svg¦flip=x turn=2¦)", "1:1 bad-setting"},
		{"![[a.svg|One hex = six miles]]", "figure(a.svg¦One hex = six miles¦)", ""},
	})
}
