package main

import (
	"encoding/binary"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/term"

	"mastermind/bot"
)

func TestATokenMayStandInAFile(t *testing.T) {
	inEmptyFolder(t)
	for _, content := range []string{
		sampleToken, sampleToken + "\n", "\ufeff" + sampleToken + "\r\n\r\n", wide(binary.LittleEndian, "\ufeff"+sampleToken+"\r\n"),
		`"Bot ` + sampleToken + `" `, "DISCORD_TOKEN=" + sampleToken + "\n",
	} {
		writeFile(t, "secret", content)
		if c, err := loadAll(t, "DISCORD_TOKEN=\nDISCORD_TOKEN_FILE=secret"); err != nil || c.bot.Token != sampleToken {
			t.Errorf("%q gives %q: %v", content, c.bot.Token, err)
		}
	}
	serveApplication(t, func() {})
	t.Setenv("DISCORD_TOKEN", "")
	mastermind(t, "check").expect(0, "config.env, line 2 (DISCORD_TOKEN_FILE)", "Code breaker")
}

func TestABadTokenFileIsNamedAndNotQuoted(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	t.Setenv("DISCORD_TOKEN", "")
	writeFile(t, "empty", "\n")
	writeFile(t, "two", sampleToken+"\n"+sampleToken)
	writeFile(t, "large", strings.Repeat(sampleToken, 100))
	for path, want := range map[string]string{
		"missing": "cannot be read", sampleToken: "cannot be read", ".": "cannot be read", "empty": "is empty", "two": "holds a space", "large": "4 KiB",
	} {
		t.Setenv("DISCORD_TOKEN_FILE", path)
		mastermind(t).expect(exitFailure, "DISCORD_TOKEN_FILE (the environment)", want)
	}
}

func TestTheEarlierSourceGivesTheToken(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "secret", "filed")
	const typed, filed = "DISCORD_TOKEN=typed\n", "DISCORD_TOKEN_FILE=secret\n"
	for _, c := range []struct{ token, file, configEnv, dotEnv, want string }{
		{"", "secret", typed, "", "filed"},
		{"typed", "", "DISCORD_TOKEN_FILE=missing", "", "typed"},
		{"", "", filed, typed, "filed"},
		{"", "", typed, filed, "typed"},
		{"", "", typed + filed, "", "both set"},
		{"typed", "secret", "", "", "both set"},
	} {
		t.Setenv("DISCORD_TOKEN", c.token)
		t.Setenv("DISCORD_TOKEN_FILE", c.file)
		writeFile(t, ".env", c.dotEnv)
		got, err := loadAll(t, c.configEnv)
		if err == nil && got.bot.Token != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %q: %v", c, got.bot.Token, err)
		}
	}
}

func TestOtherFaultsComeBeforeTheQuestion(t *testing.T) {
	inEmptyFolder(t)
	for configEnv, asks := range map[string]bool{"": true, "DISCORD_TOKEN=": true, "LOG_LEVEL=loud": false, "SHARD_IDS=1": false, "stray": false} {
		if _, err := loadAll(t, configEnv); err == nil || errors.Is(err, errNoToken) != asks {
			t.Errorf("%q gives %v", configEnv, err)
		}
	}
	writeFile(t, "config.env.txt", "DATABASE=games.db")
	if _, err := loadAll(t, ""); err == nil || errors.Is(err, errNoToken) {
		t.Errorf("beside config.env.txt: %v", err)
	}
}

// answer types at the token's prompt.
func answer(t *testing.T, apiURL, keys string) (token, screen string, err error) {
	var out strings.Builder
	token, _, err = askForToken(t.Context(), term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{strings.NewReader(keys), &out}, ""), bot.Config{APIURL: apiURL})
	if strings.Contains(out.String(), sampleToken) {
		t.Errorf("the token is on the screen:\n%s", &out)
	}
	return token, out.String(), err
}

func TestThePromptAsksUntilDiscordAccepts(t *testing.T) {
	serveApplication(t, func() {})
	for keys, want := range map[string]string{
		"  " + sampleToken + " \r":                           "Reset Token",
		"'Bot " + sampleToken + "'\r\n":                      "Reset Token",
		`export DISCORD_TOKEN="` + sampleToken + "\"\n":      "Reset Token",
		"\x1b[200~" + sampleToken + "\x1b[201~\r":            "Reset Token",
		"\x1b[200~\n" + sampleToken + "\n\x1b[201~":          "is empty",
		sampleToken + "x\x7f\r":                              "Reset Token",
		"wrong\r" + sampleToken + "\r":                       "Discord refused it",
		"123456789012345678\r" + sampleToken + "\r":          "is an ID",
		sampleToken + " and more\r" + sampleToken + "\r":     "holds a space",
		strings.Repeat("ab", 32) + "\r" + sampleToken + "\r": "is the public key",
	} {
		if token, screen, err := answer(t, os.Getenv("DISCORD_API_URL"), keys); err != nil || token != sampleToken || !strings.Contains(screen, want) {
			t.Errorf("%q gives %q, %v, and no %q in:\n%s", keys, token, err, want, screen)
		}
	}
	for _, keys := range []string{"\x03", "\x04", sampleToken + "\x03", "wrong\r"} {
		if token, _, err := answer(t, os.Getenv("DISCORD_API_URL"), keys); err == nil || token != "" {
			t.Errorf("%q gives %q, %v", keys, token, err)
		}
	}
}

func TestThePromptTellsAnOutageFromAWrongToken(t *testing.T) {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	defer down.Close()
	if token, screen, _ := answer(t, down.URL, sampleToken+"\r"); token != "" || !strings.Contains(screen, "could not be tested") || strings.Contains(screen, "wrong") {
		t.Errorf("got %q after:\n%s", token, screen)
	}
}

func TestSavingTheTokenKeepsTheRestOfTheFile(t *testing.T) {
	example := readRepositoryFile(t, "config.example.env") + "DATABASE=games.db"
	inEmptyFolder(t)
	const line, database = "DISCORD_TOKEN=" + sampleToken, "DATABASE=games.db"
	little := func(text string) string { return wide(binary.LittleEndian, text) }
	big := func(text string) string { return wide(binary.BigEndian, text) }
	for before, want := range map[string]string{
		example:  strings.Replace(example, "DISCORD_TOKEN=", line, 1),
		database: database + "\n" + line + "\n",
		"#DISCORD_TOKEN=\r\n" + database + "\r\n":       "#DISCORD_TOKEN=\r\n" + database + "\r\n" + line + "\r\n",
		"\ufeffDISCORD_TOKEN=\"\"\r\n" + database:       "\ufeff" + line + "\r\n" + database,
		"# caf\xe9\nDISCORD_TOKEN= # here\n" + database: "# caf\xe9\n" + line + " # here\n" + database,
		little("\ufeff" + database + "\r\n"):            little("\ufeff" + database + "\r\n" + line + "\r\n"),
		big("\ufeffDISCORD_TOKEN=\n" + database):        big("\ufeff" + line + "\n" + database),
		little(database + "\r\n"):                       little(database+"\r\n") + "\n" + line + "\n",
	} {
		writeFile(t, "config.env", before)
		err := saveToken("config.env", sampleToken)
		after, _ := os.ReadFile("config.env")
		c, loadErr := loadAll(t, string(after))
		if err != nil || string(after) != want || loadErr != nil || c.bot.Token != sampleToken || c.database != "games.db" {
			t.Errorf("%q became %q: %v, %v", before, after, err, loadErr)
		}
	}
}

func TestSavingTheTokenFollowsALinkAndMakesTheFilePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	inEmptyFolder(t)
	writeFile(t, "shared.env", "LOG_LEVEL=warn\n")
	if err := errors.Join(os.Chmod("shared.env", 0o644), os.Symlink("shared.env", "config.env"), saveToken("config.env", sampleToken)); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile("shared.env")
	files, _ := os.ReadDir(".")
	if info, err := os.Stat("shared.env"); err != nil || info.Mode() != 0o600 || !strings.Contains(string(content), sampleToken) || len(files) != 2 {
		t.Errorf("got %q in %v, among %v: %v", content, info, files, err)
	}
}
