package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/game"
	"mastermind/storage"
)

var (
	randomSeeds = flag.Int("seeds", 3, "how many random sittings to play")
	randomSteps = flag.Int("steps", 700, "requests in each random sitting")
)

// crowdAtRandom sends random commands and messages, fills in forms, and presses any button that it has ever seen, as several users.
type crowdAtRandom struct {
	*bottest.World
	random   *rand.Rand
	users    []discordtest.User
	roles    []uint64
	commands map[string][]chat.Option
	buttons  []seenButton
	dialogs  []seenDialog
	latest   []seenButton // those of the latest answer
	reached  map[string]int
	told     map[game.Code]bool // what users have typed, which an answer may repeat
	posts    int
}

type seenButton struct {
	id      string
	by      discordtest.User
	private bool
}

// count notes that the crowd got somewhere, so that the test cannot pass by being refused everything.
func (c *crowdAtRandom) count(what ...string) { c.reached[strings.Join(what, " ")]++ }

func TestRandomRequestsGetNoApologyAndLeakNoSecret(t *testing.T) {
	t.Parallel()
	reached := make([]map[string]int, *randomSeeds)
	t.Cleanup(func() { checkReached(t, reached) })
	for seed := range uint64(*randomSeeds) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			c := newCrowdAtRandom(bottest.NewWorld(t), seed)
			reached[seed] = c.reached
			for step := 0; step < *randomSteps && !t.Failed(); step++ {
				c.step()
			}
			if len(c.buttons) < *randomSteps/2 {
				t.Errorf("it met only %d buttons", len(c.buttons))
			}
		})
	}
}

// stepsToReachAll is enough to reach each goal about ten times.
const stepsToReachAll = 2000

func checkReached(t *testing.T, sittings []map[string]int) {
	all := map[string]int{}
	for _, reached := range sittings {
		if reached == nil { // -run left it out
			return
		}
		for what, times := range reached {
			all[what] += times
		}
	}
	for _, what := range slices.Sorted(maps.Keys(all)) {
		t.Log(all[what], what)
	}
	for _, what := range slices.Concat(formGoals(), chatGoals()) {
		if all[what] == 0 && !t.Failed() && len(sittings)**randomSteps >= stepsToReachAll {
			t.Errorf("never reached: %s", what)
		}
	}
}

func newCrowdAtRandom(w *bottest.World, seed uint64) *crowdAtRandom {
	mo := w.NewModerator("Mo")
	mo.Permissions |= rights.ManageRoles
	w.SetOwner(mo.Guild, mo.ID)
	c := &crowdAtRandom{World: w, random: rand.New(rand.NewPCG(seed, 1)), commands: map[string][]chat.Option{}, told: map[game.Code]bool{}, reached: map[string]int{}}
	c.users = []discordtest.User{mo, mo.Beside("Ada"), mo.Beside("@everyone **Bo**"), mo.Beside("Cy")}
	for i := range 2 {
		c.roles = append(c.roles, w.AddRole(mo.Guild, discordtest.Role{Position: i + 1}).ID)
		c.users[i+1].Roles = c.roles[i : i+1]
	}
	c.users[3].Locale = []string{"de", "fr", "es-ES", "pt-BR"}[seed%4]
	c.users = append(c.users, mo, c.users[1], c.users[2], c.users[1].InNewChannel(), c.users[2].InNewThread(), c.users[1].InDM(), c.users[2].InGroupChat(), mo.InServerWithoutBot())
	for _, top := range w.Router.Commands() {
		for _, sub := range top.Subcommands {
			c.commands[top.Name+" "+sub.Name] = sub.Options
		}
		if len(top.Subcommands) == 0 {
			c.commands[top.Name] = top.Options
		}
	}
	for _, file := range bottest.Must(filepath.Glob("../../testdata/release-*/buttons.txt")) {
		for line := range strings.Lines(string(bottest.Must(os.ReadFile(file)))) {
			c.buttons = append(c.buttons, seenButton{strings.Fields(line)[1], mo, true})
		}
	}
	return c
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (c *crowdAtRandom) step() {
	u := pick(c.random, c.users)
	switch roll := c.random.IntN(100); {
	case roll < 4:
		c.Pass(pick(c.random, []time.Duration{0, 0, time.Minute, time.Minute, time.Hour, bottest.Day, 9 * bottest.Day}))
		posts := c.Posts(c.users[0].Channel)
		for _, post := range posts[min(c.posts, len(posts)):] {
			c.checkForSecrets(post.Text())
			for _, b := range post.Buttons() {
				c.buttons = append(c.buttons, seenButton{b.CustomID, u, false})
			}
		}
		c.posts = len(posts)
	case roll < 7: // each form asks Discord, whose rate limit runs on the real clock
		c.moderate()
	case roll < 11:
		c.sendOldDialog()
	case roll < 26:
		c.say(u)
	case roll < 29:
		c.typeGuess(u)
	case roll < 40:
		c.slash(u, "guess", map[string]string{"code": c.code(u)})
	case roll < 60:
		path := pick(c.random, slices.Sorted(maps.Keys(c.commands)))
		if strings.HasPrefix(path, "event") || strings.HasPrefix(path, "mastermind-") {
			u = pick(c.random, []discordtest.User{u, c.users[0], c.users[0]})
		}
		c.slash(u, path, c.options(u, c.commands[path]))
	default:
		c.press(u)
	}
}

// press takes a recent button more often than an old one, and as the user who saw it more often than as another.
func (c *crowdAtRandom) press(u discordtest.User) {
	b := pick(c.random, c.buttons[max(0, len(c.buttons)-pick(c.random, []int{5, 20, 60, 1 << 20})):])
	if c.random.IntN(4) > 0 && b.private {
		u = b.by
	}
	c.pressAs(u, b)
}

func (c *crowdAtRandom) pressAs(u discordtest.User, b seenButton) {
	req := request(c.World, u)
	req.Kind, req.CustomID, req.FromPrivate = chat.Press, b.id, b.private
	c.send(u, req)
}

func (c *crowdAtRandom) withUsers(req chat.Request) chat.Request {
	req.Users, req.Members = map[uint64]chat.User{}, map[uint64]chat.Member{}
	for _, other := range c.users {
		req.Users[other.ID] = chat.User{ID: other.ID, Name: other.Name}
		req.Members[other.ID] = chat.Member{Roles: other.Roles, Permissions: other.Permissions}
	}
	return req
}

func (c *crowdAtRandom) slash(u discordtest.User, path string, options map[string]string) {
	req := request(c.World, u)
	req.Kind, req.Command, req.Options = chat.Slash, path, options
	c.send(u, c.withUsers(req))
}

func (c *crowdAtRandom) options(u discordtest.User, options []chat.Option) map[string]string {
	values := map[string]string{}
	for _, o := range options {
		if !o.Required && c.random.IntN(4) > 0 {
			continue
		}
		switch {
		case len(o.Choices) > 0:
			values[o.Name] = pick(c.random, o.Choices).Value
		case o.Type == chat.IntegerOption:
			values[o.Name] = strconv.Itoa(pick(c.random, []int{o.Min, o.Min, min(o.Min+1+c.random.IntN(4), o.Max), o.Max}))
		case o.Type == chat.BooleanOption:
			values[o.Name] = pick(c.random, []string{"true", "false"})
		case o.Type == chat.UserOption:
			values[o.Name] = strconv.FormatUint(pick(c.random, c.users).ID, 10)
		case o.Type == chat.RoleOption:
			values[o.Name] = strconv.FormatUint(pick(c.random, c.roles), 10)
		case o.Type == chat.ChannelOption:
			values[o.Name] = strconv.FormatUint(u.Channel, 10)
		default:
			values[o.Name] = c.text(u, o.Name, o.Max)
		}
	}
	return values
}

// text is what someone might type into an option or a field. One time in four it is silly.
func (c *crowdAtRandom) text(u discordtest.User, name string, longest int) string {
	texts := []string{" ", "\u200b", "0", "-5m", "99999999999999999999d", "31 feb", "<@1> `x` ||", "@everyone\n# [a](https://example.org)", strings.Repeat("*", longest), strings.Repeat("🐱", longest/2)}
	if c.random.IntN(4) > 0 {
		switch name {
		case "duration", "extension":
			texts = []string{"10s", "2h", "3d", "1 month"}
		case "start":
			texts = []string{"now", "in 1m", "tomorrow 9am", "friday 8pm Tokyo", "3/4"}
		case "zone":
			texts = []string{"Tokyo", "GMT-11", "Kiritimati", "berlin", "USA"}
		case "code", "text":
			return c.code(u)
		default:
			texts = []string{"Cup", "Liga", "1", "2"}
		}
	}
	return core.Clip(pick(c.random, texts), longest)
}

// code is something to type: the secret of a running board, another of its codes, or nonsense.
func (c *crowdAtRandom) code(u discordtest.User) string {
	running := c.running(u.Scope())
	if len(running) == 0 || c.random.IntN(10) == 0 {
		return pick(c.random, []string{"", "x", "RVVB", "🐱🐶", "CDAT CDAS"})
	}
	return c.codeFor(pick(c.random, running))
}

func (c *crowdAtRandom) codeFor(b storage.Board) string {
	code := b.Secret
	if c.random.IntN(3) > 0 {
		code = bottest.Must(game.Rules(b.Rules).Draw(rand.NewChaCha8([32]byte{byte(c.random.Uint32()), byte(c.random.Uint32())})))
	}
	c.told[code] = true
	return string(code)
}

// running lists a scope's unfinished boards, oldest first.
func (c *crowdAtRandom) running(scope uint64) (boards []storage.Board) {
	c.View(scope, func(tx *storage.Tx) {
		for _, b := range tx.Boards().All() {
			if b.Ended != 0 {
				break // the running ones come first
			}
			boards = append(boards, b)
		}
	})
	slices.SortFunc(boards, func(a, b storage.Board) int {
		return cmp.Or(cmp.Compare(a.Started, b.Started), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Owner, b.Owner))
	})
	return boards
}

func (c *crowdAtRandom) send(u discordtest.User, req chat.Request) chat.Reply {
	c.SetClock(c.Now().Add(time.Second))
	reply := c.Router.Handle(c.T.Context(), req)
	asked := fmt.Sprint(u.Name, " sent ", req.Command, req.Options, req.CustomID, req.Text)
	if reply.Silent && req.Kind == chat.Say {
		return reply
	}
	if reply.Outcome == chat.Failed || reply.Silent {
		c.T.Errorf("%s, and got %+v: %v", asked, reply, c.Errors.Take())
	}
	if reply.Modal != nil {
		if err := reply.Modal.Check(); err != nil || req.Kind == chat.Submit || req.Kind == chat.Say {
			c.T.Errorf("%s, and got a modal that Discord would refuse: %v", asked, err)
		}
		c.checkForSecrets(reply.Modal.Text)
		c.meetDialog(seenDialog{*reply.Modal, u, req.FromPrivate})
		return reply
	}
	c.latest = nil
	for i, m := range []*chat.Message{&reply.Message, reply.Public, reply.Below, reply.Pressed} {
		if m == nil {
			continue
		}
		text := m.Content
		if err := m.Check(); err != nil || unfilled.MatchString(text) {
			c.T.Errorf("%s, and got a message that cannot be shown (%v):\n%s", asked, err, text)
		}
		c.checkForSecrets(text)
		for _, b := range slices.Concat(m.Rows...) {
			// Keys are most of all buttons, and would crowd out the others.
			if a := action.Parse(b.ID).Action; !b.Disabled && (a != action.Key && a != action.Note || c.random.IntN(8) == 0) {
				c.buttons = append(c.buttons, seenButton{b.ID, u, i == 0 && reply.Private || i >= 2})
				c.latest = append(c.latest, c.buttons[len(c.buttons)-1])
			}
		}
	}
	return reply
}

// shownCode is how a message writes a code, but for a board's rows and the coach's suggestions, which may equal a secret by chance.
var shownCode = regexp.MustCompile("(Try |Better: |Out: |Certain: |Placed: |if )?`([A-Z0-9]{4,6})`( →| `)?|The solution is \\[([^]]*)\\]")

// checkForSecrets looks for the code of a running board that has too many codes for a match to be chance.
func (c *crowdAtRandom) checkForSecrets(text string) {
	for _, found := range shownCode.FindAllStringSubmatch(text, -1) {
		code := game.Code(found[2])
		for name := range strings.SplitSeq(found[4], ", ") {
			code += game.Code(name[:min(1, len(name))])
		}
		if found[1]+found[3] != "" || c.told[code] {
			continue
		}
		for _, b := range c.running(c.users[0].Guild) {
			// A retry begins with the secret of a game that is over.
			if b.Secret == code && game.Rules(b.Rules).CodeCount() > 10_000 && b.Kind != storage.RetryBoard && !c.isOver(b) {
				c.T.Errorf("the secret of a running board is in:\n%s", text)
			}
		}
	}
}

// isOver also knows of a board whose time is up, though its ending is not stored yet.
func (c *crowdAtRandom) isOver(b storage.Board) bool {
	shown, err := board.Get(c.T.Context(), c.App, &core.Caller{Server: c.users[0].Guild, Player: b.Owner}, b.ID)
	return err != nil || shown.Over()
}
