package deduce

// facts are claims that are settled, as true or as false.
type facts struct{ yes, no set }

func (f facts) and(g facts) facts    { return facts{f.yes.and(g.yes), f.no.and(g.no)} }
func (f facts) or(g facts) facts     { return facts{f.yes.or(g.yes), f.no.or(g.no)} }
func (f facts) except(g facts) facts { return facts{f.yes.except(g.yes), f.no.except(g.no)} }
func (f facts) opposite() facts      { return facts{f.no, f.yes} }
func (f facts) claims() set          { return f.yes.or(f.no) }
func (f facts) empty() bool          { return f.claims().empty() }

// strongest drops "at least once" beside "at least twice", and "at most twice" beside "at most once".
func (f facts) strongest() facts {
	yes, no := f.yes.copies(), f.no.copies()
	return f.except(facts{set{yes.a >> 1, yes.b >> 1, yes.c >> 1}.copies(), set{no.a << 1, no.b << 1, no.c << 1}.copies()})
}

// knowledge is what steps have stated, and what goes without saying from
// there: a symbol that is out is in no spot, and a spot holds one symbol.
type knowledge struct {
	facts
	stated  facts
	repeats bool
}

func (k *knowledge) open(claims set) set { return claims.except(k.yes).except(k.no) }

func (k *knowledge) learn(news facts) {
	k.stated, k.facts = k.stated.or(news), k.or(news)
	for c := range news.no.copies().all() {
		k.no = k.no.or(copiesOf(c.symbol()).except(copiesUpTo(c.symbol(), c.times())))
		if c.times() == 1 {
			k.no = k.no.or(spotsOf(c.symbol()))
		}
	}
	for c := range news.yes.all() {
		symbol := c.symbol()
		if !c.isSpot() {
			k.yes = k.yes.or(copiesUpTo(symbol, c.times()))
			continue
		}
		// One copy too many is left for the symbol's own rule to point out.
		k.yes = k.yes.or(copiesUpTo(symbol, k.yes.and(spotsOf(symbol)).size()).except(k.no))
		k.no = k.no.or(inSpot(c.spot()).except(c.alone()))
		if !k.repeats {
			k.no = k.no.or(spotsOf(symbol).except(c.alone()))
		}
	}
}

// sources returns the stated facts from which these known ones follow.
func (k *knowledge) sources(known facts) facts {
	var found facts
	for c := range known.yes.all() {
		found = found.or(k.whyTrue(c))
	}
	for c := range known.no.all() {
		found = found.or(k.whyFalse(c))
	}
	return found
}

func (k *knowledge) whyTrue(c claim) facts {
	if c.isSpot() {
		return facts{yes: c.alone()}
	}
	for times := maxLength; times >= c.times(); times-- {
		if most := atLeast(c.symbol(), times); k.stated.yes.has(most) {
			return facts{yes: most.alone()}
		}
	}
	return facts{yes: k.stated.yes.and(spotsOf(c.symbol()))}
}

func (k *knowledge) whyFalse(c claim) facts {
	symbol := c.symbol()
	if !c.isSpot() {
		if limits := k.stated.no.and(copiesUpTo(symbol, c.times())); !limits.empty() {
			return facts{no: limits.first().alone()}
		}
		return facts{} // the rules allow no such copy
	}
	if out := atLeast(symbol, 1); k.stated.no.has(out) {
		return facts{no: out.alone()}
	}
	if taken := k.stated.yes.and(inSpot(c.spot())); !taken.empty() {
		return facts{yes: taken}
	}
	if elsewhere := k.stated.yes.and(spotsOf(symbol)); !k.repeats && !elsewhere.empty() {
		return facts{yes: elsewhere}
	}
	return facts{no: k.stated.no.and(c.alone())}
}
