package game

import "slices"

// Smaller returns the next size down on a newcomer's way to the mode's usual one, if there is any.
func (r Rules) Smaller() (Rules, bool) {
	for _, rung := range slices.Backward(r.ladder()) {
		if rung.CodeCount() < r.CodeCount() {
			return rung, true
		}
	}
	return r, false
}

// Bigger returns the next size up, unless the rules have as many codes as the mode's usual ones.
func (r Rules) Bigger() (Rules, bool) {
	for _, rung := range r.ladder() {
		if rung.CodeCount() > r.CodeCount() {
			return rung, true
		}
	}
	return r, false
}

// ladder lists a few sizes of a mode, from the fewest codes up to its usual size.
func (r Rules) ladder() (rungs []Rules) {
	usual, err := Preset(r.Mode, r.Level)
	if err != nil {
		return nil
	}
	sizes := [][2]int{{3, 6}, {4, 6}, {4, 8}} // length and symbols
	switch {
	case usual.Repeats:
		sizes = [][2]int{{3, 4}, {4, 4}, {4, 6}}
	case usual.Feedback == Presence: // 4 of 6 would have fewer codes than 3 of 6
		sizes = [][2]int{{3, 6}, {4, 8}}
	}
	for _, size := range sizes {
		if rung, err := usual.Resize(size[0], size[1], usual.Repeats); err == nil && rung.CodeCount() < usual.CodeCount() {
			rungs = append(rungs, rung)
		}
	}
	return append(rungs, usual)
}
