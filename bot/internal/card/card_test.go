package card

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"mastermind/game"
	"mastermind/game/solver"
)

var samples = flag.String("samples", "", "a folder to write the sample cards to")

func painter(tb testing.TB) *Painter {
	tb.Helper()
	p, err := New()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// reviewOf plays a game, and words its review in English.
func reviewOf(tb testing.TB, mode game.Mode, level game.Level, secret game.Code, guesses ...game.Code) Review {
	tb.Helper()
	rules, _ := game.Preset(mode, level)
	g, err := game.New(rules, secret, guesses...)
	if err != nil {
		tb.Fatal(err)
	}
	coach, err := solver.New(rules)
	if err != nil {
		tb.Fatal(err)
	}
	english, start := message.NewPrinter(language.English), len(rules.Codes())
	review := Review{
		Title: "Game review", Subtitle: fmt.Sprintf("Mastermind · %s · %s", mode, level), Rules: rules, Solution: secret,
		Start: start, StartLabel: english.Sprint(start), Headings: Headings{"Guess", "Codes left", "Skill", "Luck", "Solution"},
	}
	for i, step := range coach.Review(g.Turns()) {
		clue := g.Turns()[i].Clue
		review.Rows = append(review.Rows, Row{
			Number: i + 1, Guess: guesses[i], Clue: fmt.Sprintf("%d correct, %d in place", clue.Right, clue.Exact), Left: step.After,
			LeftLabel: english.Sprint(step.After), Skill: step.Skill, SkillLabel: strconv.Itoa(step.Skill), Luck: step.Luck.Float(), LuckLabel: fmt.Sprintf("%+.1f", step.Luck.Float()),
		})
	}
	return review
}

func sampleReviews(tb testing.TB) map[string]Review {
	shared := reviewOf(tb, game.Super, game.Low, "MWOOB", "RRYYG", "OVBMW", "BOMWW", "WMOBO", "MWOOB")
	shared.Title, shared.Headings = "Rückblick auf die gemeinsame Partie vom Freitagabend", Headings{"Versuch", "Verbleibende Codes", "Habilidade", "Chance", "Lösung"}
	for i, name := range []string{"Zoë 🎉", "山田太郎", "𝓕𝓪𝓷𝓬𝔂 Игрок", strings.Repeat("Wide", 8), "Nguyễn 山田"} {
		shared.Rows[i].Player, shared.Rows[i].Clue = name, "schwarz, schwarz, weiß, leer, schwarz"
	}
	long := reviewOf(tb, game.Animals, game.High, "CDAT", "ABEG", "LMPR", "STCD", "BEAR", "LAMP", "GEMS", "PETS", "RATS", "CART", "DART", "MALT", "SALT", "CDAS", "CDAB", "CDAT")
	for i := 3; i < maxRows; i++ {
		long.Rows[i].Number += 985
	}
	return map[string]Review{
		"animals": reviewOf(tb, game.Animals, game.High, "CDAT", "ABEG", "LMPA", "RSAC", "DTAS", "CDAT"),
		"classic": reviewOf(tb, game.Classic, game.High, "GBGY", "RRYY", "RGOO", "GVYB", "ROBY", "GBGY"),
		"numbers": reviewOf(tb, game.Numbers, game.High, "7305", "0123", "4501", "3470", "7305"),
		"stopped": reviewOf(tb, game.Numbers, game.Low, "7305"),
		"shared":  shared, "long": long,
	}
}

func sampleStats() Stats {
	stats := Stats{Title: "Player", Subtitle: "Mastermind · all modes", ChartTitle: "Guesses to win"}
	for i, count := range []int{0, 3, 28, 141, 322, 407, 218, 80, 21, 9} {
		stats.Bars = append(stats.Bars, Bar{strconv.Itoa(i + 1), count})
	}
	stats.Bars[9].Label = "10+"
	return stats
}

// inspect checks what holds for every card: a small PNG, with nothing spilt over its margins.
func inspect(t *testing.T, name string, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil || len(file) > 200<<10 {
		t.Fatalf("%s: %d bytes, %v", name, len(file), err)
	}
	bounds := picture.Bounds()
	for _, edge := range []image.Rectangle{rect(0, 0, margin-2, bounds.Dy()), rect(width-margin+2, 0, margin-2, bounds.Dy()), rect(0, bounds.Dy()-20, width, 20)} {
		if count(picture, edge, night) != edge.Dx()*edge.Dy() {
			t.Errorf("%s: something is drawn in the margin %v", name, edge)
		}
	}
	if *samples != "" {
		if err := os.WriteFile(filepath.Join(*samples, name+".png"), file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return picture
}

func count(picture image.Image, r image.Rectangle, want color.RGBA) (pixels int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if picture.At(x, y) == want {
				pixels++
			}
		}
	}
	return pixels
}

func TestReviewBarsFollowALogScale(t *testing.T) {
	p := painter(t)
	for name, review := range sampleReviews(t) {
		file, err := p.Review(review)
		picture := inspect(t, name, file, err)
		for i, row := range review.Rows[:min(3, len(review.Rows))] {
			aboveLabel := headerHeight + headingsHeight + gap + i*(rowHeight+gap) + 12 + (pegSize-barHeight)/2 + 7
			got := count(picture, rect(barX, aboveLabel, barWidth, 1), blue)
			if want := barWidth * math.Log(float64(row.Left)) / math.Log(float64(review.Start)); math.Abs(float64(got)-want) > 12 {
				t.Errorf("%s: the bar for %d codes is %d pixels long; want about %.0f", name, row.Left, got, want)
			}
		}
	}
}

func TestStatsBarsAreInProportion(t *testing.T) {
	p, stats := painter(t), sampleStats()
	file, err := p.Stats(stats)
	picture := inspect(t, "stats", file, err)
	length := func(bar int, fill color.RGBA) float64 {
		return float64(count(picture, rect(0, headerHeight+chartHeading+bar*barStep+barHeight/2, width, 1), fill))
	}
	if got := length(6, blue) / length(5, amber); !(math.Abs(got-218.0/407) < 0.02) {
		t.Errorf("218 is drawn as %.2f of 407", got)
	}
	for bars := range 2 {
		file, err := p.Stats(Stats{Bars: stats.Bars[:bars]})
		inspect(t, "sparse", file, err)
	}
}

func TestOverlongTextStaysOnTheCard(t *testing.T) {
	p, long := painter(t), strings.Repeat("Wwwwwwww\n", 5000)
	review := reviewOf(t, game.Classic, game.Low, "RGBY", "RGBY")
	review.Title, review.Subtitle, review.StartLabel = long, long, long
	review.Headings, review.Start = Headings{long, long, long, long, long}, 0
	review.Rows[0] = Row{math.MaxInt, "RGBY", long, -1, long, 999, long, math.NaN(), long, long}
	file, err := p.Review(review)
	inspect(t, "overlong-review", file, err)
	file, err = p.Stats(Stats{long, long, long, []Bar{{long, math.MaxInt}, {"", -5}}, Trend{long, long, []float64{-9, 0, 0.3, 12}}})
	inspect(t, "overlong-stats", file, err)
}

func TestWhatCannotBeShownIsRefused(t *testing.T) {
	p, good := painter(t), reviewOf(t, game.Classic, game.High, "RGBY", "RGBY")
	_, empty := p.Review(Review{})
	_, shortGuess := p.Review(Review{Rules: good.Rules, Solution: good.Solution, Rows: []Row{{Guess: "R"}}})
	for range maxRows {
		good.Rows = append(good.Rows, good.Rows[0])
	}
	_, rows := p.Review(good)
	_, bars := p.Stats(Stats{Bars: make([]Bar, maxBars+1)})
	for i, err := range []error{empty, shortGuess, rows, bars} {
		if err == nil {
			t.Errorf("case %d was drawn", i)
		}
	}
}

func TestNamesDegradeGracefully(t *testing.T) {
	c := painter(t).newCanvas()
	for name, want := range map[string]string{
		"Zoe\u0308 🎉": "Zoë", "𝓕𝓪𝓷𝓬𝔂 Игрок": "Fancy Игрок", "Nguyễn 山田": "Nguyen …", "a\u202e\x00\n b": "a b", "11\u202f880": "11\u00a0880", "山田 太郎": "#2", "🎉": "#3",
		"Auf\u200clage\u3164 ❤\ufe0f": "Auflage", "Ian 🏴\U000e0067\U000e0062\U000e007f 👩\u200d🚀": "Ian",
	} {
		rows := []Row{{Player: "Zoë"}, {Player: "Zoë"}, {Player: "山田 太郎"}, {Player: "🎉"}}
		if got := c.drawable(c.playerName(rows, name)); got != want {
			t.Errorf("%q is drawn as %q; want %q", name, got, want)
		}
	}
}

func TestConcurrentCardsAreAlike(t *testing.T) {
	p, review := painter(t), reviewOf(t, game.Animals, game.High, "CDAT", "CDAT")
	var files [4][]byte
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() { files[i], _ = p.Review(review) })
	}
	group.Wait()
	for _, file := range files {
		if len(file) == 0 || !bytes.Equal(file, files[0]) {
			t.Error("the same review came out differently")
		}
	}
}

func BenchmarkCards(b *testing.B) {
	p, reviews := painter(b), sampleReviews(b)
	for name, paint := range map[string]func() ([]byte, error){
		"review":  func() ([]byte, error) { return p.Review(reviews["animals"]) },
		"longest": func() ([]byte, error) { return p.Review(reviews["long"]) },
		"stats":   func() ([]byte, error) { return p.Stats(sampleStats()) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				file, err := paint()
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file)), "file-bytes")
			}
		})
	}
}
