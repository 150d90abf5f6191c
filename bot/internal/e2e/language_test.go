package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
)

func TestEachAnswerIsInItsReadersLanguage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	mo.GuildLocale, mo.Locale = "de", "es-419"
	m := w.start(mo).rig("CDAT")
	w.says(m.last, "C Katze")
	w.whispers(mo.Press(m.last, w.App.Texts.For("de").Say("button.keypad")), "Tu intento")
	w.says(mo.Slash("guess", "code", "gato, perro, hormiga, serpiente").Answer(), "CDAS", "3 richtig")
	w.says(mo.Slash("guess", "code", "Katze Hund Ameise Bär").Answer(), "CDAB")

	mo.Slash("mastermind-setup language", "language", "fr").Answer()
	w.says(mo.Slash("guess", "code", "cat dog ant tiger").Answer(), "[C Chat, D Chien, A Fourmi, T Tigre]")
	w.says(mo.InDM().Slash("mastermind start").Answer(), "Tu partida")
	mo.Locale = "th"
	w.whispers(mo.Slash("mastermind help"), "How to play")
}

// TestEveryMessageInTheSourceExists finds the IDs that are written out. Those that are put together are met by the crawl.
func TestEveryMessageInTheSourceExists(t *testing.T) {
	t.Parallel()
	english := text.Load().For("en")
	checked := 0
	check := func(prefix string, e ast.Expr) {
		if literal, ok := e.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			defer func() {
				if cause := recover(); cause != nil {
					t.Error(cause)
				}
			}()
			checked++
			english.Say(prefix + must(strconv.Unquote(literal.Value)))
		}
	}
	for _, path := range slices.Concat(must(filepath.Glob("../*/*.go")), must(filepath.Glob("../feature/*/*.go"))) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ValueSpec:
				if kind := types.ExprString(n.Type); (kind == "Reason" || kind == "core.Reason") && len(n.Values) > 0 {
					check("refusal.", n.Values[0])
				}
			case *ast.CallExpr:
				switch name := types.ExprString(n.Fun); {
				case len(n.Args) == 0 || strings.HasPrefix(name, "strings.") || strings.HasPrefix(name, "rank."):
				case name == "sayAbout":
					check("", n.Args[1])
				case strings.HasSuffix(name, ".Say"), strings.HasSuffix(name, ".Count"):
					check("", n.Args[0])
				case strings.HasSuffix(name, ".Button"):
					check("button.", n.Args[0])
				}
			}
			return true
		})
	}
	if checked < 500 {
		t.Errorf("found only %d IDs", checked)
	}
}

// crawler runs every command that needs no option, and presses every kind of button that it meets.
type crawler struct {
	*world
	met map[action.Action]bool
}

var unfilled = regexp.MustCompile(`\{\w+\}`)

func (c *crawler) look(m message) message {
	c.t.Helper()
	if unfilled.MatchString(m.Text()) || strings.Contains(m.Text(), "%!") {
		c.t.Errorf("a placeholder is left in:\n%s", m.Text())
	}
	return m
}

// press finds a button by what it does, since its label depends on the language.
func (c *crawler) press(u user, m message, a action.Action) message {
	c.t.Helper()
	i := slices.IndexFunc(m.Buttons(), func(b component) bool { return action.Parse(b.CustomID).Action == a })
	if i < 0 {
		c.t.Fatalf("no %s button under:\n%s", a, m.Text())
	}
	c.met[a] = true
	return c.look(u.PressID(m, m.Buttons()[i].CustomID).Answer())
}

func (c *crawler) explore(u user, m message, pressed map[string]bool) {
	for _, b := range c.look(m).Buttons() {
		a := action.Parse(b.CustomID).Action
		final := slices.Contains([]action.Action{action.Erase, action.Stop, action.End, action.Cancel, action.Reset}, a)
		if key := string(a) + b.Label; !b.Disabled && !pressed[key] && !final {
			pressed[key], c.met[a] = true, true
			c.explore(u, u.PressID(m, b.CustomID).Answer(), pressed)
		}
	}
}

func (c *crawler) tour(u user) {
	pressed := map[string]bool{}
	for _, path := range bareCommands("", c.Router.Commands()) {
		if path != "mastermind stop" {
			c.explore(u, u.Slash(path).Answer(), pressed)
		}
	}
}

// bareCommands lists those that need no option.
func bareCommands(prefix string, commands []chat.Command) (paths []string) {
	for _, c := range commands {
		if len(c.Subcommands) > 0 {
			paths = append(paths, bareCommands(c.Name+" ", c.Subcommands)...)
		} else if !slices.ContainsFunc(c.Options, func(o chat.Option) bool { return o.Required }) {
			paths = append(paths, prefix+c.Name)
		}
	}
	return paths
}

// TestEveryScreenFitsInEveryLanguage relies on the test Discord, which fails a test for any message over a limit.
func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	t.Parallel()
	languages, displays := text.Load().Languages(), []bool{false, true}
	if testing.Short() { // the others take the same paths with other words
		languages, displays = languages[:1], displays[:1]
	}
	for _, l := range languages {
		for _, wordsOnly := range displays {
			t.Run(l.Tag+"/words="+strconv.FormatBool(wordsOnly), func(t *testing.T) {
				t.Parallel()
				c := &crawler{newWorld(t), map[action.Action]bool{}}
				c.crowd(l.Tag, wordsOnly)
			})
		}
	}
}

// crowd fills a server with the longest names and games, and then looks at everything.
func (c *crawler) crowd(locale string, wordsOnly bool) {
	name := strings.Repeat("*", 32)
	mo := c.newModerator(name)
	mo.Locale, mo.GuildLocale = locale, locale
	mo.PressID(mo.Slash("mastermind menu").Answer(), action.Display.ID(action.FlagArg(wordsOnly))).Answer()
	c.tour(mo)
	mo.Slash("mastermind stop").Answer()
	mo = mo.InNewChannel()
	mo.Slash("mastermind-setup results", "channel", mo.Channel).Answer()

	mo.Slash("event create", "name", strings.Repeat("*", 60), "duration", "1h", "boards", 1, "repeat", "weekly", "account_age", 0, "mode", "classic").Answer()
	c.pass(0)
	announcement := c.Posts(mo.Channel)[0]
	long := c.start(mo, "mode", "super", "level", "low")
	for range 11 {
		u := mo.Beside(name)
		u.Locale, u.GuildLocale = locale, locale
		c.look(long.by(u).miss(1).last)
		c.look(c.follow(u, c.press(u, announcement, action.Event)).win())
		c.look(c.follow(u, u.Slash("daily").Answer()).win())
	}
	c.explore(mo, long.by(mo).win(), map[string]bool{})

	rival := long.by(mo.Beside(name)).user
	mo = mo.InNewChannel()
	rival.Channel = mo.Channel
	accepted := c.press(rival, c.look(mo.Slash("duel", "opponent", rival, "boards", 5, "mode", "animals").Answer()), action.Accept)
	for range 5 {
		for _, u := range []user{mo, rival} {
			c.look(c.follow(u, c.press(u, accepted, action.Duel)).miss(14).win())
		}
	}
	c.tour(mo)
	c.pass(21 * 24 * time.Hour)
	for _, post := range append(c.Posts(announcement.Channel), c.Posts(mo.Channel)...) {
		c.look(post)
	}
	c.tour(mo)
	if len(c.met) < 30 {
		c.t.Errorf("met only %d kinds of button", len(c.met))
	}
}
