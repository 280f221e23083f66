package geom

import "testing"

// FuzzParseLength holds that an accepted length is in range, and survives being written and read again.
func FuzzParseLength(f *testing.F) {
	for _, seed := range []string{"0.5in", "12 mm", "9", "−1.5pt", `2"`, "1,5cm", "1e400", "NaN", "inf", "0x1p-2px", "200in"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		length, err := ParseLength(text, Pt)
		if err != nil {
			return
		}
		again, err := ParseLength(length.String(), MM)
		if length.Abs() > longest || err != nil || (again-length).Abs() > Pt/100 {
			t.Fatalf("%q is %d, written %s and read back as %d (%v)", text, length, length, again, err)
		}
	})
}
