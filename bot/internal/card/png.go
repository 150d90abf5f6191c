package card

import (
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image/color"
)

// indexed is a picture of 256 colours at most, laid out as a PNG wants it: each row is a zero, for no
// filter, and then a byte for each pixel.
type indexed struct {
	rows          []uint8
	width, height int
	palette       []color.RGBA
}

// appendPNG writes the picture itself, since image/png would take longer than all the drawing.
func (p indexed) appendPNG(file []byte) []byte {
	chunk := func(name string, appendData func()) {
		start := len(file)
		file = append(append(file, 0, 0, 0, 0), name...)
		appendData()
		binary.BigEndian.PutUint32(file[start:], uint32(len(file)-start-8))
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start+4:]))
	}
	file = append(file, "\x89PNG\r\n\x1a\n"...)
	chunk("IHDR", func() {
		const bitsPerPixel, withPalette = 8, 3
		file = binary.BigEndian.AppendUint32(file, uint32(p.width))
		file = binary.BigEndian.AppendUint32(file, uint32(p.height))
		file = append(file, bitsPerPixel, withPalette, 0, 0, 0)
	})
	chunk("PLTE", func() {
		for _, c := range p.palette {
			file = append(file, c.R, c.G, c.B)
		}
	})
	chunk("IDAT", func() {
		const zlibHeader = "\x78\x01"
		file = deflate(append(file, zlibHeader...), p.rows, p.width+1)
		file = binary.BigEndian.AppendUint32(file, adler32.Checksum(p.rows))
	})
	chunk("IEND", func() {})
	return file
}
