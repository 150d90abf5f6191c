package discord

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

func commands() []chat.Command {
	plain := chat.Text{English: "x"}
	translated := chat.Text{English: "x", Translations: map[string]string{"es": "es", "es-419": "419", "pt-BR": "pt", "sv": "sv", "eo": "eo"}}
	return []chat.Command{
		{Name: "guess", Description: translated, Options: []chat.Option{
			{Name: "code", Description: plain, Type: chat.StringOption, Required: true, Max: 100},
			{Name: "offset", Description: plain, Type: chat.IntegerOption, Min: -5},
		}},
		{Name: "setup", Description: plain, GuildOnly: true, Needs: rights.ManageServer, Subcommands: []chat.Command{
			{Name: "role", Description: plain, Subcommands: []chat.Command{{Name: "clear", Description: plain}}},
		}},
	}
}

func TestCommandsAreRegistered(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	if err := r.client.Register(t.Context(), discordtest.AppID, 0, commands()); err != nil {
		t.Fatal(err)
	}
	type list = []discordtest.Command
	want := list{
		{
			Type: 1, Name: "guess", Description: "x", Contexts: []int{0, 1}, Integrations: []int{0},
			Descriptions: map[string]string{"es-ES": "es", "es-419": "419", "pt-BR": "pt", "sv-SE": "sv"},
			Options: list{
				{Type: 3, Name: "code", Description: "x", Required: true, MaxLength: 100},
				{Type: 4, Name: "offset", Description: "x", MinValue: new(-5), MaxValue: new(0)},
			},
		},
		{
			Type: 1, Name: "setup", Description: "x", Contexts: []int{0}, Integrations: []int{0}, Permissions: "32",
			Options: list{{Type: 2, Name: "role", Description: "x", Options: list{{Type: 1, Name: "clear", Description: "x"}}}},
		},
	}
	if got := r.Commands(0); !reflect.DeepEqual(got, want) || r.Requests("PUT") != 1 {
		t.Errorf("after %d overwrites: %+v", r.Requests("PUT"), got)
	}
}

func TestUsersGetTheCommandsWhereThatIsAllowed(t *testing.T) {
	both := map[string]any{"integration_types_config": map[string]any{"0": struct{}{}, "1": struct{}{}}}
	for name, c := range map[string]struct {
		application map[string]any
		faults      []discordtest.Fault
		contexts    []int
		installs    []int
	}{
		"allowed":     {both, nil, []int{0, 1, 2}, []int{0, 1}},
		"not allowed": {nil, nil, []int{0, 1}, []int{0}},
		"refused":     {both, []discordtest.Fault{{Route: "PUT", Status: 400, Code: 50035}}, []int{0, 1}, []int{0}},
		"not told":    {both, []discordtest.Fault{{Route: "GET /applications/@me", Status: 403}}, []int{0, 1}, []int{0}},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t, discordtest.Options{Application: c.application}, nil)
			r.Inject(c.faults...)
			if err := r.client.Register(t.Context(), discordtest.AppID, 0, commands()); err != nil {
				t.Fatal(err)
			}
			guess, setup := r.Commands(0)[0], r.Commands(0)[1]
			if !slices.Equal(guess.Contexts, c.contexts) || !slices.Equal(guess.Integrations, c.installs) || !slices.Equal(setup.Contexts, []int{0}) {
				t.Errorf("registered %+v", r.Commands(0))
			}
			if r.client.UserInstall() != slices.Contains(c.installs, 1) {
				t.Error("the link is offered without the commands, or the other way round")
			}
		})
	}
}

func TestMovingCommandsLeavesNoDoubles(t *testing.T) {
	together(t, map[string]discordtest.Options{"plain": {}, "beside an Entry Point command": {EntryPoint: true}}, moveCommands)
}

func moveCommands(t *testing.T, opts discordtest.Options) {
	r := prepare(t, opts, nil)
	a, b := r.NewGuild(), r.NewGuild()
	for _, scope := range []uint64{a, 0, b, a, a, 0, 0} {
		// A plain restart asks each of these once, and nothing else.
		routes := []string{"GET /applications/{app}/commands", "GET /applications/@me", "PUT /applications/{app}/commands"}
		if scope != 0 {
			routes = []string{"GET /applications/{app}/guilds", "PUT /applications/{app}/guilds", "GET /applications/{app}/commands"}
		}
		want := map[string]int{"": r.Requests("") + len(routes)}
		for _, route := range routes {
			want[route] = r.Requests(route) + 1
		}
		stays := len(r.Commands(scope)) > 0
		if err := r.client.Register(t.Context(), discordtest.AppID, scope, commands()); err != nil {
			t.Fatal(err)
		}
		for _, other := range []uint64{0, a, b} {
			if has := len(r.Commands(other)) > 0; has != (other == scope) {
				t.Errorf("after a move to %d, scope %d has commands: %v", scope, other, has)
			}
		}
		for route, n := range want {
			if stays && r.Requests(route) != n {
				t.Errorf("a plain restart in scope %d brought the requests to %q to %d, want %d", scope, route, r.Requests(route), n)
			}
		}
	}
}

func TestRegistrationThatCannotBe(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	r.Inject(discordtest.Fault{Route: "PUT", Status: 400, Code: codeDailyCommands})
	for range 2 {
		if err := r.client.Register(t.Context(), discordtest.AppID, 0, commands()); err != nil {
			t.Errorf("got %v", err)
		}
	}
	if err := r.client.Register(t.Context(), discordtest.AppID, 42, commands()); !errors.Is(err, ErrGuild) || len(r.Commands(0)) == 0 {
		t.Errorf("a mistyped server: got %v, and %d global commands remain", err, len(r.Commands(0)))
	}
	if err := r.client.Register(t.Context(), discordtest.AppID, 0, []chat.Command{{Name: "Bad"}}); err == nil {
		t.Error("a bad command was sent")
	}
}

func TestARefusedRegistrationFailsOnlyWithoutCommands(t *testing.T) {
	r := prepare(t, discordtest.Options{EntryPoint: true}, nil)
	guild := r.NewGuild()
	const global, inGuild = " /applications/{app}/commands", " /applications/{app}/guilds"
	for _, step := range []struct {
		name, route string
		scope       uint64
		fails       bool
		logged      string
	}{
		{"there are none yet", "PUT" + global, 0, true, ""},
		{"only the list of servers is refused", "GET /users/@me/guilds", 0, false, ""},
		{"the old ones stay", "PUT" + global, 0, false, "refused the commands"},
		{"the global ones serve the server", "PUT" + inGuild, guild, false, "refused the commands"},
		{"the global ones cannot be removed", "PUT" + global, guild, false, "show twice"},
		{"the server's stay", "PUT" + inGuild, guild, false, "refused the commands"},
	} {
		before := len(r.log())
		r.Inject(discordtest.Fault{Route: step.route, Status: 400, Code: 50035})
		err := r.client.Register(t.Context(), discordtest.AppID, step.scope, commands())
		if log := r.log()[before:]; (err != nil) != step.fails || (len(r.Commands(0)) == 0) != step.fails || !strings.Contains(log, step.logged) {
			t.Errorf("%s: got %v, %d global commands and the log %q", step.name, err, len(r.Commands(0)), log)
		}
	}
}
