package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func sizeArgs(rules game.Rules) []string {
	return []string{
		string(rules.Mode), string(rules.Level), strconv.Itoa(rules.Length), strconv.Itoa(len(rules.Letters)), action.FlagArg(rules.Repeats), action.FlagArg(rules.Hard),
	}
}

// sizeName says how a board differs from its mode, if it does.
func (r Renderer) sizeName(b *app.Board) string {
	if !b.Custom {
		return ""
	}
	repeats, hard := r.Say("size.no_repeats"), ""
	if b.Rules.Repeats {
		repeats = r.Say("size.repeats")
	}
	if b.Rules.Hard {
		hard = r.Say("size.hard")
	}
	return dotted(r.Say("size.name", "length", strconv.Itoa(b.Rules.Length), "symbols", strconv.Itoa(len(b.Rules.Letters))), repeats, hard)
}

// BadSize says why a game cannot have a size.
func (r Renderer) BadSize(fault *game.SizeError) string {
	id := map[game.SizeFault]string{
		game.LengthOutOfRange: "size.bad_length", game.SymbolsOutOfRange: "size.bad_symbols", game.TooFewSymbols: "size.too_few", game.OnlyOneCode: "size.one_code",
	}[fault.Fault]
	return r.Say(id, "length", strconv.Itoa(fault.Length), "symbols", strconv.Itoa(fault.Symbols), "least", strconv.Itoa(fault.Min), "most", strconv.Itoa(fault.Max))
}

// Sizing lets a player put a game together. Its buttons carry the size, so that nothing stays set by mistake.
func (r Renderer) Sizing(s app.Sizing) chat.Message {
	rules := s.Rules
	step := func(label string, length, symbols int, repeats, hard bool) chat.Button {
		next, err := app.Size{Length: length, Symbols: symbols, Repeats: &repeats, Hard: hard}.Apply(rules)
		if err != nil {
			next = rules
		}
		button := r.button(label, chat.Plain, action.Size, append(sizeArgs(next), label)...)
		button.Disabled = err != nil
		return button
	}
	length, symbols := rules.Length, len(rules.Letters)
	repeats, hard, about := "allow_repeats", "hard_on", []string{r.task(rules), r.Count("size.codes", rules.CodeCount())}
	if rules.Repeats {
		repeats = "forbid_repeats"
	}
	if rules.Hard {
		hard, about = "hard_off", append(about, r.Say("size.about_hard"))
	}
	if s.Custom {
		about = append(about, small(r.Say("board.custom_rules")))
	}
	if !s.Coached {
		about = append(about, small(r.Say("size.no_coach")))
	}
	start := row(r.button("start", chat.Success, action.StartSized, append(sizeArgs(rules), action.FlagArg(false))...))
	if s.InServer {
		start = append(start, r.button("practice", chat.Primary, action.StartSized, append(sizeArgs(rules), action.FlagArg(true))...))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("button.size") + dot + r.rulesName(rules.Mode, rules.Level), Color: colorPlaying, Description: paragraphs(lines(about...), r.legend(rules))}},
		Rows: rows(
			row(step("shorter", length-1, symbols, rules.Repeats, rules.Hard), step("longer", length+1, symbols, rules.Repeats, rules.Hard)),
			row(step("fewer_symbols", length, symbols-1, rules.Repeats, rules.Hard), step("more_symbols", length, symbols+1, rules.Repeats, rules.Hard)),
			row(step(repeats, length, symbols, !rules.Repeats, rules.Hard), step(hard, length, symbols, rules.Repeats, !rules.Hard)),
			append(start, r.menuButton()),
		),
	}
}
