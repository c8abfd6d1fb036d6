package sheet

import (
	"slices"
	"testing"
)

func TestTheCodePageIsGuessedFromAFewWords(t *testing.T) {
	for id, texts := range map[string][]string{
		"1252": {
			"Kategorie;Punkte;Frage;Antwort\nFlüsse;100;Er fließt durch Köln;Der Rhein",
			"Catégorie;Question;Réponse\nFleuves;Où se jette le Rhône ?;La Méditerranée",
			"Categoría;Pregunta\nRíos;¿Cuál es el más largo de España?",
			"Food,What is the custard under burnt sugar?,Crème brûlée\nNames,Kierkegaard’s first,Søren",
			"Cafés,It costs 5 €,Tea", "Rios;Qual é a capital do Maranhão?;São Luís", "Byer;Hva er størst?;Tromsø",
			"Italia;Qual è la città più grande?;Roma", "People,Who sang it?,Beyoncé", "Food,Dessert,Crème",
		},
		"1250": {
			"Kategorie;Body;Otázka;Odpověď\nŘeky;100;Protéká Prahou;Vltava", "Města;Kde se vaří pivo?;Plzeň",
			"Rzeki;Która płynie przez Kraków?;Wisła", "Folyók;Melyik az első?;Győr", "Category,Clue\nZvířata,Žluťoučký kůň",
		},
		"1254": {"Şehirler;Türkiye'nin başkenti hangisi?;Ağrı"},
		"1257": {"Upės;Kuri upė yra ilgiausia Lietuvoje?;Nemunas, Šešupė"},
		"1251": {"Тема;Вопрос;Ответ\nРеки;Течёт через Казань;Волга", "Category,Clue\nRivers,Какая река длиннее?"},
		"1253": {"Ποτάμια;Ποια είναι η πρωτεύουσα;Αθήνα"},
		"1255": {"נהרות,מה הנהר הארוך בעולם,הנילוס"},
		"1256": {"أنهار,ما هو أطول نهر في العالم,النيل"},
		"874":  {"แม่น้ำ,เมืองหลวงของไทยคืออะไร,กรุงเทพ"},
		"932":  {"地理,日本でいちばん高い山は何ですか？,富士山"},
		"936":  {"地理,中国的首都是哪个城市？,北京"},
		"950":  {"地理,世界上最高的山是什麼？,聖母峰"},
		"949":  {"지리,한국의 수도는 어디인가요?,서울"},
		"mac":  {"Flüsse;Er fließt durch Köln;Der Rhein", "Fleuves;Où se jette le Rhône ?;La Méditerranée"},
		"850":  {"Flüsse;Er fließt durch Köln und München;Der Rhein"},
	} {
		page := CodePages[slices.IndexFunc(CodePages, func(page CodePage) bool { return page.ID == id })]
		for _, want := range texts {
			saved, err := page.encoding.NewEncoder().Bytes([]byte(want))
			if err != nil {
				t.Fatal(want, err)
			}
			if got, guessed, _ := Decode(saved, ""); got != want {
				t.Errorf("%s was read as %v: %s", id, guessed.ID, got)
			}
		}
	}
}

func TestACodePageCanBeNamed(t *testing.T) {
	if got, page, _ := Decode([]byte("Cr\xE8me"), "1250"); got != "Crčme" || page.ID != "1250" {
		t.Errorf("got %s", got)
	}
}
