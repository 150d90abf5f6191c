package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"

	"mastermind/bot"
)

// tokenTestTimeout is short, since a Ctrl-C at the prompt waits for the test.
const tokenTestTimeout = 8 * time.Second

// keyboard returns the input's file, if someone can both see a question and answer it.
func (p program) keyboard() (fd int, ok bool) {
	in, isFile := p.stdin.(*os.File)
	if !isFile || !term.IsTerminal(int(in.Fd())) || !isTerminal(p.stdout) {
		return 0, false
	}
	return int(in.Fd()), true
}

// welcome takes a host who has no token as far as the invite link, and returns the token.
func (p program) welcome(ctx context.Context, keyboard int, c bot.Config) (string, error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // so that the terminal is restored
	defer stop()
	// Echo goes off before the first word and stays off between tries, so that no paste is ever shown.
	before, err := term.MakeRaw(keyboard)
	if err != nil {
		return "", err
	}
	token, report, err := askForToken(ctx, term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{p.stdin, p.stdout}, ""), c)
	_ = discardKeys(keyboard) // a paste that shows nothing is often made twice, and the shell must not get the second
	err = errors.Join(err, term.Restore(keyboard, before))
	fmt.Fprintln(p.stdout)
	if err != nil {
		return "", err
	}

	if err := saveToken("config.env", token); err != nil {
		fmt.Fprintf(p.stdout, "The token belongs to %q, but was not saved, so the next start asks again: %v\n", report.Name, err)
	} else {
		fmt.Fprintf(p.stdout, "The token belongs to %q, and is saved in config.env.\n", report.Name)
	}
	fmt.Fprintln(p.stdout, "The bot sets up its Add App button and its description, unless you have.")
	fmt.Fprintf(p.stdout, "\nOpen this link and pick your server:\n\n%s\n\nThen type /play in a channel. The bot runs until you press Ctrl-C.\n", report.InviteURL)
	if report.Private {
		fmt.Fprintln(p.stdout, bot.PrivateNote+".")
	}
	return token, nil
}

// askForToken asks until Discord accepts one.
func askForToken(ctx context.Context, screen *term.Terminal, c bot.Config) (string, bot.Report, error) {
	fmt.Fprintf(screen, "The bot needs a token from Discord. (To play here without one: mastermind play)\n\n%s\n", whereToGetAToken)
	for {
		line, err := readUnseen(ctx, screen, "Paste the token and press Enter (it stays hidden): ")
		if err != nil {
			return "", bot.Report{}, err
		}
		if c.Token, err = parsePastedToken(line); err != nil {
			fmt.Fprintf(screen, "That %v.\n", err)
			continue
		}
		fmt.Fprintln(screen, "Asking Discord...")
		limited, cancel := context.WithTimeout(ctx, tokenTestTimeout)
		report, err := bot.Check(limited, c)
		cancel()
		switch {
		case ctx.Err() != nil:
			return "", report, ctx.Err()
		case err == nil:
			return c.Token, report, nil
		case errors.Is(err, bot.ErrToken):
			fmt.Fprintln(screen, "That token is wrong: Discord refused it. Choose Reset Token on the Bot page.\nThe Client Secret on the OAuth2 page is not the token.")
		default:
			fmt.Fprintf(screen, "The token could not be tested, and may well be right. Check the connection.\n(%v)\n", err)
		}
	}
}

func readUnseen(ctx context.Context, screen *term.Terminal, prompt string) (string, error) {
	fmt.Fprintln(screen)
	var line string
	done := make(chan error, 1)
	go func() { // a signal cannot end the read, but the program ends after one
		var err error
		line, err = screen.ReadPassword(prompt)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if errors.Is(err, io.EOF) { // Ctrl-C or Ctrl-D
			return "", errors.New("no token was given, and nothing was saved")
		} else if errors.Is(err, term.ErrPasteIndicator) {
			err = nil
		}
		return line, err
	}
}
