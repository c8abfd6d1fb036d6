package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// sampleBytes of a text are enough to guess its code page by.
const sampleBytes = 32 << 10

// CodePage is what Excel saves a plain "CSV" in, somewhere in the world. Nothing in the file says which it is.
type CodePage struct {
	ID, Name  string
	encoding  encoding.Encoding
	languages []language
}

// CodePages are those that can be read. Of two that fit a text equally well, the first is taken.
var CodePages = []CodePage{
	{"1252", "Western European", charmap.Windows1252, western},
	{"1250", "Central European", charmap.Windows1250, central},
	{"1254", "Turkish", charmap.Windows1254, []language{turkish}},
	{"1257", "Baltic", charmap.Windows1257, baltic},
	{"1251", "Cyrillic", charmap.Windows1251, []language{{common: "оеаинтсрвлкмдпуяі"}}},
	{"1253", "Greek", charmap.Windows1253, []language{{common: "αοιετνσςρπκμληάέίό"}}},
	{"1255", "Hebrew", charmap.Windows1255, []language{{common: "יוהלארתבמשנםעד"}}},
	{"1256", "Arabic", charmap.Windows1256, []language{{common: "اليمونرتبةعدهسف"}}},
	{"874", "Thai", charmap.Windows874, []language{{common: "านรอกเงมยลวดทีั่้"}}},
	{"932", "Japanese", japanese.ShiftJIS, []language{{common: kana, wide: true}}},
	{"936", "Simplified Chinese", simplifiedchinese.GBK, []language{{common: hanzi + "这个国么为问题类别", wide: true}}},
	{"950", "Traditional Chinese", traditionalchinese.Big5, []language{{common: hanzi + "這個國麼為問題類別", wide: true}}},
	{"949", "Korean", korean.EUCKR, []language{{common: hangul, wide: true}}},
	{"mac", "Western European (old Mac)", charmap.Macintosh, western},
	{"850", "Western European (DOS)", charmap.CodePage850, western},
}

// fromCodePage decodes a text that is not UTF-8. If it mostly is, because only a few lines were pasted in from
// elsewhere, it decodes just the bytes that are not.
func fromCodePage(text, id string) (string, *CodePage) {
	decode := (*CodePage).decode
	if mostlyUTF8(text) {
		decode = (*CodePage).mend
	}
	best := slices.IndexFunc(CodePages, func(page CodePage) bool { return page.ID == id })
	if best < 0 {
		sample, fits := sampleOf(text), make([]float64, len(CodePages))
		for i, page := range CodePages {
			fits[i] = fit(decode(&page, sample), page.languages)
		}
		best = slices.Index(fits, slices.Max(fits))
	}
	return decode(&CodePages[best], text), &CodePages[best]
}

// sampleOf starts at the first line that is not plain ASCII.
func sampleOf(text string) string {
	first := strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	text = text[max(0, first-sampleBytes/2):]
	return text[:min(len(text), sampleBytes)]
}

func mostlyUTF8(text string) bool {
	balance := 0
	for _, r := range text {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance >= 0
}

func (p *CodePage) decode(text string) string {
	decoded, _ := p.encoding.NewDecoder().String(text) // What it cannot decode becomes U+FFFD.
	return decoded
}

func (p *CodePage) mend(text string) string {
	single, ok := p.encoding.(*charmap.Charmap)
	if !ok {
		return p.decode(text)
	}
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if size == 1 {
			r = single.DecodeByte(text[0])
		}
		out.WriteRune(r)
		text = text[size:]
	}
	return out.String()
}
