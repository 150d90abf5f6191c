package main

import (
	"context"
	"fmt"

	"mastermind/bot"
)

func checkDiscord(ctx context.Context, list *checklist, c bot.Config) {
	report, err := bot.Check(ctx, c)
	if err != nil {
		list.problem("Discord", err.Error())
		return
	}
	list.note("ok", "Discord", fmt.Sprintf("the token belongs to %q", report.Name))
	for _, problem := range report.Problems {
		list.problem("Discord", problem)
	}
	for _, warning := range report.Warnings {
		list.note("warning", "Discord", warning)
	}
	fmt.Fprintf(list.out, "\nTo invite the bot to a server, open:\n%s\n", report.InviteURL)
}
