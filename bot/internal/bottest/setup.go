package bottest

import "mastermind/bot/internal/discordtest"

// ManagerBeside returns a new manager in a user's channel.
func ManagerBeside(u discordtest.User) discordtest.User {
	u = u.Beside("Manager")
	u.Permissions = discordtest.Moderator
	return u
}

// Form presses a button, and fills in the form that it opens.
func Form(u discordtest.User, on discordtest.Message, button string, answers ...any) *discordtest.Call {
	return u.Fill(u.Press(on, button).Answer(), answers...)
}

// Panel types /mastermind-setup.
func Panel(u discordtest.User) discordtest.Message { return u.Slash("mastermind-setup").Answer() }

// Setup fills in one of the panel's forms, by its English labels.
func Setup(u discordtest.User, form string, answers ...any) *discordtest.Call {
	u.Locale = "en-US"
	return Form(u, Panel(u), form, answers...)
}

// Configured is Setup by a manager of the user's server, and must be saved.
func (w *World) Configured(beside discordtest.User, form string, answers ...any) discordtest.Message {
	w.T.Helper()
	return w.Whispers(Setup(ManagerBeside(beside), form, answers...), "Saved")
}

// InZone sets the time zone of a user's server.
func (w *World) InZone(beside discordtest.User, zone string) discordtest.Message {
	w.T.Helper()
	return w.Configured(beside, "General", "Time zone", zone)
}
