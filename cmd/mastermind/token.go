package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
)

const maxTokenFileSize = 4 << 10

const whereToGetAToken = `  1. Open https://discord.com/developers/applications
  2. Choose New Application. On its Bot page, choose Reset Token, and copy it.`

var (
	errNoToken  = errors.New("DISCORD_TOKEN is not set")
	tokenPrefix = regexp.MustCompile(`^(?i)bot +`)
)

func parseToken(value string) (string, error) {
	token := unquote(tokenPrefix.ReplaceAllString(value, ""))
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`"'<>`, r) }) {
		return "", errors.New("holds a space, a quote or another character that no token has: paste it again, by itself")
	}
	if _, err := parseID(token); err == nil {
		return "", errors.New("is an ID, not a token: the token is on the application's Bot page")
	}
	if _, err := parsePublicKey(token); err == nil {
		return "", errors.New("is the public key, not the token: that is on the application's Bot page")
	}
	return token, nil
}

// parsePastedToken takes a token by itself, or its whole line from a settings file.
func parsePastedToken(text string) (string, error) {
	if name, raw, ok := splitLine(tidy(text)); ok && name == "DISCORD_TOKEN" {
		text = raw
	}
	value, _ := bareValue(text) // parseToken refuses the same faults, in words that fit
	if value == "" {
		return "", errors.New("is empty")
	}
	return parseToken(value)
}

// readTokenFile names neither the file nor what is in it, since either may be the token.
func readTokenFile(value string) (string, error) {
	path, err := parsePath(value)
	if err != nil {
		return "", err
	}
	text, err := readTextFile(path, maxTokenFileSize)
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		return "", fmt.Errorf("must name a file that holds the token, and that cannot be read: %w", failure.Err)
	}
	if errors.Is(err, errTooLarge) {
		return "", errors.New("names a file of over 4 KiB, which is too large for a token")
	}
	token, err := parsePastedToken(text)
	if err != nil {
		return "", fmt.Errorf("names a file that %w", err)
	}
	return token, nil
}

// tokenSetting names the setting that gives the token. The two count as one, so the earlier source wins.
func (s sources) tokenSetting() string {
	if s.entries["DISCORD_TOKEN_FILE"].rank > s.entries["DISCORD_TOKEN"].rank {
		return "DISCORD_TOKEN_FILE"
	}
	return "DISCORD_TOKEN"
}

// twoTokens refuses to guess between the two, where one source sets both.
func (s sources) twoTokens() error {
	token, file := s.entries["DISCORD_TOKEN"], s.entries["DISCORD_TOKEN_FILE"]
	if !token.isSet() || token.rank != file.rank {
		return nil
	}
	return fmt.Errorf("DISCORD_TOKEN (%s) and DISCORD_TOKEN_FILE (%s) are both set: remove one", token.origin, file.origin)
}

// missingToken is errNoToken, unless the token is likely to be there already, along with other settings.
func missingToken() error {
	for _, misnamed := range []string{"config.env.txt", ".env.txt"} {
		if _, err := os.Stat(misnamed); err == nil {
			return fmt.Errorf("DISCORD_TOKEN is not set, but there is a file named %s, as Notepad saves it: rename it to config.env", misnamed)
		}
	}
	folder, _ := os.Getwd() // only a hint
	return fmt.Errorf(`%w.

To get a token:
%s
  3. Run mastermind in a terminal, which asks for it. Or set DISCORD_TOKEN in the
     environment, or write the line DISCORD_TOKEN=your-token in a file named
     config.env in %s

To play in this terminal, which needs no token: mastermind play`, errNoToken, whereToGetAToken, folder)
}
