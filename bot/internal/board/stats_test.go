package board

import (
	"testing"

	"mastermind/storage"
)

func TestABestThatIsWorseThanTheMeanIsNotShown(t *testing.T) {
	for best, known := range map[int]bool{0: false, 5000: true, 5900: true, 6130: false} {
		if got := KnowsBest(storage.Tally{Games: 2, Adjusted: 11_800, Best: best}); got != known {
			t.Errorf("a best of %d beside a mean of 5900: known is %v", best, got)
		}
	}
}
