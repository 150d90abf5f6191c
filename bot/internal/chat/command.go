package chat

import "mastermind/bot/internal/rights"

// Command is a slash command, or a subcommand. It has Subcommands or Options, never both.
type Command struct {
	Name        string
	Description Text
	Subcommands []Command
	Options     []Option

	// These hold for top-level commands only.
	GuildOnly bool
	NotAlone  bool               // it is for servers and group chats, not for a direct message with the bot
	Needs     rights.Permissions // Discord hides the command from those who lack them
}

// Text is English, with its translations by Discord's locale.
type Text struct {
	English      string
	Translations map[string]string
}

// OptionType has the values that Discord gives it.
type OptionType uint8

// The types of option.
const (
	StringOption  OptionType = 3
	IntegerOption OptionType = 4
	BooleanOption OptionType = 5
	UserOption    OptionType = 6
	ChannelOption OptionType = 7 // a channel or thread that takes messages
	RoleOption    OptionType = 8
)

// Option is an argument of a command.
type Option struct {
	Name         string
	Description  Text
	Type         OptionType
	Required     bool
	Choices      []Choice // of a string
	Autocomplete bool     // of a string: Android refuses an integer's suggestions

	// Min and Max bound an integer's value or a string's length, unless both are 0.
	Min, Max int
}

// Choice is one value that an option offers.
type Choice struct {
	Name  Text
	Value string
}
