package ui

import "testing"

func TestShortenKeepsCharactersWhole(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"Adalberta": "Adalb…", "Adalbe": "Adalbe", "Ada 🇩🇪🇫🇷": "Ada …", "Ada👩\u200d🚀xy": "Ada…", "Zoooe\u0308yy": "Zooo…",
		"A🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f": "A…",
	} {
		if got := Shorten(name, 6); got != want {
			t.Errorf("%+q is cut to %+q, want %+q", name, got, want)
		}
	}
}
