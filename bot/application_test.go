package bot

import (
	"encoding/json"
	"log/slog"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

const (
	editRoute    = "PATCH /applications/@me"
	commandsOnly = `{"permissions":"0","scopes":["applications.commands"]}`
	withTheBot   = `{"permissions":"17867332504576","scopes":["applications.commands","bot"]}`
)

func contexts(inGuild string) string {
	return `{"0":{"oauth2_install_params":` + inGuild + `},"1":{"oauth2_install_params":` + commandsOnly + `}}`
}

func discordWith(t *testing.T, application string) *discordtest.Server {
	var fields map[string]any
	if err := json.Unmarshal([]byte("{"+application+"}"), &fields); err != nil {
		t.Fatal(err)
	}
	return discordtest.New(t, discordtest.Options{Application: fields, Window: 15 * time.Second})
}

// setUp does what a start does to the application, and returns the log.
func setUp(t *testing.T, discord *discordtest.Server) string {
	var log strings.Builder
	s := &service{log: slog.New(slog.NewTextHandler(&log, nil))}
	s.client = configFor(discord).client(s.log)
	defer s.client.Close()
	app, err := s.client.Application(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s.setUpApplication(t.Context(), app)
	return log.String()
}

func TestANewApplicationIsSetUpOnce(t *testing.T) {
	for fields, want := range map[string][2]string{
		`"integration_types_config":` + contexts(commandsOnly):                                       {contexts(withTheBot), "null"},
		`"integration_types_config":` + contexts(commandsOnly) + `,"install_params":` + commandsOnly: {contexts(withTheBot), withTheBot},
		`"integration_types_config":{"0":{},"1":{}},"install_params":` + commandsOnly:                {`{"0":{"oauth2_install_params":` + withTheBot + `},"1":{}}`, withTheBot},
		`"install_params":` + commandsOnly:                                                           {"null", withTheBot},
	} {
		discord := discordWith(t, `"description":"",`+fields)
		if report, err := Check(t.Context(), configFor(discord)); err != nil || discord.Requests(editRoute) > 0 || !strings.Contains(report.Warnings[0], "as it starts") {
			t.Errorf("with %s, check wrote or said %+v, %v", fields, report, err)
		}
		log := setUp(t, discord) + setUp(t, discord)
		got := [2]string{discord.Application("integration_types_config"), discord.Application("install_params")}
		if got != want || !strings.Contains(discord.Application("description"), "/play") || discord.Requests(editRoute) != 2 || strings.Contains(log, "WARN") {
			t.Errorf("%s became %s after %d edits:\n%s", fields, got, discord.Requests(editRoute), log)
		}
	}
}

func TestAnOwnersChoicesAreLeftAlone(t *testing.T) {
	const field = `"integration_types_config":`
	for name, fields := range map[string]string{
		"the bot without permissions": field + contexts(`{"permissions":"0","scopes":["bot","applications.commands"]}`),
		"a permission":                field + contexts(`{"permissions":"2048","scopes":["applications.commands"]}`),
		"the older field":             field + contexts(commandsOnly) + `,"install_params":{"permissions":"8","scopes":["bot"]}`,
		"no link":                     field + `{"0":{},"1":{}}`,
		"a custom link":               field + contexts(commandsOnly) + `,"custom_install_url":"https://discord.com/oauth2/authorize?scope=applications.commands"`,
		"users only":                  field + `{"1":{}},"install_params":` + commandsOnly,
		"a private bot":               field + contexts(commandsOnly) + `,"bot_public":false`,
		"a code grant":                field + contexts(commandsOnly) + `,"bot_require_code_grant":true`,
		"an unknown shape":            field + `[1]`,
	} {
		discord := discordWith(t, `"description":"Ours",`+fields)
		if log := setUp(t, discord); discord.Requests(editRoute) > 0 {
			t.Errorf("%s was overwritten:\n%s", name, log)
		}
	}
	private := discordWith(t, `"description":"","bot_public":false,`+field+contexts(commandsOnly))
	if log := setUp(t, private); !strings.Contains(private.Application("description"), "/play") {
		t.Errorf("a private bot got no description:\n%s", log)
	}
}

func TestARefusedEditCostsOnlyItself(t *testing.T) {
	discord := discordWith(t, `"description":"","integration_types_config":`+contexts(commandsOnly))
	discord.Inject(discordtest.Fault{Route: editRoute, Status: 400, Code: 50035})
	if log := setUp(t, discord); !strings.Contains(log, "add the scope bot") || strings.Contains(log, "as it starts") || !strings.Contains(discord.Application("description"), "/play") {
		t.Errorf("got the description %s after:\n%s", discord.Application("description"), log)
	}
}

func TestPlayDoesNotWaitForAnEdit(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, `"integration_types_config":`+contexts(commandsOnly))
	discord.Inject(discordtest.Fault{Route: editRoute, Delay: time.Hour})
	b := launchBot(t, configFor(discord))
	discord.Await("the edit is under way", func() bool { return discord.Requests(editRoute) == 1 })
	discord.AwaitBot()
	if board := discord.NewUser("Ada").Slash("mastermind start").Answer(); board.Private {
		t.Errorf("got %+v", board)
	}
	b.stop()
	if err := b.wait(); err != nil {
		t.Error(err)
	}
}
