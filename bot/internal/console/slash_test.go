package console

import (
	"maps"
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/text"
)

func sampleCommands() []chat.Command {
	mode := chat.Option{Name: "mode", Type: chat.StringOption, Choices: []chat.Choice{{Value: "animals"}, {Value: "classic", Name: chat.Text{English: "Six colors"}}}}
	level := chat.Option{Name: "level", Type: chat.StringOption, Choices: []chat.Choice{{Value: "low"}, {Value: "high"}}}
	boards := chat.Option{Name: "boards", Type: chat.IntegerOption, Min: 1, Max: 5}
	return []chat.Command{
		{Name: "mastermind", Subcommands: []chat.Command{
			{Name: "menu"},
			{Name: "start", Options: []chat.Option{mode, level, {Name: "private", Type: chat.BooleanOption}}},
		}},
		{Name: "guess", Options: []chat.Option{{Name: "code", Type: chat.StringOption, Required: true, Min: 1, Max: 100}}},
		{Name: "level", Options: []chat.Option{level}},
		{Name: "duel", Options: []chat.Option{{Name: "opponent", Type: chat.UserOption, Required: true}, mode, boards}},
		{Name: "event", Subcommands: []chat.Command{
			{Name: "create", Options: []chat.Option{
				{Name: "name", Type: chat.StringOption, Required: true}, {Name: "duration", Type: chat.StringOption, Required: true},
				boards, {Name: "channel", Type: chat.ChannelOption}, {Name: "role", Type: chat.RoleOption},
			}},
			{Name: "end", Options: []chat.Option{{Name: "event", Type: chat.StringOption}}},
		}},
		{Name: "setup", Needs: rights.ManageServer},
	}
}

func TestParse(t *testing.T) {
	type values = map[string]string
	p := parser{text.Load().For("en")}
	for _, c := range []struct {
		line, path string
		want       values
	}{
		{"guess CDAT", "guess", values{"code": "CDAT"}},
		{"guess code: C D A T", "guess", values{"code": "C D A T"}},
		{`guess "C D A T"`, "guess", values{"code": "C D A T"}},
		{`guess "cat" "dog" ant:tiger`, "guess", values{"code": `"cat" "dog" ant:tiger`}},
		{"LEVEL Low", "level", values{"level": "low"}},
		{"level", "level", nil},
		{"start high private", "mastermind start", values{"level": "high", "private": "true"}},
		{`mastermind  start private: no mode:"six colors" low`, "mastermind start", values{"mode": "classic", "level": "low", "private": "false"}},
		{"duel @Rival 3", "duel", values{"opponent": digits(users.id("rival")), "boards": "3"}},
		{"event create name:Round two: who's next duration:2h boards:02", "event create", values{"name": "Round two: who's next", "duration": "2h", "boards": "2"}},
		{"event create “boards: many” 90m", "event create", values{"name": "boards: many", "duration": "90m"}},
		{`event create name:"A cup" 7d role:@champion channel:#news`, "event create",
			values{"name": "A cup", "duration": "7d", "role": digits(roles.id("champion")), "channel": digits(channels.id("news"))}},
	} {
		got, err := p.parse(sampleCommands(), c.line)
		if err != nil || got.path != c.path || !maps.Equal(got.values, c.want) {
			t.Errorf("/%s is /%s %v (%v), want /%s %v", c.line, got.path, got.values, err, c.path, c.want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	p := parser{text.Load().For("en")}
	for line, want := range map[string]string{
		"":                                 "no command /",
		"levels":                           "no command /levels",
		"event":                            "needs one of: create, end",
		"guess":                            "code needs a value.\nUsage: /guess code:…",
		"level medium":                     "level must be one of: low, high\nUsage: /level [level:low|high]",
		"level level:":                     "level needs a value",
		"level level:low level:high":       "given twice",
		"start private:maybe":              "true, false",
		"duel rival boards:6":              "from 1 to 5.\nUsage: /duel opponent:@name [mode:animals|classic] [boards:1-5]",
		"duel rival boards:two":            "whole number",
		"duel rival sideways":              "No option takes “sideways”",
		"duel @far-too-long-a-name":        "up to 11 characters",
		"event create name:Cup durtion:2h": "no option durtion",
		"event create name:Cup":            "duration needs a value",
	} {
		if _, err := p.parse(sampleCommands(), line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("/%s: %v, want %q", line, err, want)
		}
	}
}

// FuzzParse holds that whatever is accepted is something that Discord could send.
func FuzzParse(f *testing.F) {
	f.Add(`event create name:"A cup" 7d boards: 2 role:@champion`)
	f.Add("start classic private")
	p := parser{text.Load().For("en")}
	f.Fuzz(func(t *testing.T, line string) {
		c, err := p.parse(sampleCommands(), line)
		if err != nil {
			return
		}
		for _, option := range c.Options {
			value, given := c.values[option.Name]
			if value == "" && (given || option.Required) {
				t.Errorf("%s is empty", option.Name)
			}
			if option.Name == "boards" && given && (len(value) != 1 || value < "1" || value > "5") {
				t.Errorf("boards is %q", value)
			}
			delete(c.values, option.Name)
		}
		if len(c.values) > 0 {
			t.Errorf("unknown options: %v", c.values)
		}
	})
}
