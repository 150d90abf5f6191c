package duel_test

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/game"
	"mastermind/storage"
)

func begin(r *bottest.Rig, challenger, opponent bottest.Actor) uint64 {
	offer := bottest.Must(duel.Offer(r.Ctx, r.App, challenger(), opponent().Person(), storage.Choice{}, 1))
	return bottest.Must(duel.Answer(r.Ctx, r.App, opponent(), offer.ID, true, 0)).ID
}

// duelBoard makes guesses on a board whose secret is CDAT.
func duelBoard(r *bottest.Rig, u bottest.Actor, match uint64, codes ...game.Code) uint64 {
	id := r.WithSecret(bottest.Must(duel.Play(r.Ctx, r.App, u(), match)), "CDAT")
	r.Play(u, id, codes...)
	return id
}

// beat has the loser give up after a guess, once the winner has solved.
func beat(r *bottest.Rig, winner, loser bottest.Actor) {
	match := begin(r, winner, loser)
	duelBoard(r, winner, match, "CDAT")
	bottest.Must(play.Stop(r.Ctx, r.App, loser(), duelBoard(r, loser, match, "EGLM")))
}

func ratings(r *bottest.Rig, u bottest.Actor) (names []string, ratings []int) {
	for _, line := range bottest.Must(leaderboard.Get(r.Ctx, r.App, u(), storage.DuelRanking, 0, 0)).Lines {
		names, ratings = append(names, line.Name), append(ratings, line.Score)
	}
	return names, ratings
}

func TestADuelThatWasNotPlayedRatesNobodyUp(t *testing.T) {
	r := bottest.NewRig(t)
	for name, guesses := range map[string][2][]game.Code{
		"nobody guessed":         {nil, nil},
		"only the winner did":    {{"CDAT"}, nil},
		"only the loser did":     {nil, {"EGLM"}},
		"each made one for show": {{"EGLM"}, {"EGLM"}},
	} {
		for _, timesOut := range []bool{false, true} {
			winner, loser := r.Member("Ada"), r.Member("Alt")
			match := begin(r, winner, loser)
			duelBoard(r, winner, match, guesses[0]...)
			if board := duelBoard(r, loser, match, guesses[1]...); timesOut {
				r.Pass(24 * time.Hour)
			} else {
				bottest.Must(play.Stop(r.Ctx, r.App, loser(), board))
			}
			var won storage.Rating
			var lost league.Rating
			r.Change(func(t *core.Tx) {
				won, lost = core.MemberIfIntact(t, winner().Player).Rating, rank.RatingOf(t, loser().Player)
			})
			if won.Games != 0 || lost.Deviation < 350 || !timesOut && lost.Value >= 1500 {
				t.Errorf("%s: the winner has %+v, and the loser %+v", name, won, lost)
			}
		}
	}
}

func TestProvisionalRatingsStandBelowEstablishedOnes(t *testing.T) {
	r := bottest.NewRig(t)
	ada, bo, cy := r.Member("Ada"), r.Member("Bo"), r.Member("Cy")
	for range 8 {
		beat(r, ada, bo)
		beat(r, bo, ada)
		r.Pass(core.Day)
	}
	beat(r, cy, r.Member("Di"))
	want := func(order ...string) {
		t.Helper()
		if names, ratings := ratings(r, ada); !slices.Equal(names, order) || ratings[slices.Index(names, "Cy")] != 1662 {
			t.Errorf("got %v with %v, want %v", names, ratings, order)
		}
	}
	want("Bo", "Ada", "Cy", "Di")
	r.Change(func(t *core.Tx) { // as release 1 stored it
		t.Ranking(storage.DuelRanking.Of(0)).Put(storage.Standing{Player: cy().Player, Score: 1662, Count: 1})
	})
	want("Bo", "Ada", "Cy", "Di")
	r.Pass(1000 * core.Day)
	want("Cy", "Bo", "Ada", "Di")
}

func TestVoidingGivesOpponentsTheirRatingsBack(t *testing.T) {
	r := bottest.NewRig(t)
	mo, ada, bo, cheat := r.Moderator(), r.Member("Ada"), r.Member("Bo"), r.Member("Cheat")
	beat(r, ada, bo)
	_, before := ratings(r, mo)
	beat(r, cheat, ada)
	beat(r, bo, cheat)
	beat(r, cheat, r.Member("Cy"))
	running := begin(r, cheat, ada)
	asked := bottest.Must(duel.ProposeVoiding(r.Ctx, r.App, mo(), cheat().Person()))
	bottest.Refused(duel.Void(r.Ctx, r.App, ada(), asked.Player, asked.Logged))(r, core.NotModerator)
	done := bottest.Must(duel.Void(r.Ctx, r.App, mo(), asked.Player, asked.Logged))
	names, after := ratings(r, mo)
	if asked.Duels != 3 || done.Duels != 3 || !slices.Equal(names, []string{"Ada", "Bo"}) || max(after[0]-before[0], before[0]-after[0], after[1]-before[1], before[1]-after[1]) > 1 {
		t.Errorf("voided %d of %d, and %v have %v for %v", done.Duels, asked.Duels, names, after, before)
	}
	bottest.Refused(duel.Play(r.Ctx, r.App, ada(), running))(r, duel.Over)
	bottest.Refused(duel.Void(r.Ctx, r.App, mo(), asked.Player, asked.Logged))(r, core.StaleConfirmation)
	bottest.Refused(duel.ProposeVoiding(r.Ctx, r.App, mo(), cheat().Person()))(r, duel.NothingToVoid)
}

func TestUnacceptedChallengesAreBounded(t *testing.T) {
	r := bottest.NewRig(t)
	troll, ada := r.Member("Troll"), r.Member("Ada")
	pester := func(victim bottest.Actor) (duel.Duel, error) {
		offer, err := duel.Offer(r.Ctx, r.App, troll(), victim().Person(), storage.Choice{}, 1)
		if err == nil {
			bottest.Must(duel.Answer(r.Ctx, r.App, troll(), offer.ID, false, 0))
		}
		return offer, err
	}
	for range 2 * duel.MaxOffers { // those that are accepted do not count
		beat(r, troll, ada)
	}
	for range duel.MaxOffersToOne {
		bottest.Must(pester(ada))
	}
	bottest.Refused(pester(ada))(r, duel.ChallengedTooOften)
	if err := privacy.Erase(r.Ctx, r.App, troll()); err != nil {
		t.Fatal(err)
	}
	bottest.Refused(pester(ada))(r, duel.ChallengedTooOften)
	for range duel.MaxOffers - duel.MaxOffersToOne {
		bottest.Must(pester(r.Member("Another")))
	}
	bottest.Refused(pester(r.Member("Another")))(r, duel.TooManyChallenges)
	r.Pass(12 * time.Hour)
	bottest.Must(pester(ada))
}
