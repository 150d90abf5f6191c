package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// command is a subcommand.
type command struct {
	name         string
	takesFile    bool
	optionalFile string // the name of a file that may be left out
	summary      string
	details      string
	// prepare declares the flags, and returns what to do once they are parsed.
	prepare func(*flag.FlagSet) action
}

type action func(ctx context.Context, p program, file string) error

func commands() []command {
	return []command{
		runCommand(), playCommand(), checkCommand(), backupCommand(), restoreCommand(), repairCommand(),
		analyzeCommand(), healthCommand(), versionCommand(),
	}
}

func withoutFlags(do action) func(*flag.FlagSet) action {
	return func(*flag.FlagSet) action { return do }
}

// usageError is a mistake in the command line.
type usageError struct {
	error
	command string // whose help would explain it
}

func newUsageError(name string, err error) error {
	return usageError{err, strings.TrimSpace("mastermind " + name)}
}

func (p program) dispatch(ctx context.Context, args []string) error {
	if len(args) == 0 {
		args = []string{"run"}
	}
	name, args := args[0], args[1:]
	switch name {
	case "help", "--help", "-help", "-h", "/?":
		if len(args) == 0 {
			printOverview(p.stdout)
			return nil
		}
		name, args = args[0], []string{"--help"}
	case "--version", "-version", "-v", "-V":
		name = "version"
	case "analyse":
		name = "analyze"
	}
	for _, c := range commands() {
		if c.name == name {
			return c.execute(ctx, p, args)
		}
	}
	if len(name) > 20 { // perhaps the token, which must not reach a log
		name = name[:4] + "…"
	}
	return newUsageError("", fmt.Errorf("there is no command %q", name))
}

func (c command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, c.prepare(flags)
}

func (c command) execute(ctx context.Context, p program, args []string) error {
	flags, do := c.flags()
	operands, err := parseFlags(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(p.stdout, flags)
		return nil
	case err != nil:
		return newUsageError(c.name, err)
	case c.takesFile && (len(operands) != 1 || operands[0] == ""):
		return newUsageError(c.name, fmt.Errorf("%s takes one FILE; put quotes around a name with spaces", c.name))
	case c.optionalFile != "" && (len(operands) > 1 || slices.Contains(operands, "")):
		return newUsageError(c.name, fmt.Errorf("%s takes at most one %s; put quotes around a name with spaces", c.name, c.optionalFile))
	case !c.takesFile && c.optionalFile == "" && len(operands) > 0:
		return newUsageError(c.name, fmt.Errorf("%s takes no arguments but flags", c.name))
	}
	return do(ctx, p, cmp.Or(operands...))
}

// parseFlags takes flags after an operand too, where package flag would stop.
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			return append(operands, literal...), nil
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

func (c command) synopsis() string {
	if c.takesFile {
		return c.name + " FILE"
	}
	if c.optionalFile != "" {
		return c.name + " [" + c.optionalFile + "]"
	}
	return c.name
}

func (c command) printHelp(out io.Writer, flags *flag.FlagSet) {
	var rows strings.Builder
	flags.VisitAll(func(f *flag.Flag) {
		operand, meaning := flag.UnquoteUsage(f)
		if operand != "" && f.DefValue != "" {
			meaning += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(&rows, "  --%s %s\t%s\n", f.Name, operand, meaning)
	})
	if rows.Len() == 0 {
		fmt.Fprintf(out, "Usage: mastermind %s\n\n%s\n", c.synopsis(), c.details)
		return
	}
	fmt.Fprintf(out, "Usage: mastermind %s [flags]\n\n%s\n\nFlags:\n", c.synopsis(), c.details)
	printTable(out, rows.String())
}

func printOverview(out io.Writer) {
	var rows strings.Builder
	rows.WriteString(`Mastermind, the code-breaking game, as a Discord bot.

Usage: mastermind [command] [flags]

To try it now:     mastermind play
To host the bot:   put DISCORD_TOKEN=your-token in config.env, then run
                   mastermind check, and then mastermind

Commands:
`)
	for _, c := range commands() {
		fmt.Fprintf(&rows, "  %s\t%s\n", c.synopsis(), c.summary)
	}
	rows.WriteString("\nSettings come from the environment, then config.env, then .env in this folder:\n")
	for _, s := range settings() {
		if s.fallback != "" {
			s.meaning += " (" + s.fallback + ")"
		}
		fmt.Fprintf(&rows, "  %s\t%s\n", s.name, s.meaning)
	}
	rows.WriteString("\nFor more on a command: mastermind COMMAND --help\n")
	printTable(out, rows.String())
}

// printTable aligns text at its tabs.
func printTable(out io.Writer, rows string) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, rows)
	table.Flush()
}
