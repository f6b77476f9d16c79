restore-title = Sicherung wiederherstellen?
restore = Wiederherstellen
values-title = Werte zeigen?
values-text = Diese Partie spielst du gerade. Mit Hilfe zählt sie nicht mehr für deine Rekorde.
reset-text = Sie gehen auf null zurück. Dein Verlauf bleibt.
reset = Zurücksetzen
delete-title = Diese Partie löschen?
delete = Löschen
export-title = Partie exportieren
replace-title = Diese Datei ersetzen?
replace = Ersetzen
export-needs-ron = Eine 2048Verse-Wiedergabe kann keine Partie aus einer vorgegebenen Stellung enthalten. Unser eigenes Format kann das.
export-verse = 2048Verse-Wiedergabe (.vrs)…
export-ron = twenty48-Partie (.ron)…
export-copy = In die Zwischenablage
export-copied = Die Partie ist in der Zwischenablage.
reset-title = Rekorde für { $shape } { $mode } zurücksetzen?
delete-text =
    { $points ->
        [one] { $shape }, { $points } Punkt. Deine Rekorde bleiben, wie sie sind.
       *[other] { $shape }, { $points } Punkte. Deine Rekorde bleiben, wie sie sind.
    }
replace-text = { $path } gibt es schon.
restore-text =
    { $games ->
        [one] Die Sicherung vom { $date } hat die Prüfung bestanden. Ihre Partien, Rekorde und Optionen ersetzen deine, und { $games } frühere Partie kommt zu deinem Verlauf hinzu.
       *[other] Die Sicherung vom { $date } hat die Prüfung bestanden. Ihre Partien, Rekorde und Optionen ersetzen deine, und { $games } frühere Partien kommen zu deinem Verlauf hinzu.
    }
import-title = Partie importieren
back-up-title = Sichern
path-text = Dieser Desktop hat keinen Dateidialog (mit zenity hätte er einen). Gib den Pfad der Datei ein.
path = Pfad
path-open = Öffnen
path-replace = Datei ersetzen
path-save = Speichern

work-back-up = Sicherung läuft…
work-check-backup = Sicherung wird geprüft…
work-restore = Wiederherstellung läuft…
work-open = Partie wird geöffnet…
work-export = Export läuft…
work-delete = Wird gelöscht…
closing-waits = Gleich fertig
closing-waits-text = Das Fenster schließt sich von selbst, sobald alles gespeichert ist.
closing-stay = Offen lassen
closing-cancel-work = Abbrechen und schließen
closing-unsaved = Deine letzten Züge sind nicht gespeichert
closing-unsaved-text = { $path } lässt sich nicht speichern: { $cause }. Du kannst woanders eine Sicherung ablegen und sie später in den Optionen wiederherstellen.
closing-elsewhere = Woanders speichern…
closing-unsaved-anyway = Verwerfen und schließen
