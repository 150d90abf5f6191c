package e2e

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	var page strings.Builder
	page.WriteString("# Slash commands\n\nGenerated from the code by `go test ./bot/internal/e2e -run CommandReference -update`. Bold options are required.\n")
	for _, top := range bot.NewParts(nil, nil, nil, nil).Router.Commands() {
		fmt.Fprintf(&page, "\n## /%s\n\n%s.", top.Name, top.Description.English)
		if top.GuildOnly {
			page.WriteString(" In servers only.")
		} else if top.NotAlone {
			page.WriteString(" In servers and group chats.")
		}
		if top.Needs == rights.ManageServer {
			page.WriteString(" Needs Manage Server.")
		}
		page.WriteString("\n" + optionTable(top.Options))
		for _, sub := range top.Subcommands {
			fmt.Fprintf(&page, "\n### /%s %s\n\n%s.\n%s", top.Name, sub.Name, sub.Description.English, optionTable(sub.Options))
		}
	}
	const path = "../../../docs/commands.md"
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if strings.ReplaceAll(string(bottest.Must(os.ReadFile(path))), "\r", "") != page.String() {
		t.Errorf("%s is out of date: run this test with -update", path)
	}
}

func optionTable(options []chat.Option) string {
	if len(options) == 0 {
		return ""
	}
	table := "\n| Option | Takes | Meaning |\n|---|---|---|\n"
	for _, o := range options {
		name := "`" + o.Name + "`"
		if o.Required {
			name = "**" + name + "**"
		}
		table += fmt.Sprintf("| %s | %s | %s |\n", name, optionValues(o), o.Description.English)
	}
	return table
}

func optionValues(o chat.Option) string {
	var choices []string
	for _, choice := range o.Choices {
		choices = append(choices, "`"+choice.Value+"`")
	}
	switch {
	case len(choices) > 0:
		return strings.Join(choices, ", ")
	case o.Type == chat.StringOption:
		return fmt.Sprintf("up to %d characters", o.Max)
	case o.Type == chat.IntegerOption:
		return fmt.Sprintf("%d to %d", o.Min, o.Max)
	}
	return map[chat.OptionType]string{chat.BooleanOption: "true or false", chat.UserOption: "a member", chat.ChannelOption: "a channel", chat.RoleOption: "a role"}[o.Type]
}
