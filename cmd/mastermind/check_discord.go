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
	list.note("note", "Discord", report.Chat)
	if report.Private {
		list.note("note", "Discord", bot.PrivateNote)
	}
	for _, problem := range report.Problems {
		list.problem("Discord", problem)
	}
	for _, warning := range report.Warnings {
		list.note("warning", "Discord", warning)
	}
	fmt.Fprintf(list.out, "\nTo invite the bot to a server, open:\n%s\n", report.InviteURL)
	if report.UserInstallURL != "" {
		fmt.Fprintf(list.out, "\nTo add it to your own account, and play in any chat, open:\n%s\n", report.UserInstallURL)
	} else if !report.Private {
		fmt.Fprintln(list.out, "\nTo let people play in any chat, tick User Install under Installation in the Developer Portal, and leave DISCORD_GUILD_ID unset.")
	}
}
