package chat

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// text has n units in far more bytes and fewer runes.
func text(n int) string { return strings.Repeat("🐜", n/2) + strings.Repeat("é", n%2) }

func many[T any](n int, item func(name string) T) []T {
	var list []T
	for i := range n {
		list = append(list, item("n"+strconv.Itoa(i)))
	}
	return list
}

func TestEachLimitIsExact(t *testing.T) {
	x := Text{English: "x"}
	button := func(id string) Button { return Button{ID: id, Label: "x"} }
	row := func(b ...Button) error { return Message{Rows: [][]Button{b}}.Check() }
	one := []Input{{Name: "x", Label: "x"}}
	input := func(in Input) error { return Modal{ID: "x", Title: "x", Inputs: []Input{in}}.Check() }
	file := func(f ...File) error { return Message{Files: f}.Check() }
	option := func(o ...Option) error { return Command{Name: "c", Description: x, Options: o}.Check() }
	for name, c := range map[string]struct {
		limit int
		check func(n int) error
	}{
		"overflow": {4096, func(n int) error { return Message{Content: text(1998) + "\n" + text(n)}.Check() }},
		"pings":    {100, func(n int) error { return Message{Content: "x", Pings: make([]uint64, n)}.Check() }},
		"rows": {5, func(n int) error {
			return Message{Rows: many(n, func(id string) []Button { return []Button{button(id)} })}.Check()
		}},
		"buttons":     {5, func(n int) error { return row(many(n, button)...) }},
		"button ID":   {100, func(n int) error { return row(button(text(n))) }},
		"label":       {80, func(n int) error { return row(Button{ID: "x", Label: text(n)}) }},
		"files":       {10, func(n int) error { return file(many(n, func(s string) File { return File{Name: s} })...) }},
		"file size":   {10 << 20, func(n int) error { return file(File{Name: "x", Data: make([]byte, n)}) }},
		"alt text":    {1024, func(n int) error { return file(File{Name: "x", Description: text(n)}) }},
		"modal ID":    {100, func(n int) error { return Modal{ID: text(n), Title: "x", Inputs: one}.Check() }},
		"modal title": {45, func(n int) error { return Modal{ID: "x", Title: text(n), Inputs: one}.Check() }},
		"modal text":  {4000, func(n int) error { return Modal{ID: "x", Title: "x", Inputs: one, Text: text(n)}.Check() }},
		"modal parts": {4, func(n int) error { return Modal{ID: "x", Title: "x", Inputs: slices.Repeat(one, n), Text: "x"}.Check() }},
		"modal label": {45, func(n int) error { return input(Input{Name: "x", Label: text(n)}) }},
		"modal hint":  {100, func(n int) error { return input(Input{Name: "x", Label: "x", Hint: text(n)}) }},
		"placeholder": {100, func(n int) error { return input(Input{Name: "x", Label: "x", Placeholder: text(n)}) }},
		"modal value": {4000, func(n int) error { return input(Input{Name: "x", Label: "x", Value: text(n)}) }},
		"short value": {8, func(n int) error { return input(Input{Name: "x", Label: "x", Value: text(n), MaxLength: 8}) }},
		"name":        {32, func(n int) error { return Command{Name: strings.Repeat("é", n), Description: x}.Check() }},
		"translation": {100, func(n int) error {
			return option(Option{Name: "o", Description: Text{"x", map[string]string{"de": text(n)}}})
		}},
		"options": {25, func(n int) error {
			return option(many(n, func(s string) Option { return Option{Name: s, Description: x} })...)
		}},
		"choices": {25, func(n int) error {
			return option(Option{Name: "o", Description: x, Choices: slices.Repeat([]Choice{{Name: x, Value: "x"}}, n)})
		}},
		"whole command": {8000, func(n int) error {
			long := Choice{Name: Text{"x", map[string]string{"de": text(100)}}, Value: text(100)}
			last := Choice{Name: Text{English: text(100)}, Value: text(n - 39*200 - 100 - 6)}
			return option(
				Option{Name: "a", Description: x, Choices: slices.Repeat([]Choice{long}, 20)},
				Option{Name: "b", Description: x, Choices: append(slices.Repeat([]Choice{long}, 19), last)},
			)
		}},
	} {
		if at, over := c.check(c.limit), c.check(c.limit+1); at != nil || over == nil {
			t.Errorf("%s: at the limit, %v; over it, %v", name, at, over)
		}
	}
}

func TestMalformedThingsAreNamed(t *testing.T) {
	x := Text{English: "x"}
	nest := func(sub ...Command) Command { return Command{Name: "c", Description: x, Subcommands: sub} }
	option := func(o ...Option) error { return Command{Name: "c", Description: x, Options: o}.Check() }
	for want, err := range map[string]error{
		"message is empty":    Message{Content: " \n"}.Check(),
		"text is blank":       Modal{Text: " ", Inputs: []Input{{}}}.Check(),
		"0 buttons":           Message{Rows: [][]Button{{}}}.Check(),
		"neither label":       Message{Rows: [][]Button{{{ID: "a"}}}}.Check(),
		`have the ID "a"`:     Message{Rows: [][]Button{{{ID: "a", Label: "x"}}, {{ID: "a", Label: "y"}}}}.Check(),
		"not a valid name":    Command{Name: "Guess", Description: x}.Check(),
		"used twice":          nest(nest(), nest()).Check(),
		"too deeply":          nest(nest(nest(nest()))).Check(),
		"beside options":      Command{Subcommands: []Command{{}}, Options: []Option{{}}}.Check(),
		"follows an optional": option(Option{Name: "a", Description: x}, Option{Name: "b", Description: x, Required: true}),
		"only a string":       option(Option{Type: IntegerOption, Autocomplete: true}),
		"beside autocomplete": option(Option{Autocomplete: true, Choices: []Choice{{}}}),
		"not a valid range":   option(Option{Min: 2, Max: 1}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestCheckingAMessageAllocatesNothing(t *testing.T) {
	m := Message{Content: text(2000), Rows: [][]Button{{{ID: "a", Label: "x"}}}}
	if n := testing.AllocsPerRun(10, func() { _ = m.Check() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
