package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"mastermind/bot"
	"mastermind/storage"
)

type checkCommand struct {
	Channel channelID `placeholder:"ID" help:"try every shape of message in this channel"`
}

func (checkCommand) Help() string {
	return `Reads the settings, verifies every record in the database, asks Discord whose
token this is, and prints the link that invites the bot to a server.

It changes nothing, works while the bot runs, and exits with 1 on any problem.

With --channel it also posts one of each shape of message in that channel, deletes
each again, and reports what Discord refused.`
}

// checklist prints findings, and remembers whether any was a problem.
type checklist struct {
	out    io.Writer
	failed bool
}

func (l *checklist) note(mark, subject, finding string) {
	const indent = "\n                    "
	line := fmt.Sprintf("%-9s%-11s%s", mark, subject, strings.ReplaceAll(finding, "\n", indent))
	fmt.Fprintln(l.out, strings.ReplaceAll(line, indent+"\n", "\n\n"))
}

func (l *checklist) problem(subject, finding string) {
	l.failed = true
	l.note("PROBLEM", subject, finding)
}

func (cmd checkCommand) Run(ctx context.Context, p program) error {
	s, err := readSources()
	if err != nil {
		return err
	}
	list := &checklist{out: p.stdout}
	for _, warning := range s.warnings {
		list.note("warning", "Settings", warning)
	}
	c, settingsErr := s.all()
	if settingsErr != nil {
		list.problem("Settings", settingsErr.Error())
	} else {
		list.note("ok", "Settings", fmt.Sprintf("the token comes from %s (%s)", s.entries[s.tokenSetting()].origin, s.tokenSetting()))
	}

	if c.database == "" {
		list.note("skipped", "Database", "mend DATABASE first")
	} else {
		report := checkDatabase(ctx, p, list, c.database)
		if err := bot.CheckOwner(ctx, c.database, storage.BotOwner); errors.Is(err, bot.ErrTerminalsDatabase) {
			list.problem("Database", err.Error())
		}
		if warning := containerMounts().gamesAtRisk(c); warning != "" {
			list.note("warning", "Database", warning)
		}
		if _, err := s.only("BACKUP_DIR", "BACKUP_KEEP"); err == nil {
			checkBackups(list, c, report)
		}
	}
	if settingsErr != nil {
		list.note("skipped", "Discord", "mend the settings first")
	} else {
		checkDiscord(ctx, list, c.bot)
		if cmd.Channel != 0 {
			checkChannel(ctx, list, c.bot, uint64(cmd.Channel))
		}
	}

	if list.failed && ctx.Err() == nil {
		return errors.New("the check found problems")
	}
	return ctx.Err()
}

func checkDatabase(ctx context.Context, p program, list *checklist, location string) storage.Report {
	progress := newProgress(p.stderr, "Checking the database")
	report, err := storage.Check(ctx, location, progress.update)
	progress.finish()
	name := storage.Describe(location)
	switch {
	case err != nil:
		list.problem("Database", err.Error())
	case report.Missing:
		list.note("ok", "Database", name+" is not set up yet; the bot does that when it starts")
	case report.Damaged > 0 || report.HeaderDamaged:
		list.problem("Database", name+": "+describeDamage(report))
	case report.Stuck > 0:
		list.problem("Database", fmt.Sprintf("%s: events, duels or other records are stuck, because their timers are lost (%d).\n"+
			"To set them going again, run: mastermind repair", name, report.Stuck))
	case report.Running:
		list.note("ok", "Database", fmt.Sprintf("%s is sound, and in use by the bot (records: %d)", name, report.Records))
	default:
		list.note("ok", "Database", fmt.Sprintf("%s is sound (records: %d)", name, report.Records))
	}
	return report
}

// describeDamage returns "" if there is none.
func describeDamage(report storage.Report) string {
	var text string
	if report.HeaderDamaged {
		text = "one of the file's two headers was found damaged, so the last moves before that may be missing.\n"
	}
	if report.Damaged > 0 {
		text += fmt.Sprintf("%d of %d records are damaged, and the others still work:\n- %s\n",
			report.Damaged, report.Records, strings.ReplaceAll(report.Damage, "\n", "\n- "))
	}
	if text == "" {
		return ""
	}
	return text + "To mend this and keep all other data, run: mastermind repair"
}
