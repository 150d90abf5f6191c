package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
)

// sources is what the environment and the settings files say.
type sources struct {
	entries  map[string]entry
	badLines []error // broken lines that belong to no setting
	warnings []string
	// databaseWarning is the one among the warnings that says games may be lost.
	databaseWarning string
}

// readSources prefers the environment to config.env, and that to .env. An empty value counts as none.
func readSources() (sources, error) {
	s := sources{entries: map[string]entry{}}
	for i, path := range []string{".env", "config.env"} {
		// .env is also a common name for Python's virtual environments.
		if info, err := os.Stat(path); path == ".env" && err == nil && info.IsDir() {
			continue
		}
		file, err := readEnvFile(path)
		if err != nil {
			return sources{}, err
		}
		for name, e := range file.entries {
			e.rank = 1 + i
			s.entries[name] = e
		}
		s.badLines = append(s.badLines, file.badLines...)
		if path == "config.env" { // .env may be shared with other programs
			for _, origin := range file.unknown {
				s.warnings = append(s.warnings, origin+" names no setting and is ignored; mastermind --help lists them")
			}
		}
	}
	for _, setting := range settings() {
		for _, e := range []entry{readEnvironment(setting.name, s.entries), s.entries[setting.name]} {
			if setting.name == "DATABASE" || setting.name == "BACKUP_DIR" {
				var warning string
				e, warning = preferExistingPath(setting.name, e)
				if warning != "" {
					s.warnings = append(s.warnings, warning)
				}
			}
			if e.isSet() {
				s.entries[setting.name] = e
				break
			}
		}
	}
	s.databaseWarning = s.unusedDatabase()
	if s.databaseWarning != "" {
		s.warnings = append(s.warnings, s.databaseWarning)
	}
	return s, nil
}

// only parses the named settings, so that a fault in another stops nothing. DATABASE stands for DATABASE_URL too.
func (s sources) only(names ...string) (config, error) {
	var (
		c      config
		faults []error
	)
	for _, setting := range settings() {
		wanted := slices.Contains(names, setting.name)
		switch setting.name {
		case "DATABASE", "DATABASE_URL":
			wanted = slices.Contains(names, "DATABASE") && setting.name == s.databaseSetting()
		case "DISCORD_TOKEN", "DISCORD_TOKEN_FILE":
			wanted = wanted && setting.name == s.tokenSetting()
		}
		if !wanted {
			continue
		}
		e := s.entries[setting.name]
		if value := cmp.Or(e.value, setting.fallback); e.err == nil && value != "" {
			e.err = setting.apply(&c, value)
		}
		if e.err != nil {
			faults = append(faults, fmt.Errorf("%s (%s) %w", setting.name, e.origin, e.err))
		}
	}
	return c, errors.Join(faults...)
}

// all parses everything that the bot needs, and reports every fault at once.
func (s sources) all() (config, error) {
	var names []string
	for _, setting := range settings() {
		names = append(names, setting.name)
	}
	c, err := s.only(names...)
	if err = errors.Join(err, s.twoTokens(), errors.Join(s.badLines...)); err != nil {
		return c, err
	}
	c.bot.Version = currentVersion()
	switch b := c.bot; {
	case b.InteractionsAddr != "" && b.PublicKey == nil:
		err = errors.New("INTERACTIONS_ADDR needs DISCORD_PUBLIC_KEY, from the application's General Information page")
	case b.ShardIDs != nil && b.ShardCount == 0:
		err = errors.New("SHARD_IDS needs SHARD_COUNT, so that every process divides the servers alike")
	case b.ShardIDs != nil && slices.Max(b.ShardIDs) >= b.ShardCount:
		err = fmt.Errorf("SHARD_IDS must lie from 0 to %d, since SHARD_COUNT is %d", b.ShardCount-1, b.ShardCount)
	case b.Token == "": // last, so that nobody is asked for one only to be stopped by another fault
		err = missingToken()
	}
	return c, err
}

// loadSettings parses the named settings, and warns of lines that may have been meant as one.
func (p program) loadSettings(names ...string) (config, error) {
	s, err := readSources()
	if err != nil {
		return config{}, err
	}
	// Such a line could be the one that names the database, and then the command would act on another.
	if len(s.badLines) > 0 && slices.Contains(names, "DATABASE") && os.Getenv("DATABASE") == "" {
		return config{}, errors.Join(s.badLines...)
	}
	for _, badLine := range s.badLines {
		fmt.Fprintln(p.stderr, "Warning:", badLine)
	}
	for _, warning := range s.warnings {
		if warning != s.databaseWarning || slices.Contains(names, "DATABASE") {
			fmt.Fprintln(p.stderr, "Warning:", warning)
		}
	}
	return s.only(names...)
}
