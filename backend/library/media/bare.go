package media

import (
	"bytes"
	"encoding/binary"
)

// isBare reports whether a picture's file holds pixels and nothing else, as the files that [encode] writes do.
func isBare(mimeType string, data []byte) bool {
	switch mimeType {
	case jpegType:
		return isBareJPEG(data)
	case pngType:
		return isBarePNG(data)
	default:
		return false
	}
}

// isBareJPEG wants tables and a frame, then a single scan that runs to the end of the file.
func isBareJPEG(data []byte) bool {
	const (
		baselineFrame, huffmanTables, quantTables = 0xC0, 0xC4, 0xDB
		startOfScan, endOfImage                   = 0xDA, "\xFF\xD9"
		markerSize, lengthSize                    = 2, 2
	)
	rest := data[markerSize:]
	for len(rest) >= markerSize+lengthSize && rest[0] == 0xFF {
		switch rest[1] {
		case baselineFrame, huffmanTables, quantTables:
			size := markerSize + int(binary.BigEndian.Uint16(rest[markerSize:]))
			rest = rest[min(size, len(rest)):]
		case startOfScan:
			// Within a scan, 0xFF is always followed by 0, so any other pair starts a segment.
			markers := bytes.Count(rest, []byte{0xFF}) - bytes.Count(rest, []byte{0xFF, 0})
			return markers == 2 && bytes.HasSuffix(rest, []byte(endOfImage))
		default:
			return false
		}
	}
	return false
}

// isBarePNG wants only the chunks that make up the pixels.
func isBarePNG(data []byte) bool {
	const signatureSize, framingSize = 8, 12 // a chunk is framed by its length, its name and a checksum
	rest := data[signatureSize:]
	for len(rest) >= framingSize {
		switch string(rest[4:8]) {
		case "IHDR", "PLTE", "tRNS", "IDAT":
			size := framingSize + int64(binary.BigEndian.Uint32(rest))
			rest = rest[min(size, int64(len(rest))):]
		case "IEND":
			return len(rest) == framingSize
		default:
			return false
		}
	}
	return false
}
