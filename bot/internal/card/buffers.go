package card

import "image/png"

// buffers is the memory that drawing a card takes, which is several megabytes. The next card reuses it,
// unless the garbage collector finds it idle first.
type buffers struct {
	pixels, indexes []uint8
	shades          []shade
	runs            []run
	encoder         png.EncoderBuffer
}

// Get and Put make b a png.EncoderBufferPool of one.
func (b *buffers) Get() *png.EncoderBuffer { return &b.encoder }
func (*buffers) Put(*png.EncoderBuffer)    {}

func (p *Painter) takeBuffers() *buffers {
	if b, ok := p.spare.Get().(*buffers); ok {
		return b
	}
	return &buffers{}
}

// resized returns size bytes, whatever they hold.
func resized(buffer []uint8, size int) []uint8 {
	if cap(buffer) < size {
		return make([]uint8, size)
	}
	return buffer[:size]
}
