package board_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/coach"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/menu"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/settings"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// learningKinds have codes of their own making, and so tests of their own.
func learningKinds() []string {
	return []string{"puzzle", "retry", "lesson"}
}

// openEachKind opens a board of every other kind for one player, each with the secret CDAT.
func openEachKind(r *bottest.Rig, ada bottest.Actor) map[string]uint64 {
	bo, mo := r.Member("Bo"), r.Moderator()
	offer := bottest.Must(duel.Offer(r.Ctx, r.App, ada(), bo().Person(), storage.Choice{}, 1))
	bottest.Must(duel.Answer(r.Ctx, r.App, bo(), offer.ID, true, 0))
	solo := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour}))
	together := bottest.Must(event.Create(r.Ctx, r.App, mo.In(5)(), event.Plan{Name: "Relay", Length: time.Hour, Format: event.Together}))
	boards := map[string]uint64{}
	for _, o := range []ui.Opened{
		bottest.Must(play.Start(r.Ctx, r.App, ada(), play.Wanted{})), bottest.Must(play.Start(r.Ctx, r.App, ada(), play.Wanted{Private: true})),
		bottest.Must(play.Challenge(r.Ctx, r.App, bo.In(4)(), storage.Choice{}, board.Exactly("CDAT"))), bottest.Must(daily.Open(r.Ctx, r.App, ada())).Opened, bottest.Must(duel.Play(r.Ctx, r.App, ada(), offer.ID)),
		bottest.Must(duel.PlayBot(r.Ctx, r.App, ada(), storage.Choice{}, solver.Coach)),
		bottest.Must(event.Play(r.Ctx, r.App, ada(), solo.ID, 0)), bottest.Must(event.Play(r.Ctx, r.App, ada.In(5)(), together.ID, 0)),
	} {
		id := r.WithSecret(o, "CDAT")
		r.Change(func(t *core.Tx) {
			b, _ := board.Load(t, id)
			boards[b.Kind.Name] = id
		})
	}
	if len(boards)+len(learningKinds()) != len(r.Tables.Boards) {
		r.T.Fatalf("opened %v of %v", boards, r.Tables.Boards)
	}
	return boards
}

func TestAViewHoldsTheSecretOnlyOnceTheGameIsOver(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	for kind, id := range openEachKind(r, ada) {
		running, english := r.Play(ada.In(5), id, "BEGL"), ui.Renderer{Language: r.Texts.For("en")}
		b, look := &running.Board, running.Look
		all := fmt.Sprintf("%#v %#v", running, look.Next(english, b)) // a look's functions could hold it too
		for _, wording := range []ui.Wording{look.Occasion, look.Aside, look.Remark, look.Standing, look.Outcome, look.Sequel, look.StopQuestion} {
			all += wording.Say(english, b)
		}
		if strings.Contains(all, "CDAT") {
			t.Errorf("%s: the secret is in %s", kind, all)
		}
		r.Pass(time.Minute)
		if won := r.Play(ada.In(5), id, "CDAT"); won.Solution != "CDAT" || won.Ending != ui.Solved {
			t.Errorf("%s: ended as %+v", kind, won)
		}
	}
}

func TestWhatEachKindAllows(t *testing.T) {
	r := bottest.NewRig(t)
	ada, cy, mo := r.Member("Ada"), r.Member("Cy"), r.Moderator()
	type allowed struct{ hint, memberSees, moderatorSees, moderatorStops bool }
	want := map[string]allowed{
		"channel": {true, true, true, true}, "practice": {hint: true}, "challenge": {false, true, true, true},
		"daily": {}, "bot duel": {hint: true}, "duel": {}, "event": {moderatorSees: true}, "together": {false, true, true, true},
	}
	for kind, id := range openEachKind(r, ada) {
		_, hint := coach.Hintable(r.Ctx, r.App, ada(), id)
		_, member := board.Get(r.Ctx, r.App, cy(), id)
		_, moderator := board.Get(r.Ctx, r.App, mo(), id)
		if _, err := play.Stop(r.Ctx, r.App, cy(), id); err == nil || bottest.Must(board.Get(r.Ctx, r.App, ada(), id)).CanHint != (hint == nil) {
			t.Errorf("%s: a bystander stopped it, or its view is wrong about hints", kind)
		}
		_, stop := play.Stop(r.Ctx, r.App, mo(), id)
		if got := (allowed{hint == nil, member == nil, moderator == nil, stop == nil}); got != want[kind] {
			t.Errorf("%s allows %+v, want %+v", kind, got, want[kind])
		}
	}
}

func TestEveryKindEndsByItself(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	boards := openEachKind(r, ada)
	r.Pass(board.IdleExpiry)
	for kind, id := range boards {
		if b := bottest.Must(board.Get(r.Ctx, r.App, ada(), id)); !b.Over() {
			t.Errorf("%s is still running", kind)
		}
	}
}

func TestAnUnknownKindIsAnErrorAndIsKept(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	id := r.Start(ada)
	r.Change(func(t *core.Tx) {
		record, _ := t.Boards().Get(id)
		record.Kind = 200
		t.Boards().Put(id, record)
	})
	if _, err := board.Guess(r.Ctx, r.App, ada(), id, board.Exactly("CDAT")); err == nil || errors.Is(err, board.NotFound) {
		t.Errorf("a guess got %v", err)
	}
	r.Clock = r.Clock.Add(365 * core.Day)
	if err := r.Fire(r.Ctx, bottest.Must(r.Due(r.Ctx, true))[0]); err == nil {
		t.Error("its timer went through")
	}
	r.Play(ada, r.Start(ada), "CDAT")
}

func TestAnInteractionActsOnce(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	id, c := r.Start(ada), ada()
	bottest.Must(board.Guess(r.Ctx, r.App, c, id, board.Exactly("BEGL")))
	if _, err := board.Guess(r.Ctx, r.App, c, id, board.Exactly("MPRS")); !errors.Is(err, core.ErrRepeated) {
		t.Errorf("got %v", err)
	}
}

func TestRulesComeFromTheChoiceThenTheChannelThenTheServer(t *testing.T) {
	r := bottest.NewRig(t)
	mo := r.Moderator()
	wantRules := func(u bottest.Actor, asked, want storage.Choice) {
		t.Helper()
		o := bottest.Must(play.Start(r.Ctx, r.App, u(), play.Wanted{Choice: asked}))
		if bottest.Must(play.Stop(r.Ctx, r.App, u(), o.ID)); (storage.Choice{Mode: o.Rules.Mode, Level: o.Rules.Level}) != want {
			t.Errorf("%v gave %v, want %v", asked, o.Rules, want)
		}
	}
	wantRules(mo, storage.Choice{}, storage.Choice{Mode: game.Animals, Level: game.High})
	bottest.Must(settings.Configure(r.Ctx, r.App, mo(), settings.Place{Channel: 2}, settings.Change{Default: storage.Choice{Mode: game.Numbers}}, ""))
	bottest.Must(menu.ChooseForChannel(r.Ctx, r.App, mo(), storage.Choice{Level: game.Low}))
	wantRules(mo, storage.Choice{}, storage.Choice{Mode: game.Numbers, Level: game.Low})
	wantRules(mo, storage.Choice{Mode: game.Super}, storage.Choice{Mode: game.Super, Level: game.Low})
	wantRules(mo.In(3), storage.Choice{}, storage.Choice{Mode: game.Numbers, Level: game.High})
	bottest.Refused(play.Start(r.Ctx, r.App, mo(), play.Wanted{Choice: storage.Choice{Mode: "chess"}}))(r, core.BadValue)
}

func TestEveryKindHasItsParts(t *testing.T) {
	r := bottest.NewRig(t)
	r.Change(func(tx *core.Tx) {
		for stored, kind := range r.Tables.Boards {
			var v ui.Board
			kind.Describe(tx, &core.Board{Kind: kind}, &v)
			if kind.Name == "" || kind.Deadline == nil || v.Look.Next == nil || r.Texts.For("en").SayOr(v.Look.Title, "") == "" {
				t.Errorf("kind %d lacks a part", stored)
			}
		}
	})
}
