package region

// overtakenBy is the end of the strips that may overtake a float.
func (s *search) overtakenBy(float int) int {
	return float + s.strips[float].Float.Len + s.strips[float].Float.Slack
}

// mayOvertake reports whether a float may be placed just above the strip next, in place of where it stands.
func (s *search) mayOvertake(float, next int) bool {
	place, own := s.place(next), s.strips[float].Float.Len
	return place > s.after(float+own-1) && place <= s.overtakenBy(float) &&
		next < len(s.strips) && !s.strips[next].NewPage && s.strips[next].Head == 0
}

// maySink reports whether a float would gain by going to the foot of the page: it spans columns that it would otherwise cut in two.
func (s *search) maySink(float int, f *filler) bool {
	first := &s.strips[float]
	return first.Columns == nil && first.Plate == NoPlate && f.columns != nil
}

// sink puts a float at the foot of the page, and reports whether it fits.
func (f *filler) sink(float int) bool {
	f.nextSpace = ownSpace
	return f.putFloat(float) && f.leastUsed() <= f.Height
}
