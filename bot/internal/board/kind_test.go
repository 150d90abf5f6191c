package app

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/game"
)

// learningKinds have codes of their own making, and so tests of their own.
func learningKinds() []Kind { return []Kind{PuzzleKind, RetryKind, LessonKind} }

// openEachKind opens a board of every other kind for one player, each with the secret CDAT.
func (r *rig) openEachKind(ada user) map[Kind]uint64 {
	bo, mo := r.member("Bo"), r.moderator()
	duel := must(r.OfferDuel(r.ctx, ada(), bo().person(), Choice{}, 1))
	must(r.AnswerDuel(r.ctx, bo(), duel.ID, true, 0))
	solo := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour}))
	together := must(r.CreateEvent(r.ctx, mo.in(5)(), Plan{Name: "Relay", Length: time.Hour, Format: Together}))
	boards := map[Kind]uint64{}
	for _, o := range []Opened{
		must(r.Start(r.ctx, ada(), Choice{}, time.Time{}, false)), must(r.Start(r.ctx, ada(), Choice{}, time.Time{}, true)),
		must(r.Challenge(r.ctx, bo.in(4)(), Choice{}, typed("CDAT"))), must(r.Daily(r.ctx, ada())), must(r.PlayDuel(r.ctx, ada(), duel.ID)),
		must(r.PlayEvent(r.ctx, ada(), solo.ID)), must(r.PlayEvent(r.ctx, ada.in(5)(), together.ID)),
	} {
		boards[o.Kind] = r.withSecret(o, "CDAT")
	}
	if len(boards)+len(learningKinds()) != len(Kinds()) {
		r.t.Fatalf("opened %v of %v", boards, Kinds())
	}
	return boards
}

func TestAViewHoldsTheSecretOnlyOnceTheGameIsOver(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	for kind, id := range r.openEachKind(ada) {
		if running := r.play(ada.in(5), id, "BEGL"); strings.Contains(fmt.Sprintf("%#v", running), "CDAT") {
			t.Errorf("%s: the secret is in %+v", kind, running)
		}
		r.pass(time.Minute)
		if won := r.play(ada.in(5), id, "CDAT"); won.Solution != "CDAT" || won.Ending != Solved {
			t.Errorf("%s: ended as %+v", kind, won)
		}
	}
}

func TestWhatEachKindAllows(t *testing.T) {
	r := newRig(t)
	ada, cy, mo := r.member("Ada"), r.member("Cy"), r.moderator()
	type allowed struct{ hint, memberSees, moderatorSees, moderatorStops bool }
	want := map[Kind]allowed{
		ChannelKind: {true, true, true, true}, PracticeKind: {hint: true}, ChallengeKind: {false, true, true, true},
		DailyKind: {}, DuelKind: {}, EventKind: {moderatorSees: true}, TogetherKind: {false, true, true, true},
	}
	for kind, id := range r.openEachKind(ada) {
		_, hint := r.Hintable(r.ctx, ada(), id)
		_, member := r.Board(r.ctx, cy(), id)
		_, moderator := r.Board(r.ctx, mo(), id)
		if _, err := r.Stop(r.ctx, cy(), id); err == nil || must(r.Board(r.ctx, ada(), id)).CanHint != (hint == nil) {
			t.Errorf("%s: a bystander stopped it, or its view is wrong about hints", kind)
		}
		_, stop := r.Stop(r.ctx, mo(), id)
		if got := (allowed{hint == nil, member == nil, moderator == nil, stop == nil}); got != want[kind] {
			t.Errorf("%s allows %+v, want %+v", kind, got, want[kind])
		}
	}
}

func TestEveryKindEndsByItself(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	boards := r.openEachKind(ada)
	r.pass(idleExpiry)
	for kind, id := range boards {
		if b := must(r.Board(r.ctx, ada(), id)); !b.Over() {
			t.Errorf("%s is still running", kind)
		}
	}
}

func TestAnUnknownKindIsAnErrorAndIsKept(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	id := r.start(ada)
	r.change(func(t *txn) {
		record, _ := t.Boards().Get(id)
		record.Kind = 200
		t.Boards().Put(id, record)
	})
	if _, err := r.Guess(r.ctx, ada(), id, typed("CDAT")); err == nil || errors.Is(err, BoardLost) {
		t.Errorf("a guess got %v", err)
	}
	r.clock = r.clock.Add(365 * day)
	if err := r.Fire(r.ctx, must(r.Due(r.ctx, true))[0]); err == nil {
		t.Error("its timer went through")
	}
	r.play(ada, r.start(ada), "CDAT")
}

func TestAnInteractionActsOnce(t *testing.T) {
	r := newRig(t)
	ada := r.member("Ada")
	id, c := r.start(ada), ada()
	must(r.Guess(r.ctx, c, id, typed("BEGL")))
	if _, err := r.Guess(r.ctx, c, id, typed("MPRS")); !errors.Is(err, ErrRepeated) {
		t.Errorf("got %v", err)
	}
}

func TestRulesComeFromTheChoiceThenTheChannelThenTheServer(t *testing.T) {
	r := newRig(t)
	mo := r.moderator()
	wantRules := func(u user, asked, want Choice) {
		t.Helper()
		o := must(r.Start(r.ctx, u(), asked, time.Time{}, false))
		if must(r.Stop(r.ctx, u(), o.ID)); (Choice{o.Rules.Mode, o.Rules.Level}) != want {
			t.Errorf("%v gave %v, want %v", asked, o.Rules, want)
		}
	}
	wantRules(mo, Choice{}, Choice{game.Animals, game.High})
	must(r.Configure(r.ctx, mo(), 2, SetupChange{Default: Choice{Mode: game.Numbers}}, ""))
	must(r.ChooseForChannel(r.ctx, mo(), Choice{Level: game.Low}))
	wantRules(mo, Choice{}, Choice{game.Numbers, game.Low})
	wantRules(mo, Choice{Mode: game.Super}, Choice{game.Super, game.Low})
	wantRules(mo.in(3), Choice{}, Choice{game.Numbers, game.High})
	refused(r.Start(r.ctx, mo(), Choice{Mode: "chess"}, time.Time{}, false))(r, BadValue)
}
