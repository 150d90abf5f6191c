package app

import (
	"slices"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/storage"
)

func (r *rig) duel(challenger, opponent user) uint64 {
	offer := must(r.OfferDuel(r.ctx, challenger(), opponent().person(), Choice{}, 1))
	return must(r.AnswerDuel(r.ctx, opponent(), offer.ID, true, 0)).ID
}

// duelBoard makes guesses on a board whose secret is CDAT.
func (r *rig) duelBoard(u user, duel uint64, codes ...game.Code) uint64 {
	id := r.withSecret(must(r.PlayDuel(r.ctx, u(), duel)), "CDAT")
	r.play(u, id, codes...)
	return id
}

// beat has the loser give up after a guess, once the winner has solved.
func (r *rig) beat(winner, loser user) {
	duel := r.duel(winner, loser)
	r.duelBoard(winner, duel, "CDAT")
	must(r.Stop(r.ctx, loser(), r.duelBoard(loser, duel, "EGLM")))
}

func (r *rig) ratings(u user) (names []string, ratings []int) {
	for _, line := range must(r.Leaderboard(r.ctx, u(), DuelRanking, 0, 0)).Lines {
		names, ratings = append(names, line.Name), append(ratings, line.Score)
	}
	return names, ratings
}

func TestADuelThatWasNotPlayedRatesNobodyUp(t *testing.T) {
	r := newRig(t)
	for name, guesses := range map[string][2][]game.Code{
		"nobody guessed":         {nil, nil},
		"only the winner did":    {{"CDAT"}, nil},
		"only the loser did":     {nil, {"EGLM"}},
		"each made one for show": {{"EGLM"}, {"EGLM"}},
	} {
		for _, timesOut := range []bool{false, true} {
			winner, loser := r.member("Ada"), r.member("Alt")
			duel := r.duel(winner, loser)
			r.duelBoard(winner, duel, guesses[0]...)
			if board := r.duelBoard(loser, duel, guesses[1]...); timesOut {
				r.pass(duelLength)
			} else {
				must(r.Stop(r.ctx, loser(), board))
			}
			won, lost := must(r.Stats(r.ctx, winner(), winner().person())), must(r.Stats(r.ctx, loser(), loser().person()))
			if won.Duels != 0 || lost.Rating.Deviation < 350 || !timesOut && lost.Rating.Value >= 1500 {
				t.Errorf("%s: the winner has %+v, and the loser %+v", name, won.Rating, lost.Rating)
			}
		}
	}
}

func TestProvisionalRatingsStandBelowEstablishedOnes(t *testing.T) {
	r := newRig(t)
	ada, bo, cy := r.member("Ada"), r.member("Bo"), r.member("Cy")
	for range 8 {
		r.beat(ada, bo)
		r.beat(bo, ada)
		r.pass(day)
	}
	r.beat(cy, r.member("Di"))
	want := func(order ...string) {
		t.Helper()
		if names, ratings := r.ratings(ada); !slices.Equal(names, order) || ratings[slices.Index(names, "Cy")] != 1662 {
			t.Errorf("got %v with %v, want %v", names, ratings, order)
		}
	}
	want("Bo", "Ada", "Cy", "Di")
	r.change(func(t *txn) { // as release 1 stored it
		t.Ranking(storage.DuelRanking.Of(0)).Put(storage.Standing{Player: cy().Player, Score: 1662, Count: 1})
	})
	want("Bo", "Ada", "Cy", "Di")
	r.pass(1000 * day)
	want("Cy", "Bo", "Ada", "Di")
}

func TestVoidingGivesOpponentsTheirRatingsBack(t *testing.T) {
	r := newRig(t)
	mo, ada, bo, cheat := r.moderator(), r.member("Ada"), r.member("Bo"), r.member("Cheat")
	r.beat(ada, bo)
	_, before := r.ratings(mo)
	r.beat(cheat, ada)
	r.beat(bo, cheat)
	r.beat(cheat, r.member("Cy"))
	running := r.duel(cheat, ada)
	asked := must(r.ProposeVoiding(r.ctx, mo(), cheat().person()))
	refused(r.VoidDuels(r.ctx, ada(), asked.Player, asked.Logged))(r, NotModerator)
	done := must(r.VoidDuels(r.ctx, mo(), asked.Player, asked.Logged))
	names, after := r.ratings(mo)
	if asked.Duels != 3 || done.Duels != 3 || !slices.Equal(names, []string{"Ada", "Bo"}) || max(after[0]-before[0], before[0]-after[0], after[1]-before[1], before[1]-after[1]) > 1 {
		t.Errorf("voided %d of %d, and %v have %v for %v", done.Duels, asked.Duels, names, after, before)
	}
	refused(r.PlayDuel(r.ctx, ada(), running))(r, DuelOver)
	refused(r.VoidDuels(r.ctx, mo(), asked.Player, asked.Logged))(r, StaleOffer)
	refused(r.ProposeVoiding(r.ctx, mo(), cheat().person()))(r, NothingToVoid)
}

func TestUnacceptedChallengesAreBounded(t *testing.T) {
	r := newRig(t)
	troll, ada := r.member("Troll"), r.member("Ada")
	pester := func(victim user) (Duel, error) {
		offer, err := r.OfferDuel(r.ctx, troll(), victim().person(), Choice{}, 1)
		if err == nil {
			must(r.AnswerDuel(r.ctx, troll(), offer.ID, false, 0))
		}
		return offer, err
	}
	for range 2 * maxChallenges { // those that are accepted do not count
		r.beat(troll, ada)
	}
	for range maxChallengesToOne {
		must(pester(ada))
	}
	refused(pester(ada))(r, ChallengedTooOften)
	if err := r.Erase(r.ctx, troll()); err != nil {
		t.Fatal(err)
	}
	refused(pester(ada))(r, ChallengedTooOften)
	for range maxChallenges - maxChallengesToOne {
		must(pester(r.member("Another")))
	}
	refused(pester(r.member("Another")))(r, TooManyChallenges)
	r.pass(12 * time.Hour)
	must(pester(ada))
}
