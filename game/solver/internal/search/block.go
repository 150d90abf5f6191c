package search

import (
	"math/bits"

	"mastermind/game"
)

// block is 64 codes, bit-sliced: word b holds bit b of each code, so that one operation compares all 64.
type block struct{ places, bag [64]uint64 }

func appendBlocks(blocks []block, set []Code) []block {
	first := len(blocks)
	blocks = append(blocks, make([]block, (len(set)+63)/64)...)
	for i, code := range set {
		b, bit := &blocks[first+i/64], uint64(1)<<(i%64)
		for rest := code.places; rest != 0; rest &= rest - 1 {
			b.places[bits.TrailingZeros64(rest)] |= bit
		}
		for rest := code.bag; rest != 0; rest &= rest - 1 {
			b.bag[bits.TrailingZeros64(rest)] |= bit
		}
	}
	return blocks
}

// filterAll is Filter for the set of all codes, which every replay of a game starts with.
func (c Clue) filterAll(buffer []Code) []Code {
	all, kept := c.space.All, buffer[:0]
	p, q := bitsOf(c.Guess.places), bitsOf(c.Guess.bag)
	for i := range c.space.blocks {
		b := &c.space.blocks[i]
		var fit uint64
		if c.feedback == game.Marks {
			fit = matching(&b.places, &p, c.shared.places) & matching(&b.bag, &q, c.shared.bag)
		} else {
			fit = summing(&b.places, &p, c.exact) & summing(&b.bag, &q, c.right)
		}
		for ; fit != 0; fit &= fit - 1 {
			if at := 64*i + bits.TrailingZeros64(fit); at < len(all) {
				kept = append(kept, all[at])
			}
		}
	}
	return kept
}

// matching returns the codes whose chosen bits are those of want.
func matching(words *[64]uint64, chosen *[maxPegs]uint8, want uint64) uint64 {
	var differ uint64
	for _, bit := range chosen {
		differ |= words[bit%64] ^ -(want >> (bit % 64) & 1)
	}
	return ^differ
}

// summing returns the codes that have so many of the chosen bits.
func summing(words *[64]uint64, at *[maxPegs]uint8, want int) uint64 {
	if want < 0 || want > maxPegs {
		return 0
	}
	ones, twos, fours := addSix(words, at)
	return ^((ones ^ -uint64(want&1)) | (twos ^ -uint64(want>>1&1)) | (fours ^ -uint64(want>>2)))
}

// splitBlocks compares a guess of up to five pegs with 64 codes at a time. It is the solver's
// hot loop, and written out because the compiler does not unroll.
func (t *Tally) splitBlocks(guess Code) (sizes []int32, wins bool) {
	p, q := bitsOf(guess.places), bitsOf(guess.bag)
	n := (*[countClasses]int32)(t.sizes[:])
	*n = [countClasses]int32{}
	for i := range t.blocks {
		b := &t.blocks[i]
		ones, twos, fours := add(b.places[p[0]%64], b.places[p[1]%64], b.places[p[2]%64], b.places[p[3]%64], b.places[p[4]%64])
		e1, e2, e3, e4, e5 := ones&^(twos|fours), twos&^ones, twos&ones, fours&^ones, fours&ones
		e0 := ^(ones | twos | fours)
		ones, twos, fours = add(b.bag[q[0]%64], b.bag[q[1]%64], b.bag[q[2]%64], b.bag[q[3]%64], b.bag[q[4]%64])
		n[0] += count(^(ones | twos | fours))
		right := ones &^ (twos | fours)
		n[1] += count(right & e0)
		n[2] += count(right & e1)
		right = twos &^ ones
		n[3] += count(right & e0)
		n[4] += count(right & e1)
		n[5] += count(right & e2)
		right = twos & ones
		n[6] += count(right & e0)
		n[7] += count(right & e1)
		n[8] += count(right & e2)
		n[9] += count(right & e3)
		right = fours &^ ones
		n[10] += count(right & e0)
		n[11] += count(right & e1)
		n[12] += count(right & e2)
		n[13] += count(right & e3)
		n[14] += count(right & e4)
		right = fours & ones
		if right != 0 {
			n[15] += count(right & e0)
			n[16] += count(right & e1)
			n[17] += count(right & e2)
			n[18] += count(right & e3)
			n[20] += count(e5) // class 19 would be one peg alone out of place
		}
	}
	return t.blockSizes(guess)
}

// splitSixPegs is splitBlocks for the longest codes, kept apart so that shorter ones do not pay for the sixth peg.
func (t *Tally) splitSixPegs(guess Code) (sizes []int32, wins bool) {
	p, q := bitsOf(guess.places), bitsOf(guess.bag)
	n := (*[countClasses]int32)(t.sizes[:])
	*n = [countClasses]int32{}
	for i := range t.blocks {
		b := &t.blocks[i]
		exact, right := bySum(addSix(&b.places, &p)), bySum(addSix(&b.bag, &q))
		for sum, codes := range &right {
			if codes == 0 {
				continue
			}
			classes := n[countClass(0, sum):]
			for e, placed := range exact[:sum+1] {
				classes[e] += count(codes & placed)
			}
		}
	}
	return t.blockSizes(guess)
}

// blockSizes finishes a split of the blocks. No class is higher than the one that wins.
func (t *Tally) blockSizes(guess Code) (sizes []int32, wins bool) {
	t.sizes[0] -= int32(64*len(t.blocks) - len(t.set)) // the last block's padding matches nothing
	win := winningClass(guess)
	return t.sizes[:win], t.sizes[win] != 0
}

// bySum returns the columns whose sum is 0, those whose sum is 1, and so on.
func bySum(ones, twos, fours uint64) [maxPegs + 1]uint64 {
	return [...]uint64{
		^(ones | twos | fours), ones &^ (twos | fours), twos &^ (ones | fours), twos & ones,
		fours &^ (ones | twos), fours & ones, fours & twos,
	}
}

// bitsOf lists where a word's bits are, filled up with bit 63, which no code has.
func bitsOf(word uint64) (at [maxPegs]uint8) {
	for i := range at {
		at[i] = uint8(bits.TrailingZeros64(word | 1<<63))
		word &= word - 1
	}
	return at
}

// add sums five bits in each of 64 columns.
func add(a, b, c, d, e uint64) (ones, twos, fours uint64) {
	abc := a ^ b ^ c
	first, second := a&b|c&(a^b), d&e|abc&(d^e)
	return abc ^ d ^ e, first ^ second, first & second
}

// addSix sums the chosen words in each of 64 columns.
func addSix(words *[64]uint64, at *[maxPegs]uint8) (ones, twos, fours uint64) {
	ones, twos, fours = add(words[at[0]%64], words[at[1]%64], words[at[2]%64], words[at[3]%64], words[at[4]%64])
	sixth := words[at[5]%64]
	carry := ones & sixth
	return ones ^ sixth, twos ^ carry, fours | twos&carry
}

func count(word uint64) int32 { return int32(bits.OnesCount64(word)) }
