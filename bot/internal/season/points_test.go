package season_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/stats"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/game"
	"mastermind/storage"
)

// carefulGame finds CDAT with guesses that all fit the clues before them.
var carefulGame = []game.Code{"BEGL", "MPRS", "ACDT", "CADT", "CDAT"}

func seasonPoints(r *bottest.Rig, u bottest.Actor) int {
	return bottest.Must(stats.Get(r.Ctx, r.App, u(), u().Person())).SeasonPoints
}

// winAlone wins a private game, and returns what it added to the day.
func winAlone(r *bottest.Rig, u bottest.Actor, guesses ...game.Code) int {
	id := r.WithSecret(bottest.Must(play.Start(r.Ctx, r.App, u(), play.Wanted{Private: true})), "CDAT")
	return r.Play(u, id, guesses...).Players[0].Points
}

// countedGamesLeft uses them up.
func countedGamesLeft(r *bottest.Rig, u bottest.Actor) (left int) {
	for {
		id := r.WithSecret(bottest.Must(play.Start(r.Ctx, r.App, u(), play.Wanted{Private: true})), "BEGL")
		if r.Play(u, id, "BEGL").Players[0].Points == 0 {
			return left
		}
		left++
	}
}

func TestASeasonSumsTheBestDaysAndKeepsOtherPoints(t *testing.T) {
	r := bottest.NewRig(t)
	ada, random := r.Member("Ada"), rand.New(rand.NewPCG(1, 2))
	const earlier = 500 // as release 1 left them: a standing, and no days
	r.Change(func(t *core.Tx) { rank.AddPoints(t, t.Season(), ada().Player, earlier, 5) })
	var days []int
	for range 18 {
		points := r.Play(ada, r.WithSecret(bottest.Must(daily.Open(r.Ctx, r.App, ada())).Opened, "CDAT"), carefulGame...).Players[0].Points
		for range random.IntN(league.CountedGames + 2) {
			points += winAlone(r, ada, carefulGame[random.IntN(len(carefulGame)):]...)
		}
		days = append(days, points)
		slices.SortFunc(days, func(a, b int) int { return b - a })
		want := earlier
		for _, points := range days[:min(len(days), 10)] {
			want += points
		}
		if got := seasonPoints(r, ada); got != want || points == 0 {
			t.Fatalf("the days %v make %d, want %d", days, got, want)
		}
		r.Pass(core.Day)
	}
	march := seasonPoints(r, ada)
	r.Pass(5 * core.Day)
	if april := winAlone(r, ada, carefulGame...); seasonPoints(r, ada) != april {
		t.Errorf("April begins with %d points, want %d", seasonPoints(r, ada), april)
	}
	if got := bottest.Must(moderation.GetSeasonTable(r.Ctx, r.App, r.Moderator()(), true)).Lines[0].Score; got != march {
		t.Errorf("March changed from %d to %d", march, got)
	}
	if days := r.Export(ada).Places[0].Member.Days; len(days) != 1 || days[0].Points != seasonPoints(r, ada) {
		t.Errorf("want only April's day to be kept, got %+v", days)
	}
}

func TestNoTrollLowersADay(t *testing.T) {
	r := bottest.NewRig(t)
	full := league.CountedGames * winAlone(r, r.Member("Control"), carefulGame...)
	random, channel := rand.New(rand.NewPCG(3, 4)), uint64(10)
	for round := range 20 {
		ada, troll := r.Member("Ada"), r.Member("Troll")
		for range 1 + random.IntN(5) {
			channel++
			ada, troll := ada.In(channel), troll.In(channel)
			id, played := r.Start(troll), 1+random.IntN(len(carefulGame)-1)
			r.Play(ada, id, carefulGame[:played]...)
			switch random.IntN(6) {
			case 0:
				bottest.Must(coach.TakeHint(r.Ctx, r.App, troll(), id, coach.CountHint))
				r.Play(ada, id, carefulGame[played:]...)
			case 1:
				bottest.Must(coach.TakeHint(r.Ctx, r.App, troll(), id, coach.CountHint)) // and the game is left running
			case 2:
				r.Pass(time.Duration(random.IntN(2)) * board.IdleStop)
				bottest.Must(play.Stop(r.Ctx, r.App, troll(), id))
			case 3:
				r.Play(troll, id, "CDAT")
			case 4:
				r.Play(troll, id, "BEGM", "BEGP") // and the game is left running
			case 5:
				r.Play(troll, id, "BEGM", "BEGP")
				r.Play(ada, id, carefulGame[played:]...)
			}
		}
		for range league.CountedGames {
			winAlone(r, ada, carefulGame...)
		}
		if got := seasonPoints(r, ada); got < full {
			t.Errorf("round %d: %d points, and %d without the troll", round, got, full)
		}
		r.Clock = time.Date(2025, time.April+time.Month(round), 12, 12, 0, 0, 0, time.UTC)
	}
}

func TestAGameThatWasNearlyDoneStaysItsPlayers(t *testing.T) {
	r := bottest.NewRig(t)
	long := []game.Code{"BEGM", "BEGP", "BEGL", "MPRS", "ACDT", "ADTC", "CDAT"} // it begins badly, but ends with care
	want := winAlone(r, r.Member("Control"), long...)
	for name, spoil := range map[string]func(troll bottest.Actor, id uint64){
		"the answer": func(troll bottest.Actor, id uint64) { r.Play(troll, id, "CDAT") },
		"a stop":     func(troll bottest.Actor, id uint64) { bottest.Must(play.Stop(r.Ctx, r.App, troll(), id)) },
		"a hint": func(troll bottest.Actor, id uint64) {
			bottest.Must(coach.TakeHint(r.Ctx, r.App, troll(), id, coach.MoveHint))
			r.Play(troll, id, "CDAT")
		},
	} {
		ada, troll := r.Member("Ada"), r.Member("Troll")
		id := r.Start(troll)
		r.Play(ada, id, long[:len(long)-1]...)
		if spoil(troll, id); seasonPoints(r, ada) != want {
			t.Errorf("after %s: %d points, want %d", name, seasonPoints(r, ada), want)
		}
		if left := countedGamesLeft(r, ada); left != 2 {
			t.Errorf("after %s: %d counted games are left, want 2", name, left)
		}
	}
}

func TestAGameWhoseLatestGuessIgnoredTheCluesIsGivenBack(t *testing.T) {
	r := bottest.NewRig(t)
	guesses := []game.Code{"BEGM", "BEGP", "BEGL", "BEGR", "BEGS"}
	solved := winAlone(r, r.Member("Control"), append(guesses, "CDAT")...)
	ada, other := r.Member("Ada"), r.Member("Other")
	id := r.Start(other)
	r.Play(ada, id, guesses...)
	bottest.Must(play.Stop(r.Ctx, r.App, other(), id))
	if got := seasonPoints(r, ada); got > solved/2 {
		t.Errorf("with a second account it earned %d points, and %d if solved", got, solved)
	}
	if left := countedGamesLeft(r, ada); left != league.CountedGames {
		t.Errorf("after a troll, %d counted games are left", left)
	}
}

func TestAGuessThatCrossedWithAnothersIsJudgedByWhatItsPlayerSaw(t *testing.T) {
	r := bottest.NewRig(t)
	points := func(gap time.Duration, guess game.Code) int {
		ada, bo := r.Member("Ada"), r.Member("Bo")
		id := r.Start(ada)
		r.Play(ada, id, "BEGL")
		r.Pass(time.Minute)
		r.Play(ada, id, "MPRS")
		r.Pass(gap)
		r.Play(bo, id, guess)
		r.Play(ada, id, "CDAT")
		return seasonPoints(r, bo)
	}
	const fitsBoth, fitsTheFirst, fitsNeither = "ACDT", "MPRT", "BEGM"
	sound, careless := points(time.Minute, fitsBoth), points(time.Minute, fitsNeither)
	got := []int{points(time.Second, fitsTheFirst), points(time.Minute, fitsTheFirst), points(time.Second, fitsNeither)}
	if want := []int{sound, careless, careless}; sound <= careless || !slices.Equal(got, want) {
		t.Errorf("a guess that crossed, one that came late and a careless one earned %d, want %d", got, want)
	}
}

func TestFinishingNeverEarnsLessThanQuitting(t *testing.T) {
	r := bottest.NewRig(t)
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
			players := []bottest.Actor{r.Member("Ada"), r.Member("Bo")}
			id := r.Start(players[seats[0]])
			for i, guess := range guesses[:played] {
				r.Play(players[seats[i]], id, guess)
			}
			if played < len(guesses) {
				bottest.Must(play.Stop(r.Ctx, r.App, players[seats[0]](), id))
			}
			after := [2]int{seasonPoints(r, players[0]), seasonPoints(r, players[1])}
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
	r := bottest.NewRig(t)
	ada, bo, cy := r.Member("Ada"), r.Member("Bo"), r.Member("Cy")
	id := r.Start(ada)
	r.Play(ada, id, "BEGL")
	r.Play(bo, id, "MPRS")
	r.Play(ada, id, "ACDT")
	bottest.Must(coach.TakeHint(r.Ctx, r.App, ada(), id, coach.CountHint))
	r.Play(cy, id, "CADT", "CDAT")
	if got := []int{seasonPoints(r, ada), seasonPoints(r, bo), seasonPoints(r, cy)}; !slices.Equal(got, []int{0, 21, 0}) {
		t.Errorf("the taker, an earlier guess and later ones earned %d", got)
	}
}

func TestASharedGameFromRelease1GivesItsCountedGamesBack(t *testing.T) {
	r := bottest.NewRig(t)
	ada, bo := r.Member("Ada"), r.Member("Bo")
	id := r.Start(ada)
	r.Play(ada, id, "BEGL")
	r.Play(bo, id, "MPRS")
	r.Change(func(t *core.Tx) {
		record, _ := t.Boards().Get(id)
		for i, p := range record.Players {
			record.Players[i] = storage.Player{ID: p.ID, Name: p.Name, Season: p.Season}
			core.ChangeMember(t, p.ID, func(m *storage.Member) { m.Counted, m.Days = league.CountedGames, nil })
		}
		t.Boards().Put(id, record)
	})
	r.Play(ada, id, "CDAT")
	if seasonPoints(r, bo) != 21 || countedGamesLeft(r, bo) != 1 {
		t.Error("want Bo's guess to earn, and one counted game to be left")
	}
}

func TestASeasonsTableIsReadInBatches(t *testing.T) {
	r := bottest.NewRig(t)
	const players = 2*core.BatchSize + 1
	r.Change(func(t *core.Tx) {
		for player := range players {
			rank.AddPoints(t, t.Season(), uint64(player+1), player+1, 1)
		}
	})
	lines := bottest.Must(moderation.GetSeasonTable(r.Ctx, r.App, r.Moderator()(), false)).Lines
	if len(lines) != players || lines[0].Score != players || lines[players-1].Rank != players {
		t.Errorf("%d lines, from %+v to %+v", len(lines), lines[0], lines[len(lines)-1])
	}
}
