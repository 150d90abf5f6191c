package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// Form builds the fields of a dialog. Each has the message "field.<name>_label", and may have "field.<name>_hint".
type Form struct {
	Renderer
	Values map[string]string // by name
}

// FieldLabel is what a form calls a field.
func (r Renderer) FieldLabel(name string) string { return r.Say("field." + name + "_label") }

// RoleFields names an event's options for roles as its forms do.
func (r Renderer) RoleFields(options []string) string {
	var labels []string
	for _, option := range options {
		labels = append(labels, Bold(r.SayOr("field."+option+"_label", r.Say("form.teams"))))
	}
	return strings.Join(slices.Compact(labels), ", ")
}

// Field is a checkbox, or a user, role or channel to pick.
func (f Form) Field(name string, kind chat.OptionType) chat.Input {
	return chat.Input{Name: name, Type: kind, Label: f.FieldLabel(name), Hint: f.SayOr("field."+name+"_hint", ""), Value: f.Values[name]}
}

// Optional is a Field that can be left empty.
func (f Form) Optional(name string, kind chat.OptionType) chat.Input {
	in := f.Field(name, kind)
	in.Optional = true
	return in
}

// Text is a line to type.
func (f Form) Text(name string, longest int) chat.Input {
	in := f.Field(name, chat.StringOption)
	in.MaxLength = longest
	return in
}

// Choose offers values that have the names "choice.<name>.<value>".
func (f Form) Choose(name string, values ...string) chat.Input {
	return f.ChooseNamed(name, values, func(value string) string { return f.Say("choice." + name + "." + value) })
}

// ChooseNamed offers values under names of the caller's.
func (f Form) ChooseNamed(name string, values []string, label func(value string) string) chat.Input {
	in := f.Field(name, chat.StringOption)
	for _, value := range values {
		in.Choices = append(in.Choices, chat.Choice{Name: chat.Text{English: label(value)}, Value: value})
	}
	return in
}

// ChooseNumber offers some numbers and the present one, so that a phone needs no keyboard. Zero reads "off".
func (f Form) ChooseNumber(name string, numbers []int, label func(int) string) chat.Input {
	present, _ := strconv.Atoi(f.Values[name])
	var values []string
	for _, n := range slices.Compact(slices.Sorted(slices.Values(append(numbers, present)))) {
		values = append(values, strconv.Itoa(n))
	}
	return f.ChooseNamed(name, values, func(value string) string {
		if n, _ := strconv.Atoi(value); n != 0 {
			return label(n)
		}
		return f.Say("setup.none")
	})
}

// Rules is the fields "mode" and "level".
func (f Form) Rules() []chat.Input {
	return []chat.Input{f.Choose("mode", Modes()...), f.Choose("level", Levels()...)}
}

// Cooldown is the field of that name, in seconds.
func (f Form) Cooldown() chat.Input {
	return f.ChooseNumber("cooldown", []int{0, 3, 5, 10, 15, 20, 30, 45, 60, 120, 300, 600, 1800, 3600}, func(n int) string { return f.Duration(time.Duration(n) * time.Second) })
}

// Modes lists the values of a choice of mode.
func Modes() (modes []string) {
	for _, rules := range game.Presets() {
		modes = append(modes, string(rules.Mode))
	}
	return slices.Compact(modes)
}

// Levels lists the values of a choice of level.
func Levels() []string { return []string{string(game.Low), string(game.High)} }

// IDValue writes a role or a channel as a field's value, which is empty for 0.
func IDValue(id uint64) string {
	if id == 0 {
		return ""
	}
	return strconv.FormatUint(id, 10)
}
