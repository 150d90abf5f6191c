package e2e

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

type seenDialog struct {
	chat.Modal
	by          discordtest.User
	fromPrivate bool
}

// formGoals is what the default sittings must reach between them.
func formGoals() (goals []string) {
	for _, a := range []action.Action{action.Typed, action.SetupForm, action.DraftForm, action.EditForm, action.PlayerForm} {
		goals = append(goals, "dialog "+string(a)+" accepted")
	}
	return append(goals, "dialog draftform refused", "dialog sent late", "dialog sent twice", "dialog sent without rights", "settings changed by a form", "event published")
}

// moderate opens a panel, and follows its buttons for a while. Presses at random would seldom get from a form to Publish.
func (c *crowdAtRandom) moderate() {
	mo := c.users[0]
	c.slash(mo, pick(c.random, []string{"mastermind-setup", "mastermind-setup", "event create", "event create", "event list", "event edit"}), nil)
	onward := []action.Action{
		action.SetupForm, action.HouseRules, action.PickChannel, action.DraftForm, action.Publish, action.EventPanel, action.EditForm, action.ApplyEdit, action.ExtendForm, action.PlayerForm,
	}
	for range 5 {
		buttons := slices.DeleteFunc(slices.Clone(c.latest), func(b seenButton) bool { return !slices.Contains(onward, action.Parse(b.id).Action) })
		if len(buttons) == 0 {
			return
		}
		b, before := pick(c.random, buttons), c.setup().server.LastEvent
		if c.pressAs(mo, b); action.Parse(b.id).Action != action.Publish || c.setup().server.LastEvent == before {
			continue
		}
		c.count("event published")
		if c.pressAs(mo, b); c.setup().server.LastEvent != before+1 {
			c.T.Error("a second tap on Publish made a second event")
		}
		panel := c.latest
		c.enter(before + 1)
		c.latest = panel
	}
}

// enter has some players join an event, or guess in it, so that the panel's tools have someone to act on.
func (c *crowdAtRandom) enter(event uint64) {
	for _, u := range c.users[1:4] {
		if a := pick(c.random, []action.Action{action.JoinEvent, action.Event, action.Event}); c.random.IntN(4) > 0 {
			c.pressAs(u, seenButton{id: a.ID(action.IDArg(event))})
			c.typeGuess(u)
		}
	}
}

// typeGuess opens the dialog of a running board that a user may see.
func (c *crowdAtRandom) typeGuess(u discordtest.User) {
	boards := slices.DeleteFunc(c.running(u.Scope()), func(b storage.Board) bool { return b.Owner != u.ID && !c.isShared(b) })
	if len(boards) > 0 {
		b := pick(c.random, boards)
		c.pressAs(u, seenButton{id: action.Type.ID(action.IDArg(b.ID), c.codeFor(b)), private: !c.isShared(b)})
	}
}

// meetDialog mostly sends a dialog at once, and sometimes leaves it open, or sends it twice.
func (c *crowdAtRandom) meetDialog(d seenDialog) {
	c.dialogs = append(c.dialogs, d)
	if c.random.IntN(10) == 0 {
		return
	}
	answers := c.answers(d)
	if c.submit(d.by, d, answers); c.random.IntN(8) == 0 {
		c.count("dialog sent twice")
		c.submit(d.by, d, answers)
	}
}

// sendOldDialog sends one that has lain open while things changed. A manager's is sent again after they have lost that right.
func (c *crowdAtRandom) sendOldDialog() {
	if len(c.dialogs) == 0 {
		return
	}
	d := pick(c.random, c.dialogs[max(0, len(c.dialogs)-pick(c.random, []int{5, 1 << 20})):])
	c.count("dialog sent late")
	c.submit(d.by, d, c.answers(d))
	if u := d.by; action.Parse(d.ID).Action == action.SetupForm {
		u.Permissions = discordtest.Member
		if c.count("dialog sent without rights"); c.submit(u, d, c.answers(d)) {
			c.T.Errorf("%s was accepted from a manager who is none any more", d.ID)
		}
	}
}

// answers changes some of a dialog's fields, as a client would let it.
func (c *crowdAtRandom) answers(d seenDialog) map[string]string {
	answers := map[string]string{}
	for _, in := range d.Inputs {
		name, _, _ := strings.Cut(in.Name, "~")
		option := chat.Option{Name: name, Type: in.Type, Choices: in.Choices, Max: in.MaxLength, Required: true}
		switch roll := c.random.IntN(10); {
		case roll == 0 && in.Optional:
			answers[in.Name] = ""
		case roll < 6 && (in.Value != "" || in.Optional):
			answers[in.Name] = in.Value
		case in.Most > 1 && roll < 9:
			answers[in.Name] = strconv.FormatUint(c.roles[0], 10) + " " + strconv.FormatUint(c.roles[1], 10)
		default:
			answers[in.Name] = c.options(d.by, []chat.Option{option})[name]
		}
	}
	return answers
}

// submit sends a dialog. A refused one must have changed nothing.
func (c *crowdAtRandom) submit(u discordtest.User, d seenDialog, answers map[string]string) (accepted bool) {
	req := request(c.World, u)
	req.Kind, req.CustomID, req.FromPrivate, req.Options = chat.Submit, d.ID, d.fromPrivate, maps.Clone(answers)
	before, a := c.setup(), action.Parse(d.ID).Action
	accepted = c.send(u, c.withUsers(req)).Outcome == chat.Done
	c.count("dialog", string(a), map[bool]string{true: "accepted", false: "refused"}[accepted])
	switch changed := !reflect.DeepEqual(before, c.setup()); {
	case changed && !accepted:
		c.T.Errorf("%s was refused with %v, but changed the server from\n%+v to\n%+v", d.ID, answers, before, c.setup())
	case changed && a == action.SetupForm:
		c.count("settings changed by a form")
	}
	return accepted
}

// serverSetup is all that a moderator's forms can change.
type serverSetup struct {
	server   storage.Settings
	channels map[uint64]storage.Channel
	events   map[uint64]storage.Event
}

func (c *crowdAtRandom) setup() (s serverSetup) {
	c.View(c.users[0].Guild, func(tx *storage.Tx) {
		s.server, _ = tx.Settings()
		s.server.Alerts = nil // any answer to a moderator may tell one
		s.channels, s.events = maps.Collect(tx.Channels().All()), maps.Collect(tx.Events().All())
	})
	return s
}
