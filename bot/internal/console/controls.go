package console

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
)

// controls are the terminal's own commands, for what Discord does by other means.
func (c *Console) controls() []chat.Command {
	control := func(name string, options ...chat.Option) chat.Command {
		return chat.Command{Name: name, Description: chat.Text{English: c.language.Say("console.guide." + name)}, Options: options}
	}
	var languages []chat.Choice
	for _, l := range c.texts.Languages() {
		languages = append(languages, chat.Choice{Name: chat.Text{English: l.Say("language.name")}, Value: l.Tag})
	}
	return []chat.Command{
		control("as", chat.Option{Name: "player", Type: chat.UserOption, Required: true}),
		control("moderator", chat.Option{Name: "state", Type: chat.StringOption, Required: true, Choices: []chat.Choice{{Value: "on"}, {Value: "off"}}}),
		control("role", chat.Option{Name: "name", Type: chat.RoleOption, Required: true}),
		control("channel", chat.Option{Name: "name", Type: chat.ChannelOption, Required: true}),
		control("place", chat.Option{Name: "kind", Type: chat.StringOption, Required: true, Choices: placeChoices()}),
		control("language", chat.Option{Name: "tag", Type: chat.StringOption, Required: true, Choices: languages}),
		control("commands"),
		control("exit"),
	}
}

// control carries out a call if it is one of the controls.
func (c *Console) control(call call) (handled bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch call.path {
	case "as":
		c.player, err = strconv.ParseUint(call.values["player"], 10, 64)
		if c.place == directMessage {
			c.moveTo(directMessage)
		}
	case "place":
		c.moveTo(place(call.values["kind"]))
	case "moderator":
		c.moderators[c.player] = call.values["state"] == "on"
	case "channel":
		c.place = homeServer
		c.channel, err = strconv.ParseUint(call.values["name"], 10, 64)
	case "language":
		c.language = c.texts.For(call.values["tag"])
	case "role":
		role, err := strconv.ParseUint(call.values["name"], 10, 64)
		c.setRole(c.player, role, !slices.Contains(c.roles[c.player], role))
		return true, err
	case "commands":
		c.listCommands()
		return true, nil
	case "exit":
		return true, io.EOF
	default:
		return false, nil
	}

	standing := "console.as_member"
	if c.moderators[c.player] {
		standing = "console.as_moderator"
	}
	c.tell(standing, "user", "<@"+digits(c.player)+">", "channel", "<#"+digits(c.channel)+">", "language", c.language.Say("language.name"))
	// Another seat has other buttons, and their numbers must be on the screen.
	if m := c.recall(c.pressable); m != nil && (call.path == "as" || call.path == "channel" || call.path == "place") {
		c.show(m, false)
	}
	return true, err
}

// listCommands needs c.mu to be held.
func (c *Console) listCommands() {
	list := func(heading string, commands []chat.Command, name func(call) string) []string {
		calls := callable(commands)
		width := 0
		for _, call := range calls {
			width = max(width, len(name(call)))
		}
		lines := []string{c.language.Say(heading)}
		for _, call := range calls {
			lines = append(lines, fmt.Sprintf("  %-*s  %s", width, name(call), translated(call.Description, c.language.Tag)))
		}
		return lines
	}
	c.print(list("console.guide.bot", c.bot.Commands, func(call call) string { return "/" + call.path })...)
	c.print(list("console.guide.terminal", c.controls(), call.usage)...)
	c.tell("console.guide.typing")
}

// translated picks a language's wording, under any of Discord's locales for it.
func translated(t chat.Text, tag string) string {
	for locale, wording := range t.Translations {
		if strings.HasPrefix(locale, tag+"-") && t.Translations[tag] == "" {
			return wording
		}
	}
	return cmp.Or(t.Translations[tag], t.English)
}
