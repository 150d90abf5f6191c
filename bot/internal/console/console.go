// Package console is the terminal's make-believe server, and its line mode. It stands in for Discord's
// server, as a chat.Platform, and for Discord's client, by turning typed lines into requests.
package console

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
)

// MenuCommand opens the bot's menu.
const MenuCommand = "/mastermind menu"

// Bot is what the console talks to.
type Bot struct {
	Handle   chat.Handler
	Commands []chat.Command
	Work     func(context.Context) // runs timers and posts until the context ends
}

const firstPlayer = "player"

// Console is one make-believe server, seen by one player at a time.
type Console struct {
	in      input
	out     io.Writer
	fileDir string
	texts   *text.Catalogue
	bot     Bot

	// Timers post while the player types. The lock is never held while the bot runs.
	// Only Run's goroutine changes player, channel, place and language, so it reads them freely.
	mu         sync.Mutex
	player     uint64
	channel    uint64
	place      place
	language   *text.Language
	moderators map[uint64]bool
	roles      map[uint64][]uint64
	history    []*message
	lastID     uint64
	writeErr   error
}

// New returns a console that saves attachments in fileDir.
func New(in io.Reader, out io.Writer, fileDir string) *Console {
	player, texts := users.id(firstPlayer), text.Load()
	return &Console{
		in: newInput(in), out: out, fileDir: fileDir, texts: texts, language: texts.For(systemLocale()),
		player: player, channel: channels.id("general"), place: homeServer,
		moderators: map[uint64]bool{player: true}, roles: map[uint64][]uint64{},
	}
}

// Language is the player's.
func (c *Console) Language() *text.Language { return c.language }

// Run enters the opening line, then the player's, until exit, the end of input or the end of ctx.
func (c *Console) Run(ctx context.Context, bot Bot, opening string) error {
	c.bot = bot
	if opening == MenuCommand {
		c.locked(func() { c.tell("console.welcome") })
	}
	err := c.enter(ctx, opening)

	working, stop := context.WithCancel(ctx)
	defer stop()
	var work sync.WaitGroup
	work.Go(func() { bot.Work(working) })
	for err = c.report(err); err == nil; err = c.report(err) {
		var line string
		if line, err = c.in.read(ctx, false); err == nil && line != "" {
			err = c.enter(ctx, line)
		}
	}
	stop()
	work.Wait()

	if !errors.Is(err, io.EOF) {
		return err
	}
	c.locked(func() { c.tell("console.goodbye") })
	return nil
}

// mistake is something wrong with a typed line, in the player's language.
type mistake string

func (m mistake) Error() string { return string(m) }

func mistaken(language *text.Language, id string, pairs ...string) mistake {
	return mistake(language.Say("console.mistake."+id, pairs...))
}

// report prints a mistake, and returns only errors that end the session.
func (c *Console) report(err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if errors.Is(err, errLongLine) {
		err = mistaken(c.language, "long_line", "limit", c.language.Number(maxLineBytes))
	} else if errors.Is(err, errEditingKey) {
		err = mistaken(c.language, "editing_key")
	}
	if m, ok := errors.AsType[mistake](err); ok {
		c.print(string(m))
		err = nil
	}
	return cmp.Or(err, c.writeErr)
}

// enter acts on one line. It returns io.EOF if the player wants to leave.
func (c *Console) enter(ctx context.Context, line string) error {
	switch strings.ToLower(line) {
	case "exit", "quit", "/quit":
		return io.EOF
	case "menu":
		line = MenuCommand
	case "help", "?":
		defer c.locked(func() { c.tell("console.welcome") })
		line = "/mastermind help"
	case "board", "stop":
		line = "/mastermind " + strings.ToLower(line)
	case "hint":
		line = "/hint"
	}
	if strings.HasPrefix(line, "/") {
		return c.slash(ctx, line[1:])
	}

	c.mu.Lock()
	k, found := c.findKey(line)
	c.mu.Unlock()
	if found {
		return c.press(ctx, k)
	}
	if isButtonNumber(line) {
		return mistaken(c.language, "no_button", "number", line)
	}
	return c.slash(ctx, "guess "+line)
}

func (c *Console) locked(do func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	do()
}

// newID needs c.mu to be held.
func (c *Console) newID() uint64 {
	c.lastID = snowflakeAfter(c.lastID)
	return c.lastID
}

// systemLocale turns the environment's "pt_BR.UTF-8" into "pt-BR".
func systemLocale() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "@", "."), ".")
	return strings.ReplaceAll(locale, "_", "-")
}
