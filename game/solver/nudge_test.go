package solver

import (
	"slices"
	"strings"
	"testing"

	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/game/solver/internal/model"
)

func trueOf(f deduce.Fact, code game.Code) bool {
	count := strings.Count(string(code), string(f.Letter))
	return map[deduce.FactKind]bool{
		deduce.Absent:  count == 0,
		deduce.Present: count > 0,
		deduce.At:      code[f.Place] == f.Letter,
		deduce.NotAt:   code[f.Place] != f.Letter,
		deduce.AtLeast: f.Count >= 2 && count >= f.Count,
		deduce.OneOf:   strings.ContainsAny(string(code), f.Letters),
	}[f.Kind]
}

func TestEveryClueGivesANudgeThatIsProvenAndNotTrivial(t *testing.T) {
	forEachSolver(t, func(t *testing.T, s *Solver) {
		rules, player := s.space.Rules, model.NewPlayer(s.space, 12)
		all := rules.Codes()
		for range min(30, 60_000/len(all)) {
			turns, codes := player.Play(model.Casual), all
			for i, turn := range turns {
				codes = fitting(rules, codes, turn)
				fact := s.Nudge(turns[:i+1])
				refutes := func(code game.Code) bool { return !trueOf(fact, code) }
				placed := fact.Kind == deduce.At || fact.Kind == deduce.NotAt
				if slices.ContainsFunc(codes, refutes) || !slices.ContainsFunc(all, refutes) || placed && rules.Feedback == game.Presence {
					t.Fatalf("%v gives %+v", turns[:i+1], fact)
				}
			}
		}
	})
}

func TestNudgeChoosesWhatIsWorthSaying(t *testing.T) {
	classic, marks, animals := open(t, game.Classic, game.High), open(t, game.Classic, game.Low), open(t, game.Animals, game.Low)
	for _, c := range []struct {
		why     string
		s       *Solver
		secret  game.Code
		guesses []game.Code
		want    deduce.Fact
	}{
		{"no clue", classic, "RYGO", nil, deduce.Fact{}},
		{"a count", classic, "RRGO", []game.Code{"RRRR"}, deduce.Fact{Kind: deduce.AtLeast, Letter: 'R', Count: 2}},
		{"the newer fact", classic, "GGVB", []game.Code{"RRRR", "YYYY"}, deduce.Fact{Kind: deduce.Absent, Letter: 'Y'}},
		{"nothing firmer", animals, "ABCT", []game.Code{"ABCD"}, deduce.Fact{Kind: deduce.OneOf, Letters: "AB"}},
		{"two clues together", animals, "ABST", []game.Code{"CDEG", "CDET"}, deduce.Fact{Kind: deduce.Present, Letter: 'T'}},
		{"not the black mark", marks, "RYBB", []game.Code{"RGGY", "OOYO"}, deduce.Fact{Kind: deduce.At, Letter: 'Y', Place: 1}},
	} {
		if got := c.s.Nudge(play(c.s, c.secret, c.guesses...)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.why, got, c.want)
		}
	}
}
