path-goal = Mach { $tile } zu deiner üblichen Kachel
path-made =
    { $made ->
        [0] Zuletzt nicht erreicht
       *[other] { $made } deiner letzten { $games } Partien
    }
path-start = Hier zählen deine 4×4-Partien
path-today = Heute
path-yesterday = Gestern
path-play = Spielen
path-result = Ergebnis
path-lesson = Eine kurze Lektion in fünf Stellungen.
puzzles-waiting = Aufgaben sind fällig
focus-none = Finde deinen Fokus
focus-none-text = Spiel eine 4×4-Partie zu Ende, und du bekommst eine Regel zum Üben.
focus-reminder = Fokus: { $focus }
focus-next = Dein nächster Fokus:
focus-kept = Fokus gehalten.
focus-closer = Näher an deinem Fokus.
focus-missed = Fokus noch nicht gehalten.
challenges = Rätsel
challenge-number = Rätsel { $number }
challenge-same-tiles = jedes Mal dieselben Kacheln
challenge-make = Bau die { $tile }
challenge-make-text = Verschmilz Kacheln bis zur { $tile }.
challenge-corner = Ecke zurück
challenge-corner-text = Bring die { $tile } in die markierte Ecke.
challenge-dig-out = Befrei die { $tile }
challenge-dig-out-text = Verschmilz die markierte { $tile }.
challenge-room = Schaff Platz
challenge-room-text = Schaff { $squares } freie Felder.
challenge-stars = Sterne: { $stars } von 3
challenge-within = in { $moves } Zügen
challenge-solved = Gelöst! Es geht auch in { $moves } Zügen.
challenge-perfect = Gelöst! Kürzer geht es nicht.
challenge-out-of-moves = Keine Züge mehr
challenge-no-way = Kein kurzer Weg von hier. Versuch es neu.
ending-see-how = Ansehen
ending-retry = Ab dort neu
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-at = { $medal } ab { $tile }
daily-squares = Dein letztes Brett kommt mit, als bunte Quadrate.
