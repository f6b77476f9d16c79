cause-not-found = die Datei oder der Ordner existiert nicht
cause-not-allowed = dir fehlt die Berechtigung
cause-disk-full = der Datenträger ist voll
cause-read-only = der Datenträger ist schreibgeschützt
cause-is-folder = es ist ein Ordner
cause-file-in-the-way = wo ein Ordner sein sollte, liegt eine Datei
cause-no-memory = der Arbeitsspeicher reicht nicht
cause-system = das System meldet „{ $detail }“

cause-damaged = der Inhalt ist beschädigt oder unvollständig
cause-other-version = der Inhalt hat Formatversion { $version }, die dieses twenty48 nicht liest
cause-newer = der Inhalt stammt von einem neueren twenty48 (Formatversion { $version })
cause-too-large = der Inhalt ist größer als die erlaubten { $mib } MiB
cause-too-deep = der Inhalt ist tiefer verschachtelt als die erlaubten { $levels } Ebenen
cause-foreign = es ist keine Datei vom Typ { $expected }
cause-other-format = es ist eine Datei vom Typ { $found }, nicht { $expected }
cause-line-damaged = Zeile { $line } ist beschädigt
cause-missing-field = das Feld { $field } fehlt
cause-cut-short = der Inhalt ist unvollständig
cause-inconsistent = die Züge führen nicht zur angegebenen Punktzahl und Stellung
cause-misplaced = eine Partie steht am Platz eines anderen Bretts oder Modus
cause-own-file = diese Datei gehört zum Datenordner selbst
cause-in-use = ein anderes Fenster verwendet die gespeicherten Partien
cause-cancelled = der Vorgang wurde abgebrochen
cause-crashed = twenty48 hat einen Programmfehler
cause-extension = der Name muss auf .ron oder .vrs enden, damit das Format feststeht
cause-starts-from-position = eine 2048Verse-Wiedergabe kann keine Partie aus einer vorgegebenen Stellung enthalten; nimm eine .ron-Datei

cause-start-unreadable = der Anfang ist unlesbar
cause-move-unreadable = Zug { $number } ist unlesbar: { $text }
cause-move-blocked = Zug { $number } ist ungültig: nichts lässt sich { $direction } schieben
cause-move-odd-tile = in Zug { $number } ist die neue Kachel weder eine 2 noch eine 4
cause-move-off-board = in Zug { $number } liegt die neue Kachel außerhalb des Bretts
cause-move-on-tile = in Zug { $number } liegt die neue Kachel auf einem besetzten Feld

cause-empty = der Inhalt ist leer
cause-neither = es ist weder eine Partie noch eine Stellung: { $cause }
cause-is-position = es ist eine Stellung, keine Partie
cause-is-game = es ist eine Partie
cause-too-long = der Inhalt ist viel zu lang für ein Brett
cause-no-board = twenty48 erkennt darin weder Brett noch Partie noch Protokoll; es liest Reihen von Kacheln, Bildschirmfotos, Wiedergaben und Protokolle mit einem Brett je Zug
cause-not-exponent = { $text } ist kein Exponent aus 0-9 oder a-z
cause-not-tile = { $text } ist keine Kachel: Kacheln sind 2, 4, 8 und so weiter, und 0 ist ein leeres Feld
cause-two-empties = es enthält { $mark } und 0, also könnte 0 die kleinste Kachel sein; schreibe alle leeren Felder gleich
cause-unmarked = die Zeichnung zeigt nicht, welche Felder leer sind; schreibe für jedes eine 0
cause-one-row = es ist nur eine Reihe; gib alle Reihen an, durch Schrägstriche getrennt, etwa „2 4 8/0 2 0/0 0 0“
cause-ragged =
    { $found ->
        [one] Reihe { $row } hat { $found } Feld, aber Reihe 1 hat { $expected }
       *[other] Reihe { $row } hat { $found } Felder, aber Reihe 1 hat { $expected }
    }
cause-square-count =
    { $squares ->
        [one] es ist { $squares } Feld, aber es gibt nur die Bretter { $boards }
       *[other] es sind { $squares } Felder, aber es gibt nur die Bretter { $boards }
    }
cause-other-shape = das Brett ist { $rows }×{ $columns }, aber es gibt nur die Bretter { $boards }
cause-several-positions = es sind { $count } Stellungen; gib sie einzeln an
cause-ambiguous = zwei Bretter sind möglich, { $first } oder { $second }; gib an, welches du meinst
cause-damaged-save = es ist ein beschädigter Spielstand eines anderen 2048-Spiels
cause-tiles-too-large = die Kacheln sind zu groß

cause-andstatus = es ist eine Partie aus dem 2048 von andstatus, die sich nicht lesen lässt; gib stattdessen ihr Brett als Stellung an
cause-tablebase-analysis = es ist eine .rpl-Analyse aus 2048EndgameTablebase, die sich nicht lesen lässt; öffne die Wiedergabe, aus der sie erstellt wurde
cause-tablebase-damaged = es ist eine beschädigte oder unvollständige Wiedergabe aus 2048EndgameTablebase
cause-tablebase-version = es ist eine Wiedergabe aus 2048EndgameTablebase in einer Version, die sich nicht lesen lässt
cause-tablebase-mismatch = es ist eine Wiedergabe aus 2048EndgameTablebase, in der Zug { $number } nicht zur Stellung davor passt
cause-link = es ist ein Link, und abgerufen wird nichts; nur ein Link auf 2048verse.com/p/ enthält seine Stellung, lade also die Wiedergabe herunter
cause-json = es ist JSON, aber darin wurde keine Stellung gefunden
cause-bad-json = es ist beschädigtes JSON: { $detail }
cause-binary = es ist kein Text; Partien sind .ron-, .vrs-, .hpr- und 2048next-Wiedergaben
cause-no-header = der Dateikopf ist beschädigt: eine Wiedergabe beginnt etwa mit „4x4-1_“ oder „replay_“
cause-fibonacci = es ist eine Partie mit Fibonacci-Kacheln, und nur normales 2048 lässt sich abspielen
cause-several-replays = es sind { $count } Wiedergaben; gib sie einzeln an
cause-next-version = es ist eine 2048next-Wiedergabe in einer anderen Version als 1, die sich nicht lesen lässt; exportiere die Partie noch einmal
cause-next-damaged = es ist eine beschädigte oder unvollständige 2048next-Wiedergabe; kopiere sie noch einmal ganz
cause-next-variant = es ist eine 2048next-Partie der Variante { $name }, und nur normales 2048 lässt sich abspielen
cause-next-diagonal = es ist eine 2048next-Partie mit diagonalen Zügen, und nur normales 2048 lässt sich abspielen
cause-next-edited = es ist eine 2048next-Partie, deren Brett nach Zug { $number } verändert wurde; sie lässt sich nicht abspielen
cause-picture-too-large = es ist ein Bild von { $width } mal { $height } Pixeln, die Grenze liegt bei { $millions } Millionen; schneide das Brett aus
cause-picture-damaged = es ist ein beschädigtes Bild: { $detail }
cause-picture-no-board = es ist ein Bild, aber darin wurde kein 2048-Brett gefunden
