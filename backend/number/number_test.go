package number_test

import (
	"testing"

	"parlor/backend/number"
)

func TestGuessesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]float64{
		"1,280": 1280, "1.280,5": 1280.5, "1 280": 1280, "1.280.000": 1_280_000, "3,14": 3.14, ".5": 0.5, "12.": 12,
		"$3.5m": 3_500_000, "4.35k": 4350, "2 Billion": 2e9, "1,5 Mio.": 1_500_000, "€ 7bn": 7e9, "1e6": 1e6,
		"-40": -40, "−40 °C": -40, "- 3": -3, "-$5": -5, "40 km": 40, "8849 metres": 8849, "50%": 50, "１２": 12,
		"8849m": 8849, "324 m": 324, "3.5m": 3.5e6, "$2,500 m": 2.5e9, "minus 89": -89,
	} {
		if got, ok := number.Guess(typed); !ok || got != want {
			t.Errorf("%q was read as %v (%v), want %v", typed, got, ok, want)
		}
	}
	for _, typed := range []string{"", "-", "lots", "1,2,3", "3 or 4", "1/2", "NaN", "inf", "1e999", "1e99 bn", "0x10"} {
		if got, ok := number.Guess(typed); ok {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
}

func TestANumberIsWrittenSoThatItReadsBackTheSame(t *testing.T) {
	for value, want := range map[float64]string{
		1969: "1969", 1280.5: "1280.5", -3_500_000: "−3\u00a0500\u00a0000", 0.25: "0.25", 1e30: "1e+30",
	} {
		written := number.Write(value)
		if read, _ := number.Guess(written); written != want || read != value {
			t.Errorf("%v is written %q, want %q, and read back as %v", value, written, want, read)
		}
	}
}
