progress-accuracy = Genauigkeit pro Partie
progress-accuracy-spoken =
    { $games ->
        [one] Genauigkeit von { $games } Partie: { $mean }.
       *[other] Genauigkeit von { $games } Partien. Zuletzt im Schnitt { $mean }.
    }
progress-habits = Regeln, die du am häufigsten brichst
progress-habits-text = Jede Linie zeigt, wie oft es vorkam, von deiner ersten ausgewerteten Partie bis heute. Tiefer ist besser.
progress-lately = Zuletzt: { $often }
progress-at-first = Anfangs: { $often }
progress-one-in = 1 Zug von { $moves }
progress-never = nie
plot-few = Bisher: { $values }. Ab der dritten Partie gibt es ein Diagramm.
