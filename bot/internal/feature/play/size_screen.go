package play

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// badSizeText says why a game cannot have a size.
func badSizeText(r ui.Renderer, fault *game.SizeError) string {
	id := map[game.SizeFault]string{
		game.LengthOutOfRange: "size.bad_length", game.SymbolsOutOfRange: "size.bad_symbols", game.TooFewSymbols: "size.too_few", game.OnlyOneCode: "size.one_code",
	}[fault.Fault]
	return r.Say(id, "length", strconv.Itoa(fault.Length), "symbols", strconv.Itoa(fault.Symbols), "least", strconv.Itoa(fault.Min), "most", strconv.Itoa(fault.Max))
}

// sizingScreen lets a player put a game together. Its buttons carry the size, so that nothing stays set by mistake.
func sizingScreen(r ui.Renderer, s Sizing) chat.Message {
	rules := s.Rules
	step := func(label string, length, symbols int, repeats, hard bool) chat.Button {
		next, err := Size{Length: length, Symbols: symbols, Repeats: &repeats, Hard: hard}.Apply(rules)
		if err != nil {
			next = rules
		}
		button := r.Button(label, chat.Plain, action.Size, append(ui.SizeArgs(next), label)...)
		button.Disabled = err != nil
		return button
	}
	length, symbols := rules.Length, len(rules.Letters)
	repeats, hard, about := "allow_repeats", "hard_on", []string{r.Task(rules), r.Count("size.codes", rules.CodeCount())}
	if rules.Repeats {
		repeats = "forbid_repeats"
	}
	if rules.Hard {
		hard, about = "hard_off", append(about, r.Say("size.about_hard"))
	}
	if s.Custom {
		about = append(about, ui.Small(r.Say("board.custom_rules")))
	}
	if !s.Coached {
		about = append(about, ui.Small(r.Say("size.no_coach")))
	}
	start := ui.Row(ui.StartSizedButton(r, "start", chat.Success, rules, false))
	if s.InServer {
		start = append(start, ui.StartSizedButton(r, "practice", chat.Primary, rules, true))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("button.size")+ui.Dot+r.RulesName(rules.Mode, rules.Level), ui.Paragraphs(ui.Lines(about...), r.Legend(rules))),
		Rows: ui.Rows(
			ui.Row(step("shorter", length-1, symbols, rules.Repeats, rules.Hard), step("longer", length+1, symbols, rules.Repeats, rules.Hard)),
			ui.Row(step("fewer_symbols", length, symbols-1, rules.Repeats, rules.Hard), step("more_symbols", length, symbols+1, rules.Repeats, rules.Hard)),
			ui.Row(step(repeats, length, symbols, !rules.Repeats, rules.Hard), step(hard, length, symbols, rules.Repeats, !rules.Hard)),
			append(start, r.MenuButton()),
		),
	}
}
