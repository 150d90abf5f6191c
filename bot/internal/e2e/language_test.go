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
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

func TestEachAnswerIsInItsReadersLanguage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	mo.GuildLocale, mo.Locale = "de", "es-419"
	m := w.Start(mo).Rig("CDAT")
	w.Says(m.Last, "C Katze")
	w.Whispers(mo.Press(m.Last, w.App.Texts.For("de").Say("button.keypad")), "Tu intento")
	w.Says(mo.Slash("guess", "code", "gato, perro, hormiga, serpiente").Answer(), "CDAS", "3 richtig")
	w.Says(mo.Slash("guess", "code", "Katze Hund Ameise Bär").Answer(), "CDAB")

	bottest.Setup(mo, "General", "Language", "fr").Answer()
	w.Says(mo.Slash("guess", "code", "cat dog ant tiger").Answer(), "[C Chat, D Chien, A Fourmi, T Tigre]")
	w.Says(mo.InDM().Slash("mastermind start").Answer(), "Tu partida")
	mo.Locale = "th"
	w.Whispers(mo.Slash("mastermind help"), "How to play")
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
			english.Say(prefix + bottest.Must(strconv.Unquote(literal.Value)))
		}
	}
	for _, path := range slices.Concat(bottest.Must(filepath.Glob("../*/*.go")), bottest.Must(filepath.Glob("../feature/*/*.go"))) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(bottest.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(n ast.Node) bool {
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
	*bottest.World
	met map[action.Action]bool
}

var unfilled = regexp.MustCompile(`\{\w+\}`)

func (c *crawler) look(m discordtest.Message) discordtest.Message {
	c.T.Helper()
	if unfilled.MatchString(m.Text()) || strings.Contains(m.Text(), "%!") {
		c.T.Errorf("a placeholder is left in:\n%s", m.Text())
	}
	return m
}

// press finds a button by what it does, since its label depends on the language.
func (c *crawler) press(u discordtest.User, m discordtest.Message, a action.Action) discordtest.Message {
	c.T.Helper()
	i := slices.IndexFunc(m.Buttons(), func(b discordtest.Component) bool { return action.Parse(b.CustomID).Action == a })
	if i < 0 {
		c.T.Fatalf("no %s button under:\n%s", a, m.Text())
	}
	c.met[a] = true
	return c.look(u.PressID(m, m.Buttons()[i].CustomID).Answer())
}

func (c *crawler) explore(u discordtest.User, m discordtest.Message, pressed map[string]bool) {
	if m.Modal != "" {
		m = c.fillIn(u, c.look(m))
	}
	for _, b := range c.look(m).Buttons() {
		a := action.Parse(b.CustomID).Action
		final := slices.Contains([]action.Action{action.Erase, action.Stop, action.End, action.Cancel, action.Reset, action.SkipEvent, action.EndSeries}, a)
		if key := string(a) + b.Label; !b.Disabled && !pressed[key] && !final {
			pressed[key], c.met[a] = true, true
			c.explore(u, u.PressID(m, b.CustomID).Answer(), pressed)
		}
	}
}

// fillIn answers only what must be, and with the longest text.
func (c *crawler) fillIn(u discordtest.User, modal discordtest.Message) discordtest.Message {
	var answers []any
	for _, in := range modal.Buttons() {
		if unfilled.MatchString(in.Description) {
			c.T.Errorf("a placeholder is left in %q", in.Description)
		}
		if in.Required == nil && modal.Holds()[in.Label] == "" {
			answers = append(answers, in.Label, map[int]any{4: strings.Repeat("*", in.MaxLength), 5: u, 8: u.Channel}[in.Type])
		}
	}
	return u.Fill(modal, answers...).Answer()
}

func (c *crawler) tour(u discordtest.User) {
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
				c := &crawler{bottest.NewWorld(t), map[action.Action]bool{}}
				c.crowd(l.Tag, wordsOnly)
			})
		}
	}
}

// crowd fills a server with the longest names and games, and then looks at everything.
func (c *crawler) crowd(locale string, wordsOnly bool) {
	name := strings.Repeat("*", 32)
	mo := c.NewModerator(name)
	mo.Locale, mo.GuildLocale = locale, locale
	mo.PressID(mo.Slash("mastermind menu").Answer(), action.Display.ID(action.FlagArg(wordsOnly))).Answer()
	c.tour(mo)
	mo.Slash("mastermind stop").Answer()
	mo = mo.InNewChannel()
	bottest.Setup(mo, "Channels", "Results", mo.Channel).Answer()

	mo.Slash("event create", "name", strings.Repeat("*", 60), "duration", "1h", "boards", 1, "repeat", "weekly", "account_age", 0, "mode", "classic").Answer()
	c.Pass(0)
	announcement := c.Posts(mo.Channel)[0]
	long := c.Start(mo, "mode", "super", "level", "low")
	for i := range 11 {
		u := mo.Beside(name)
		u.Locale, u.GuildLocale = locale, locale
		c.look(long.By(u).Miss(1).Last)
		// Six tie for the win. By chance more could, and so many of the longest names may overflow into an embed.
		c.look(c.Follow(u, c.press(u, announcement, action.Event)).Rig([]game.Code{"RYGO", "RRYG"}[i%2]).Win())
		c.look(c.Follow(u, u.Slash("daily").Answer()).Win())
	}
	c.explore(mo, long.By(mo).Win(), map[string]bool{})

	rival := long.By(mo.Beside(name)).User
	mo = mo.InNewChannel()
	rival.Channel = mo.Channel
	accepted := c.press(rival, c.look(mo.Slash("duel", "opponent", rival, "boards", 5, "mode", "animals").Answer()), action.Accept)
	for range 5 {
		for _, u := range []discordtest.User{mo, rival} {
			c.look(c.Follow(u, c.press(u, accepted, action.Duel)).Miss(14).Win())
		}
	}
	c.tour(mo)
	c.Pass(21 * 24 * time.Hour)
	for _, post := range append(c.Posts(announcement.Channel), c.Posts(mo.Channel)...) {
		c.look(post)
	}
	c.tour(mo)
	if len(c.met) < 30 {
		c.T.Errorf("met only %d kinds of button", len(c.met))
	}
}
