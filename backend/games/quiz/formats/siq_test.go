package formats

import (
	"strings"
	"testing"

	"parlor/backend/fault"
)

func pack(questions string) string {
	return `<?xml version="1.0" encoding="utf-8"?><package name="Пакет" xmlns="http://example.test/siq.xsd"><rounds>
		<round name="One"><themes><theme name="Birds"><questions>` + questions + `</questions></theme></themes></round>
		<round name="Last" type="final"><themes><theme name="Trees"><questions>
			<question price="0"><scenario><atom>Acorns</atom></scenario><right><answer>Oak</answer></right></question>
		</questions></theme></themes></round></rounds></package>`
}

const (
	version4 = `
		<question price="100"><scenario><atom>It hoots</atom></scenario>
			<right><answer>Owl</answer><answer>Tawny owl</answer></right></question>
		<question price="200"><type name="auction"/>
			<scenario><atom type="say">Who?</atom><atom type="image">@Сова 1.png</atom><atom type="image">@more.png</atom>
			<atom type="marker"/><atom type="voice">@lost.mp3</atom></scenario><right><answer>Dove</answer></right></question>
		<question price="-1"><right/></question>`
	version5 = `
		<question price="100" type="stake"><params>
			<param name="question" type="content"><item>Who?</item><item type="image" isRef="True">Сова 1.png</item></param>
			</params><right><answer>Owl</answer></right></question>
		<question price="200"><params><param name="question" type="content"><item>It coos</item></param>
			<param name="answerType">select</param><param name="answerOptions" type="group">
				<param name="A" type="content"><item>Eel</item></param><param name="B" type="content"><item>Dove</item></param>
			</param></params><right><answer>B</answer></right></question>
		<question price="300" type="secretNoQuestion"><params/><right><answer/></right></question>`
)

func TestSIGamePacks(t *testing.T) {
	siq := func(questions string) string {
		return zipped(
			t,
			map[string]string{siqContent: pack(questions), "Images/%D0%A1%D0%BE%D0%B2%D0%B0%201.png": picture(1)},
		)
	}
	wantReadings(t, map[string]reading{
		"version 4": {
			siq(version4),
			are(
				"1.1.1 Birds 100: It hoots = Owl / Tawny owl",
				"1.1.2 Birds 200*: [image held] Who? = [audio Audio/lost.mp3] Dove",
				"F1 Trees: Acorns = Oak",
			),
			are("without “Images/more.png”", "without its sound"),
		},
		"version 5": {
			siq(version5),
			are("1.1.1 Birds 100*: [image held] Who? = Owl", "1.1.2 Birds 200: It coos = Dove", "F1 Trees: Acorns = Oak"),
			are("for 300 in “Birds” asks nothing", "without them (1)"),
		},
	})
	wantSame(t, mustRead(t, siq(version5)).Board.Name, "Пакет")
	wantRefusals(t, fault.Invalid, map[string]string{"This pack is damaged": siq("<question>")})
	wantRefusals(t, fault.TooLarge, map[string]string{"200000 tags": siq(strings.Repeat("<a>", 300_000))})
}
