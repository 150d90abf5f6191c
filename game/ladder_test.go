package game

import (
	"slices"
	"testing"
)

func TestTheSizesLeadDownFromEveryModeAndBackUp(t *testing.T) {
	for _, usual := range Presets() {
		rules, down := usual, []int{usual.CodeCount()}
		for smaller, ok := rules.Smaller(); ok; smaller, ok = rules.Smaller() {
			rules, down = smaller, append(down, smaller.CodeCount())
		}
		up := []int{rules.CodeCount()}
		for bigger, ok := rules.Bigger(); ok; bigger, ok = rules.Bigger() {
			rules, up = bigger, append(up, bigger.CodeCount())
		}
		if slices.Reverse(down); rules != usual || !slices.Equal(up, down) || len(up) < 3 || up[0] > 120 {
			t.Errorf("%s %s goes down by %v, and up by %v to %+v", usual.Mode, usual.Level, down, up, rules)
		}
	}
}
