package app

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// carefulGame finds CDAT with guesses that all fit the clues before them.
var carefulGame = []game.Code{"BEGL", "MPRS", "ACDT", "CADT", "CDAT"}

func (r *rig) seasonPoints(u user) int { return must(r.Stats(r.ctx, u(), u().person())).SeasonPoints }

// winAlone wins a private game, and returns what it added to the day.
func (r *rig) winAlone(u user, guesses ...game.Code) int {
	id := r.withSecret(must(r.Start(r.ctx, u(), Choice{}, time.Time{}, true)), "CDAT")
	return r.play(u, id, guesses...).Players[0].Points
}

// countedGamesLeft uses them up.
func (r *rig) countedGamesLeft(u user) (left int) {
	for {
		id := r.withSecret(must(r.Start(r.ctx, u(), Choice{}, time.Time{}, true)), "BEGL")
		if r.play(u, id, "BEGL").Players[0].Points == 0 {
			return left
		}
		left++
	}
}

func TestASeasonSumsTheBestDaysAndKeepsOtherPoints(t *testing.T) {
	r := newRig(t)
	ada, random := r.member("Ada"), rand.New(rand.NewPCG(1, 2))
	const earlier = 500 // as release 1 left them: a standing, and no days
	r.change(func(t *txn) { t.addPoints(t.season(), ada().Player, earlier, 5) })
	var days []int
	for range 18 {
		points := r.play(ada, r.withSecret(must(r.Daily(r.ctx, ada())), "CDAT"), carefulGame...).Players[0].Points
		for range random.IntN(league.CountedGames + 2) {
			points += r.winAlone(ada, carefulGame[random.IntN(len(carefulGame)):]...)
		}
		days = append(days, points)
		slices.SortFunc(days, func(a, b int) int { return b - a })
		want := earlier
		for _, points := range days[:min(len(days), 10)] {
			want += points
		}
		if got := r.seasonPoints(ada); got != want || points == 0 {
			t.Fatalf("the days %v make %d, want %d", days, got, want)
		}
		r.pass(day)
	}
	march := r.seasonPoints(ada)
	r.pass(5 * day)
	if april := r.winAlone(ada, carefulGame...); r.seasonPoints(ada) != april {
		t.Errorf("April begins with %d points, want %d", r.seasonPoints(ada), april)
	}
	if got := must(r.SeasonTable(r.ctx, r.moderator()(), SeasonTool{Last: true})).Lines[0].Score; got != march {
		t.Errorf("March changed from %d to %d", march, got)
	}
	if days := must(r.Export(r.ctx, ada(), true)).Places[0].Member.Days; len(days) != 1 || days[0].Points != r.seasonPoints(ada) {
		t.Errorf("want only April's day to be kept, got %+v", days)
	}
}

func TestNoTrollLowersADay(t *testing.T) {
	r := newRig(t)
	full := league.CountedGames * r.winAlone(r.member("Control"), carefulGame...)
	random, channel := rand.New(rand.NewPCG(3, 4)), uint64(10)
	for round := range 20 {
		ada, troll := r.member("Ada"), r.member("Troll")
		for range 1 + random.IntN(5) {
			channel++
			ada, troll := ada.in(channel), troll.in(channel)
			id, played := r.start(troll), 1+random.IntN(len(carefulGame)-1)
			r.play(ada, id, carefulGame[:played]...)
			switch random.IntN(6) {
			case 0:
				must(r.Hint(r.ctx, troll(), id, CountHint))
				r.play(ada, id, carefulGame[played:]...)
			case 1:
				must(r.Hint(r.ctx, troll(), id, CountHint)) // and the game is left running
			case 2:
				r.pass(time.Duration(random.IntN(2)) * IdleStop)
				must(r.Stop(r.ctx, troll(), id))
			case 3:
				r.play(troll, id, "CDAT")
			case 4:
				r.play(troll, id, "BEGM", "BEGP") // and the game is left running
			case 5:
				r.play(troll, id, "BEGM", "BEGP")
				r.play(ada, id, carefulGame[played:]...)
			}
		}
		for range league.CountedGames {
			r.winAlone(ada, carefulGame...)
		}
		if got := r.seasonPoints(ada); got < full {
			t.Errorf("round %d: %d points, and %d without the troll", round, got, full)
		}
		r.clock = time.Date(2025, time.April+time.Month(round), 12, 12, 0, 0, 0, time.UTC)
	}
}

func TestAGameThatWasNearlyDoneStaysItsPlayers(t *testing.T) {
	r := newRig(t)
	long := slices.Concat([]game.Code{"BEGM", "BEGP"}, carefulGame)
	want := r.winAlone(r.member("Control"), long...)
	for name, spoil := range map[string]func(troll user, id uint64){
		"the answer": func(troll user, id uint64) { r.play(troll, id, "CDAT") },
		"a stop":     func(troll user, id uint64) { must(r.Stop(r.ctx, troll(), id)) },
		"a hint": func(troll user, id uint64) {
			must(r.Hint(r.ctx, troll(), id, MoveHint))
			r.play(troll, id, "CDAT")
		},
	} {
		ada, troll := r.member("Ada"), r.member("Troll")
		id := r.start(troll)
		r.play(ada, id, long[:len(long)-1]...)
		if spoil(troll, id); r.seasonPoints(ada) != want {
			t.Errorf("after %s: %d points, want %d", name, r.seasonPoints(ada), want)
		}
		if left := r.countedGamesLeft(ada); left != 2 {
			t.Errorf("after %s: %d counted games are left, want 2", name, left)
		}
	}
}

func TestFinishingNeverEarnsLessThanQuitting(t *testing.T) {
	r := newRig(t)
	random := rand.New(rand.NewPCG(5, 6))
	for range 6 {
		guesses := slices.Concat([]game.Code{"BEGM", "CEGP", "TDGS"}, carefulGame[:4])
		random.Shuffle(len(guesses), func(i, j int) { guesses[i], guesses[j] = guesses[j], guesses[i] })
		guesses = append(guesses, "CDAT")
		seats := make([]int, len(guesses))
		for i := random.IntN(len(seats)); i < len(seats); i++ {
			seats[i] = random.IntN(2)
		}
		var before [2]int
		for played := 1; played <= len(guesses); played++ {
			players := []user{r.member("Ada"), r.member("Bo")}
			id := r.start(players[seats[0]])
			for i, guess := range guesses[:played] {
				r.play(players[seats[i]], id, guess)
			}
			if played < len(guesses) {
				must(r.Stop(r.ctx, players[seats[0]](), id))
			}
			after := [2]int{r.seasonPoints(players[0]), r.seasonPoints(players[1])}
			if after[0] < before[0] || after[1] < before[1] {
				t.Fatalf("%v by %v: %d points after guess %d, and %d before it", guesses, seats, after, played, before)
			}
			before = after
		}
		if before == [2]int{} {
			t.Errorf("%v by %v earned nothing", guesses, seats)
		}
	}
}

func TestAHintCostsItsTakerAndLaterGuessesOnly(t *testing.T) {
	r := newRig(t)
	ada, bo, cy := r.member("Ada"), r.member("Bo"), r.member("Cy")
	id := r.start(ada)
	r.play(ada, id, "BEGL")
	r.play(bo, id, "MPRS")
	r.play(ada, id, "ACDT")
	must(r.Hint(r.ctx, ada(), id, CountHint))
	r.play(cy, id, "CADT", "CDAT")
	if got := []int{r.seasonPoints(ada), r.seasonPoints(bo), r.seasonPoints(cy)}; !slices.Equal(got, []int{0, 21, 0}) {
		t.Errorf("the taker, an earlier guess and later ones earned %d", got)
	}
}

func TestASharedGameFromRelease1GivesItsCountedGamesBack(t *testing.T) {
	r := newRig(t)
	ada, bo := r.member("Ada"), r.member("Bo")
	id := r.start(ada)
	r.play(ada, id, "BEGL")
	r.play(bo, id, "MPRS")
	r.change(func(t *txn) {
		record, _ := t.Boards().Get(id)
		for i, p := range record.Players {
			record.Players[i] = storage.Player{ID: p.ID, Name: p.Name, Season: p.Season}
			t.changeMember(p.ID, func(m *storage.Member) { m.Counted, m.Days = league.CountedGames, nil })
		}
		t.Boards().Put(id, record)
	})
	r.play(ada, id, "CDAT")
	if r.seasonPoints(bo) != 21 || r.countedGamesLeft(bo) != 1 {
		t.Error("want Bo's guess to earn, and one counted game to be left")
	}
}

func TestASeasonsTableIsReadInBatches(t *testing.T) {
	r := newRig(t)
	const players = 2*batch + 1
	r.change(func(t *txn) {
		for player := range players {
			t.addPoints(t.season(), uint64(player+1), player+1, 1)
		}
	})
	lines := must(r.SeasonTable(r.ctx, r.moderator()(), SeasonTool{})).Lines
	if len(lines) != players || lines[0].Score != players || lines[players-1].Rank != players {
		t.Errorf("%d lines, from %+v to %+v", len(lines), lines[0], lines[len(lines)-1])
	}
}
