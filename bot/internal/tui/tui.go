// Package tui is the game on a terminal's full screen. It has no rule of its own: whatever the player
// does is a press of one of the bot's buttons, and whatever it shows is the bot's reply. It draws a
// reply's figure, which is a board or a chart, and shows the text and the buttons as they are.
package tui

import (
	"context"
	"io"
	"os"
	"time"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
)

// Bot is what the screen talks to.
type Bot struct {
	// Press is called from Update, so that keys which are typed ahead wait their turn, and a move is saved before the program can end.
	Press    func(button string) chat.Reply
	Mention  func(sigil string, id uint64) string
	Language *text.Language
	Now      func() time.Time
}

// Model is the state of the screen.
type Model struct {
	bot           Bot
	r             ui.Renderer
	width, height int

	page       page
	back       *page  // where Esc leads, if not to the menu
	notice     string // why the last thing that the player did had no effect
	wanted     wanted
	paused     time.Time     // when something came that a hasty Enter must not act on
	menuChoice action.Action // of the button that was last pressed in the menu

	entry  entry
	noting bool // the symbols' keys make notes, and enter nothing
	text   viewport.Model
	// A long board shows so many guesses, and is scrolled so far back from its latest.
	rowsShown, rowsBack int

	frame frame   // as last drawn, which is what a click refers to
	next  tea.Cmd // what a key asks of the program
}

// New opens on the menu, and then presses a button unless that is empty.
func New(bot Bot, opening string) *Model {
	m := &Model{bot: bot, r: ui.Renderer{Language: bot.Language, FullScreen: true}, text: viewport.New()}
	if m.openMenu(); opening != "" {
		m.press(opening)
	}
	return m
}

// Run shows a model until the player leaves or ctx ends. It restores the terminal, also after a panic.
func Run(ctx context.Context, m *Model, in io.Reader, out io.Writer) error {
	// Cut down to 16 colours, yellow is red and a black peg vanishes. Terminals that claim only those take 256 too.
	colors := colorprofile.ANSI256
	if os.Getenv("NO_COLOR") != "" {
		colors = colorprofile.ASCII
	}
	program := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler(), tea.WithColorProfile(colors))
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	return err
}

// Init implements tea.Model.
func (*Model) Init() tea.Cmd { return nil }

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.next = nil
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		m.notice = ""
		m.pressKey(msg)
	case tea.PasteMsg:
		m.notice = ""
		m.paste(msg.Content)
	case tea.MouseClickMsg:
		m.notice = ""
		m.frame.click(msg.Mouse())
	case tea.MouseWheelMsg:
		m.scroll(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button])
	default:
		return m, nil
	}
	m.draw()
	return m, m.next
}

// View implements tea.Model.
func (m *Model) View() tea.View {
	return tea.View{Content: m.frame.content, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}
