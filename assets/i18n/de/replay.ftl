replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-pause-spoken = Wiedergabe anhalten
replay-play-spoken = Wiedergabe starten
replay-pause = Pause
replay-play = Abspielen
replay-move = Zug
replay-start = Anfang
replay-from-here = Ab hier spielen
replay-analyse = Analyse
replay-analyse-spoken = Diese Stellung analysieren
replay-export = Export…
replay-end = Ende
replay-place =
    { $moves ->
        [one] Zug { $made } von { $moves }
       *[other] Nach { $made } von { $moves } Zügen
    }
replay-milestone = { $tile } in Zug { $moves }, nach { $time }

review-clean = Kein Fehler fällt auf
review-progress = Auswertung: Zug { $judged } von { $moves }
review-rest = Ganze Partie auswerten
review-not-allowed = Du spielst diese Partie noch, und sie erlaubt keine Hilfe. Sie lässt sich auswerten, sobald sie beendet ist.
graph-chance-onward = Chance auf { $tile }, dann auf die jeweils nächste
graph-no-tile = Keine größere Kachel als Ziel

review-move = Zug { $number }
review-moment-spoken = Schlüsselmoment { $number }: { $title }. { $place }
review-back = Zur Auswertung

retry-next = Nächster Moment
retry-done = Fertig

review-at-end = Hier endet die Partie. Geh zurück oder wähle einen Zug im Diagramm.
review-not-yet = Dieser Zug wurde nicht ausgewertet.
review-played = gespielt
review-costliest = Teuerste Züge
review-no-errors = Keine: Kein Zug kostete genug, um als Fehler zu gelten.
