package main

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestEverySettingAsDockerPassesIt(t *testing.T) {
	inEmptyFolder(t)
	values := map[string]string{
		"DISCORD_TOKEN": sampleToken, "DATABASE": "my games.db", "DISCORD_GUILD_ID": "123", "DISCORD_API_URL": "http://127.0.0.1:1/api",
		"USER_RATE_LIMIT": "5", "BACKUP_DIR": "copies", "BACKUP_KEEP": "3", "LOG_LEVEL": "debug", "METRICS_ADDR": "127.0.0.1:1",
		"INTERACTIONS_ADDR": ":2", "DISCORD_PUBLIC_KEY": strings.Repeat("ab", 32), "SHARD_COUNT": "4", "SHARD_IDS": "0-1,3",
	}
	var want config
	for i, form := range []string{
		`VALUE`, `VALUE # note`, "VALUE\t#a #b\r", `"VALUE"`, `"VALUE" # it's "mine"`, `'VALUE'  # note`, `“VALUE” # note`, `VALUE # costs ${MUCH}`,
		`${UNSET_HERE:-VALUE}`, `"${UNSET_HERE-VALUE}" # note`, `${SELF:-VALUE}`, `${UNSET_HERE:-${UNSET_TOO:-VALUE}}`, `${UNSET_HERE:="VALUE"}`,
		`${MY_SELF}`, `$MY_SELF`, `%MY_SELF%`, `$env:MY_SELF`, `${MY_SELF:-other}`, `${MY_SELF:?needed}`, `${MY_SELF:-${UNSET_HERE}}`, `${MY_SELF:+VALUE}`,
	} {
		for _, inFile := range []bool{false, true} {
			var file strings.Builder
			for name, value := range values {
				written := strings.NewReplacer("VALUE", value, "SELF", name).Replace(form)
				t.Setenv("MY_"+name, value+" # note")
				t.Setenv(name, written)
				if inFile {
					t.Setenv(name, "")
					file.WriteString(name + "=" + written + "\n")
				}
			}
			got, err := loadAll(t, file.String())
			if i == 0 {
				want = got
			}
			if err != nil || got.database != "my games.db" || !reflect.DeepEqual(got, want) {
				t.Errorf("%s (in the file: %t) gives %+v, %v", form, inFile, got, err)
			}
		}
	}
}

func TestTheEnvironmentKeepsWhatIsNoCommentOrReference(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("DISCORD_TOKEN", sampleToken)
	for raw, want := range map[string]string{
		`#1.db`: `#1.db`, `C# games/a.db`: `C# games/a.db`, `"a # b.db"`: `a # b.db`, `'${A}.db'`: `${A}.db`, `host's.db`: `host's.db`, `\\pc\c$\a.db`: `\\pc\c$\a.db`,
		`postgres://u:$ECRET%C3%A9x%21@h/d`: `postgres://u:$ECRET%C3%A9x%21@h/d`, `postgres://u:a$(b@h/d`: `postgres://u:a$(b@h/d`, ` # fill this in`: defaultDatabase,
	} {
		t.Setenv("DATABASE", raw)
		if c, err := loadAll(t, ""); err != nil || c.database != want {
			t.Errorf("%s gives %q (%v), want %q", raw, c.database, err, want)
		}
	}
}

func TestWhatCannotBeFilledInIsRefused(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("DISCORD_TOKEN", sampleToken)
	for raw, want := range map[string]string{
		`${UNSET_HERE}`: "not set", `$UNSET_HERE/a.db`: "not set", `%UNSET_HERE%\a.db`: "not set", `${UNSET_HERE:?}`: "not set", `${DATABASE}`: "not set",
		`${{Postgres.DATABASE_URL}}`: "placeholder", `$(pwd)/a.db`: "placeholder", `{{ path }}`: "placeholder", `${db.URL}`: "placeholder", `${OPEN`: "placeholder",
		`"a.db`: "quote", `a.db ; note`: "a comment starts", `a.db#note`: "a comment starts",
	} {
		t.Setenv("DATABASE", "")
		_, inFile := loadAll(t, "DATABASE="+raw)
		t.Setenv("DATABASE", raw)
		_, inEnvironment := loadAll(t, "")
		for _, err := range []error{inFile, inEnvironment} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v, want %q", raw, err, want)
			}
		}
	}
}

func TestAFileOfTheLiteralNameStillOpens(t *testing.T) {
	inEmptyFolder(t)
	for name, inFile := range map[string]bool{"games.db # note": false, "${UNSET_HERE}.db": false, "${DB_FILE-games.db}": true, "$UNSET_HERE": true} {
		writeFile(t, name, "")
		writeFile(t, "config.env", "DATABASE="+name)
		t.Setenv("DATABASE", name)
		if inFile {
			t.Setenv("DATABASE", "")
		}
		s, _ := readSources()
		if c, err := s.only("DATABASE"); err != nil || c.database != name || len(s.warnings) != 1 {
			t.Errorf("%s gives %q, %v, and the warnings %q", name, c.database, err, s.warnings)
		}
	}
}

func TestAHostedDatabaseIsNotPassedOverInSilence(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	const url = "postgres://bot:" + sampleToken + "@127.0.0.1:1/games"
	t.Setenv("DB_URL", url)
	const warning = "does not read DB_URL"
	mastermind(t, "check").expect(0, warning, "DATABASE=${DB_URL}")
	mastermind(t, "backup", "copy").expect(exitFailure, warning)
	mastermind(t, "restore", "missing").expect(exitFailure, warning)
	t.Setenv("LOG_LEVEL", "error")
	t.Setenv("DISCORD_TOKEN", "")
	mastermind(t, "run").expect(exitFailure, warning)

	t.Setenv("DB_URL", "")
	writeFile(t, ".env", "POSTGRES_URL="+url)
	mastermind(t, "restore", "missing").expect(exitFailure, "does not read POSTGRES_URL")
	for value, want := range map[string]string{"${POSTGRES_URL}": url, "games.db": "games.db"} {
		t.Setenv("DATABASE", value)
		s, _ := readSources()
		if c, err := s.only("DATABASE"); err != nil || c.database != want || s.warnings != nil {
			t.Errorf("%s gives %q, %v, and the warnings %q", value, c.database, err, s.warnings)
		}
	}
	if _, err := os.Stat("games.db"); err == nil {
		t.Error("reading the settings made a file")
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("${A:-${B}}/$A/%LOOP%")
	f.Add("${LOOP}${{x}}")
	known := variables(func(name string) (string, bool) {
		value, set := map[string]string{"A": "a", "LOOP": "${LOOP}${LOOP}"}[name]
		return value, set
	})
	f.Fuzz(func(t *testing.T, value string) {
		if got, err := known.expand(value); err == nil && (strings.Contains(got, "${") || len(got) > max(len(value), maxExpandedSize)) {
			t.Errorf("%q gives %q", value, got)
		}
	})
}
