history-empty = Jede Partie, die du beendest oder aufgibst, erscheint hier. Du kannst auch eine Wiedergabedatei ins Fenster ziehen.
history-no-match = Keine Partie passt zu diesen Filtern.
history-all = Alle
history-kind = Art
history-import = Import…
history-paste-tip = Wiedergabe aus der Zwischenablage importieren
history-date = Datum
history-score = Punkte
history-tile = Kachel
history-moves = Züge
history-time = Zeit
history-accuracy = Genauigkeit
history-sort = Sortieren nach: { $column }
history-game =
    { $points ->
        [one] { $shape }, { $points } Punkt, { $kind }, { $date }
       *[other] { $shape }, { $points } Punkte, { $kind }, { $date }
    }
history-open = Öffnen: { $game }
history-delete = Löschen: { $game }
history-unreadable =
    { $games ->
        [one] { $file } ist nicht lesbar: { $cause }.
       *[other] { $games } Partien sind nicht lesbar, etwa { $file }: { $cause }.
    }
graph-ends = Das Diagramm endet bei { $tile }, weil für größere Kacheln keine Chancen bekannt sind.
replay-milestone-untimed = { $tile } in Zug { $moves }
kind-claimed = Importiert, eigene
history-folder = Ordner…
history-folder-tip = Alle Partien eines Ordners importieren
claim-text = Eigene Partien liefern Aufgaben, einen Fokus und Diagramme.
claim-one = Das ist meine Partie
claim-many = Das sind meine Partien
work-claim = Partien werden markiert
failed-claim = Die Partie lässt sich nicht markieren: { $cause }.
notice-not-imported = Dateien ohne lesbare Partie: { $files }.
notice-no-games = In diesem Ordner ist keine Partie.
claim-progress = Ausgewertet: { $done } von { $all }
history-file = Datei…
history-order = Reihenfolge
history-near = Knapp an { $tile } vorbei
