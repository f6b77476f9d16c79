story-corner-lost =
    { $moves ->
        [0] Hier ging die Ecke endgültig verloren
        [one] { $moves } Zug später ging die Ecke endgültig verloren
       *[other] { $moves } Züge später ging die Ecke endgültig verloren
    }
story-no-corner = Deine großen Kacheln hatten nie eine Ecke
story-slip = Ein teurer Zug
good-move-title = Gut gespielt
story-ask = Du hast { $played } geschoben. Ein anderer Zug folgt der Regel „{ $rule }“ besser. Welcher?
story-ask-chance = Du hast { $played } geschoben. Ein anderer Zug hatte eine bessere Chance. Welcher?
story-ask-good = Der Zug { $tempting } bringt sofort mehr Punkte, aber du hast einen besseren gefunden. Welchen?
story-show-answer = Antwort zeigen
story-as-good = Ja, der Zug { $direction } ist genauso gut.
story-not = Nicht { $direction }.
story-chance = Der Zug { $better } lässt eine bessere Chance als der Zug { $played }.
story-left = Du hast { $played } geschoben, und deine größte Kachel lag nie wieder in einer Ecke.
story-forced = Hier hätte kein Zug sie in einer Ecke gelassen.
story-never = Ab der 16 lag deine größte Kachel nie in einer Ecke.
story-next-game = Für deine nächste Partie: { $rule }.
story-in-corner = In der Ecke
story-out-of-corner = Draußen
gist-held = Ecke in { $held } von { $moves } Zügen gehalten
gist-lost = Die Ecke ging in Zug { $number } verloren
rule-see = Zur Regel
rule-previous = Vorige Regel
rule-next = Nächste Regel
focus-followed = Du hast „{ $rule }“ in { $followed } von { $moves } Fällen befolgt.
