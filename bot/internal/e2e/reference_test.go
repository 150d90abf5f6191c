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
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	var page strings.Builder
	page.WriteString("# Slash commands\n\nDiscord explains each option as you type it. Bold ones are required.\n\n| Command | Does | Options |\n|---|---|---|\n")
	for _, top := range bot.NewParts(nil, nil, nil, nil).Router.Commands() {
		if len(top.Subcommands) == 0 {
			fmt.Fprintf(&page, "| `/%s` | %s | %s|\n", top.Name, top.Description.English, optionList(top.Options))
		}
		for _, sub := range top.Subcommands {
			fmt.Fprintf(&page, "| `/%s %s` | %s | %s|\n", top.Name, sub.Name, sub.Description.English, optionList(sub.Options))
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

func optionList(options []chat.Option) (list string) {
	for _, o := range options {
		if o.Required {
			list += "**`" + o.Name + "`** "
		} else {
			list += "`" + o.Name + "` "
		}
	}
	return list
}
