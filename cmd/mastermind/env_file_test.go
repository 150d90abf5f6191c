package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf16"
)

const sampleToken = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabcde.only-for-tests_0123456789"

// inEmptyFolder runs a test with none of the developer's own settings.
func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, s := range settings() {
		t.Setenv(s.name, "")
	}
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); hostedDatabase.MatchString(name) {
			t.Setenv(name, "")
		}
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func loadAll(t *testing.T, configEnv string) (config, error) {
	t.Helper()
	writeFile(t, "config.env", configEnv)
	s, err := readSources()
	if err != nil {
		t.Fatal(err)
	}
	return s.all()
}

func wide(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestTokenAsPeopleSaveIt(t *testing.T) {
	inEmptyFolder(t)
	const line = "DISCORD_TOKEN=" + sampleToken + "\r\n"
	files := []string{
		"\uFEFF# a comment\r\n" + line,
		"# old Mac\r" + line,
		"# caf\xe9\n" + line + "\x1a",
		wide(binary.LittleEndian, "\uFEFF# 上\r\n\r\n\u200b"+line),
		wide(binary.BigEndian, "\uFEFF# a comment\n"+line),
		wide(binary.LittleEndian, line),
		wide(binary.BigEndian, line),
		"DISCORD_TOKEN=\n\n" + wide(binary.LittleEndian, line),
		"DISCORD_TOKEN=" + sampleToken + " # caf\xe9\nNOTE=caf\xe9\n",
		"\uFEFFDISCORD_TOKEN='" + sampleToken + "' # caf\xe9",
		"DISCORD_TOKEN=stale\n" + line + "DISCORD_TOKEN=\n",
		"CERTIFICATE=\"first\nsecond line\nlast\"\n" + line,
	}
	for _, form := range []string{
		`DISCORD_TOKEN=%s`, `DISCORD_TOKEN="%s"`, `DISCORD_TOKEN='%s' # mine`, ` DISCORD_TOKEN = %s `, `DISCORD_TOKEN: %s`,
		`export DISCORD_TOKEN=%s`, `SET DISCORD_TOKEN=%s`, `set "DISCORD_TOKEN=%s"`, `$env:DISCORD_TOKEN = "%s"`,
		`"DISCORD_TOKEN=%s" `, `discord-token=%s`, `DISCORD_TOKEN=“%s”`, "DISCORD_TOKEN=\u00a0%s\u200b",
		`DISCORD_TOKEN=Bot %s`, `DISCORD_TOKEN="bot %s"`, `DISCORD_TOKEN=Bot "%s"`, "DISCORD_TOKEN=%s\t# one # two",
	} {
		files = append(files, fmt.Sprintf(form, sampleToken))
	}
	for _, file := range files {
		if c, err := loadAll(t, file); err != nil || c.bot.Token != sampleToken {
			t.Errorf("%q gives %q: %v", file, c.bot.Token, err)
		}
	}
}

func TestValuesAreKeptAsWritten(t *testing.T) {
	t.Setenv("FROM_OUTSIDE", "outer")
	for raw, want := range map[string]string{
		`"C:\new\data.db"`:            `C:\new\data.db`,
		`"D:\backups\"`:               `D:\backups\`,
		`\\server\share`:              `\\server\share`,
		`postgres://u:pa$SWORD#1@h/d`: `postgres://u:pa$SWORD#1@h/d`,
		`"pa\$SWORD # 1"`:             `pa$SWORD # 1`,
		`${EARLIER}/${FROM_OUTSIDE}`:  `inner/outer`,
		`'${EARLIER}'`:                `${EARLIER}`,
		` # fill this in`:             ``,
		`host's games.db`:             `host's games.db`,
		"👩\u200d🎨.db\u200d":           "👩\u200d🎨.db",
	} {
		got := parseEnvFile("f", "EARLIER=inner\nDATABASE="+raw).entries["DATABASE"]
		if got.err != nil || got.value != want {
			t.Errorf("%s gives %q (%v), want %q", raw, got.value, got.err, want)
		}
	}
}

func TestBrokenFileNamesTheLineAndHidesTheToken(t *testing.T) {
	inEmptyFolder(t)
	for form, want := range map[string]string{
		"%s":                              "config.env, line 1 is neither",
		"DISCORD_TOKEN=\n%s\n":            "line 2) must have its value on the same line",
		"\nDISCORD_TOKEN %s":              "line 2) must be followed by =",
		"stray\nDISCORD_TOKEN=%s":         "config.env, line 1 is neither",
		"DISCORD_TOKEN=\"%s\nA=\"b\"":     "line 1) has a quote that is not closed",
		"DISCORD_TOKEN='%s' mine":         "line 1) has a quote that is not closed",
		"DISCORD_TOKEN=%s\"":              "line 1) holds a space, a quote",
		"DISCORD_TOKEN=%s é":              "line 1) holds a space",
		"DISCORD_TOKEN=%s\x00":            "line 1) holds control characters",
		"DISCORD_TOKEN=${UNSET_HERE}%s":   "line 1) refers to a ${NAME}",
		"#\n#\nDISCORD_GUILD_ID=%s":       "DISCORD_GUILD_ID (config.env, line 3)",
		"DATABASE=mysql://user:%s@host/d": "DATABASE (config.env, line 1)",
	} {
		_, err := loadAll(t, fmt.Sprintf(form, sampleToken))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(strings.ToLower(err.Error()), "gabcde") {
			t.Errorf("%q: %v, want %q", form, err, want)
		}
	}
}

func TestWhatIsNotUTF8IsRefusedByLineAndNeverMisread(t *testing.T) {
	inEmptyFolder(t)
	const first = "DISCORD_TOKEN=" + sampleToken + "\r\n"
	for _, file := range []string{
		first + "DATABASE=caf\xe9.db",
		first + "\xa0DATABASE=games.db",
		"\uFEFF" + first + "DATABASE=\"caf\xe9.db\"",
		"\nDISCORD_TOKEN=\x93" + sampleToken + "\x94",
		"FOLDER=caf\xe9\nDATABASE=${FOLDER:-data}/games.db\n" + first,
		first + wide(binary.LittleEndian, "DATABASE=café.db\r\n"),
		first + wide(binary.LittleEndian, "DATABASE=中.db\r\n"),
		wide(binary.LittleEndian, "\uFEFFLOG_LEVEL=info\r\n") + first,
	} {
		_, err := loadAll(t, file)
		if said := fmt.Sprint(err); !strings.Contains(said, "line 2") || !strings.Contains(said, "save the file as UTF-8") || strings.Contains(said, sampleToken) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestNoCommandFallsBackOnTheDefaultDatabasePastAnUnreadableLine(t *testing.T) {
	inEmptyFolder(t)
	if err := os.WriteFile("config.env", []byte(wide(binary.LittleEndian, "\uFEFFLOG_LEVEL=info\r\n")+"DATABASE=games.db\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"backup copy", "restore --force copy", "repair"} {
		o := mastermind(t, strings.Fields(line)...)
		if o.expect(exitFailure, "config.env, line 2"); strings.Contains(o.stderr, "Warning") {
			t.Errorf("%s went on:\n%s", line, o.stderr)
		}
	}
}

// FuzzEnvFile holds that no message quotes the file, and that no line spoils the next.
func FuzzEnvFile(f *testing.F) {
	f.Add("DISCORD_TOKEN=\"", "\"\nDATABASE=${DISCORD_TOKEN} # x")
	f.Add("\xff\xfeA\x00=\x00", "\n\x00")
	f.Add("export SHARD_IDS: '0-3,", "'")
	f.Fuzz(func(t *testing.T, before, after string) {
		file := parseEnvFile("f", before+sampleToken+after)
		_, err := sources{entries: file.entries, badLines: file.badLines}.all()
		if said := fmt.Sprint(err, file.unknown); strings.Contains(strings.ToLower(said), "gabcde") {
			t.Errorf("the token is in %q", said)
		}
		file = parseEnvFile("f", before+"\nDISCORD_TOKEN="+sampleToken+"\n")
		if got := file.entries["DISCORD_TOKEN"]; got.value != sampleToken || got.err != nil {
			t.Errorf("the last line reads as %+v", got)
		}
	})
}
