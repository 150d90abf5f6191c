package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
)

// commands is the command line, as kong reads it. A command's fields are its flags and arguments, Help is its
// long description, and Run carries it out.
type commands struct {
	Run     runCommand     `cmd:"" default:"1" help:"Run the bot (the default)."`
	Play    playCommand    `cmd:"" help:"Play in this terminal, with no token and no network."`
	Check   checkCommand   `cmd:"" help:"Test the settings, database and token; print the invite link."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a file, even while the bot runs."`
	Restore restoreCommand `cmd:"" help:"Fill the database from a backup."`
	Repair  repairCommand  `cmd:"" help:"Mend damaged records, and keep all the others."`
	Erase   eraseCommand   `cmd:"" help:"Erase a player's data, even while the bot runs."`
	Analyze analyzeCommand `cmd:"" help:"Let a strategy play every secret, and print how it fares."`
	Health  healthCommand  `cmd:"" help:"Ask a running bot whether it is healthy."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

const overview = `Mastermind, the code-breaking game, as a Discord bot.

To try it now:     mastermind play
To host the bot:   mastermind, which asks for a token and prints the invite link`

// usageError is a mistake in the command line.
type usageError struct{ error }

// dispatch carries out a command line. It also returns the command whose help would explain a usageError.
func (p program) dispatch(ctx context.Context, args []string) (command string, err error) {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("mastermind"), kong.Description(overview), kong.Writers(p.stdout, p.stderr),
		kong.Help(printHelp), kong.HelpOptions{Compact: true, FlagsLast: true, NoAppDescFormat: true, WrapUpperBound: 100},
		kong.Exit(func(int) { helped = true }), kong.BindFor(ctx), kong.Bind(p))
	line, err := parser.Parse(respell(args))
	if helped {
		return "", nil
	}
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok {
		command = parser.Model.Name
		if selected := mistake.Context.Selected(); selected != nil {
			command = selected.FullPath()
		}
		return command, usageError{errors.New(shorten(err.Error(), args))}
	}
	return line.Selected().FullPath(), line.Run()
}

// oneDash is a flag as Go's own tools spell it, such as -force.
var oneDash = regexp.MustCompile(`^-[a-z]{4,}(?:=|$)`)

// respell takes the other ways in which people write a command or a flag.
func respell(args []string) []string {
	if len(args) == 0 {
		return nil
	}
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if oneDash.MatchString(args[i]) {
			args[i] = "-" + args[i]
		}
	}
	switch args[0] {
	case "help", "--help", "-h", "/?":
		return append(respell(args[1:]), "--help")
	case "--version", "-v", "-V":
		args[0] = "version"
	case "analyse":
		args[0] = "analyze"
	}
	return args
}

// shorten cuts the long arguments that a message quotes. One may be the token, which must not reach a log.
func shorten(message string, args []string) string {
	for _, arg := range args {
		flag, value, _ := strings.Cut(arg, "=")
		for _, quoted := range []string{arg, flag, value, strings.ToLower(value)} {
			if len(quoted) > 20 {
				message = strings.ReplaceAll(message, quoted, fmt.Sprintf("%.4s…", quoted))
			}
		}
	}
	return message
}

// printHelp adds the settings to the program's own help.
func printHelp(options kong.HelpOptions, line *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, line); err != nil || line.Selected() != nil {
		return err
	}
	table := tabwriter.NewWriter(line.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nSettings come from the environment, then config.env, then .env in this folder:")
	for _, s := range settings() {
		if s.fallback != "" {
			s.meaning += " (" + s.fallback + ")"
		}
		fmt.Fprintf(table, "  %s\t%s\n", s.name, s.meaning)
	}
	return table.Flush()
}

// fileName is an argument that is not empty, as a script's unset variable would be. Its bytes need not be UTF-8.
type fileName string

func (f *fileName) Decode(ctx *kong.DecodeContext) error {
	token, err := ctx.Scan.PopValue("file")
	if *f = fileName(token.String()); err == nil && *f == "" {
		return errors.New("must name a file")
	}
	return err
}

// wholeNumber is an integer in decimal.
type wholeNumber int

func (n *wholeNumber) UnmarshalText(text []byte) error {
	number, err := strconv.Atoi(string(text))
	if err != nil {
		return errors.New("must be a whole number")
	}
	*n = wholeNumber(number)
	return nil
}
