package typeset

// Language returns the BCP 47 tag that the setter was made for.
func (s *Setter) Language() string { return s.language }
