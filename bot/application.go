package bot

import (
	"context"

	"mastermind/bot/internal/discord"
)

// description is what a new application's profile gets to say.
const description = "Mastermind, the code-breaking game. Type /play to crack a code alone or together, or try the daily, puzzles and duels."

// setUpApplication fills in what the owner has left as Discord made it, and warns of what is still amiss.
// Each change is a request of its own, so that a refusal costs only that one.
func (s *service) setUpApplication(ctx context.Context, app discord.Application) {
	install := app.Install
	if install.Default {
		var err error
		if install, err = s.client.AddBotToInstall(ctx, install); ctx.Err() != nil {
			return
		} else if err != nil {
			s.log.Warn("the application's default install settings could not be set", "error", err)
		} else if !install.Default {
			s.log.Info("set the application's default install settings, so that the Add App button adds the bot")
		}
		install.Default = false // what is left is for the owner to do
	}
	for _, warning := range installWarnings(install) {
		s.log.Warn(warning)
	}
	if app.Description != nil && *app.Description == "" {
		if err := s.client.Describe(ctx, description); err == nil {
			s.log.Info("gave the application a description, since it had none")
		} else if ctx.Err() == nil {
			s.log.Warn("the application's description could not be set", "error", err)
		}
	}
}
