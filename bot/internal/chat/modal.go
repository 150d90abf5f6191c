package chat

import (
	"cmp"
	"errors"
	"fmt"
)

// MaxModalText is the longest text of a modal, and the most that an input holds, by Length.
const MaxModalText = 4000

// Modal is a dialog. Its answers come back as a Request's Options, under the names of its inputs.
type Modal struct {
	ID, Title string
	Text      string // markdown, shown above the inputs
	Inputs    []Input
}

// Input is one field of a Modal: a text, one of some Choices, a checkbox, or a user, role or channel to pick.
type Input struct {
	Name        string
	Label, Hint string
	Type        OptionType // any but IntegerOption
	Value       string     // what it holds at first, written as its answer would be
	Optional    bool

	Choices    []Choice // only their English names are shown, whatever language those are in
	Most       int      // how many can be picked, if more than one. Spaces separate them
	AnyChannel bool     // forums too, and with them categories

	// For a text:
	Placeholder string
	MaxLength   int
	Long        bool // it has several lines
	Secret      bool // others may be watching, so a terminal hides what is typed
}

// Check names the first of Discord's limits that the modal breaks.
func (m Modal) Check() error {
	parts := len(m.Inputs)
	if m.Text != "" {
		parts++
	}
	switch {
	case len(m.Inputs) == 0:
		return errors.New("a modal has no input")
	case m.Text != "" && blank(m.Text):
		return errors.New("a modal's text is blank")
	}
	for _, in := range m.Inputs {
		if err := in.check(); err != nil {
			return fmt.Errorf("%s: %w", in.Name, err)
		}
	}
	return cmp.Or(
		required("a modal's ID", m.ID, 100),
		required("a modal's title", m.Title, 45),
		optional("a modal's text", m.Text, MaxModalText),
		atMost("parts of a modal", parts, 5),
	)
}

func (in Input) check() error {
	return cmp.Or(
		required("an input's name", in.Name, 100),
		required("an input's label", in.Label, 45),
		optional("an input's hint", in.Hint, 100),
		optional("an input's placeholder", in.Placeholder, 100),
		atMost("characters to type", in.MaxLength, MaxModalText),
		optional("an input's value", in.Value, cmp.Or(in.MaxLength, MaxModalText)),
		CheckChoices(in.Choices),
	)
}
