package play_test

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/ui"
)

func TestResizedGamesEarnNothing(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	for symbols := 4; symbols < 10; symbols++ {
		o := bottest.Must(play.Start(r.Ctx, r.App, ada(), play.Wanted{Size: play.Size{Length: 3, Symbols: symbols, Hard: symbols == 9}, Private: true}))
		if won := r.Play(ada, o.ID, r.SecretOf(o.ID)); won.NoPoints != ui.CustomRules || won.Players[0].Points != 0 || won.Par == 0 {
			t.Errorf("%d symbols: %+v", symbols, won)
		}
	}
	huge := bottest.Must(play.Start(r.Ctx, r.App, ada(), play.Wanted{Size: play.Size{Length: 6, Repeats: new(true)}, Private: true}))
	bottest.Refused(coach.TakeHint(r.Ctx, r.App, ada(), huge.ID, coach.CountHint))(r, core.TooLargeToCoach)
	if won := r.Play(ada, huge.ID, r.SecretOf(huge.ID)); !won.Won() || won.HasReview || huge.CanHint {
		t.Errorf("beyond the coach: %+v", won)
	}
	if usual := r.Play(ada, r.Start(ada), "CDAT"); usual.Players[0].Points == 0 {
		t.Error("they used up her counted games")
	}
}
