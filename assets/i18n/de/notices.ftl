notice-exported = Nach { $path } exportiert.
notice-backed-up = In { $path } gesichert.
notice-backed-up-without-games =
    { $games ->
        [one] In { $path } gesichert, ohne { $games } frühere Partie, die nicht lesbar ist.
       *[other] In { $path } gesichert, ohne { $games } frühere Partien, die nicht lesbar sind.
    }
notice-backed-up-without-files =
    { $games ->
        [0] In { $path } gesichert, ohne das, was nicht lesbar ist: { $files }.
       *[other] In { $path } gesichert, ohne das, was nicht lesbar ist: { $files } sowie { $games } der früheren Partien.
    }
notice-restored = Wiederhergestellt. Der vorige Stand liegt in { $file } im Datenordner.
notice-replaced = { $file } wurde außerhalb dieses Fensters geändert. Deine besten Rekorde bleiben erhalten, und eine verdrängte Partie steht im Verlauf.
notice-readable = { $file } lässt sich wieder lesen. Deine besten Rekorde bleiben erhalten, und eine verdrängte Partie steht im Verlauf.
notice-untouchable = { $file } lässt sich nicht öffnen: { $cause }. Die Datei bleibt, wie sie ist, und was hineingehört, wird nicht gespeichert.
notice-recovered = { $file } ist beschädigt, daher wurde die letzte intakte Kopie geöffnet. Die beschädigte Datei bleibt als { $aside } erhalten.
notice-damaged = { $file } ist beschädigt, und es gibt keine intakte Kopie. Die beschädigte Datei bleibt als { $aside } erhalten.
notice-journal-damaged = { $file } ist beschädigt, daher fehlen einige der letzten Züge. Die beschädigte Datei bleibt als { $aside } erhalten.
notice-journal-orphaned = { $file } gehört zu einem Spielstand, der nicht hier ist, daher fehlen die Züge daraus. Die Datei bleibt als { $aside } erhalten.
notice-saving-fails = { $path } lässt sich nicht speichern: { $cause }. Spiel weiter; sobald es geht, wird wieder gespeichert.
notice-worker-failed = Ein Vorgang im Hintergrund wurde wegen eines Fehlers in twenty48 beendet. Deine Partie ist sicher, und du kannst weiterspielen.

failed-list-history = Der Verlauf lässt sich nicht anzeigen: { $cause }.
failed-open-game = Die Partie lässt sich nicht öffnen: { $cause }.
failed-delete-game = Die Partie lässt sich nicht löschen: { $cause }.
failed-import-file = { $file } lässt sich nicht importieren: { $cause }.
failed-export = Export nach { $file } nicht möglich: { $cause }.
failed-back-up = Sichern in { $file } nicht möglich: { $cause }.
failed-read-backup = Wiederherstellen aus { $file } nicht möglich: { $cause }.
failed-restore-history = Der Verlauf lässt sich nicht wiederherstellen: { $cause }.
failed-solve = { $shape } konnte nicht gelöst werden: { $cause }. Die Tipps sind geschätzt, und das Lösen wird jedes Mal neu versucht.
notice-no-sound-device = Kein Audiogerät gefunden, daher bleibt das Spiel stumm.
dismiss = Schließen
failed-paste = Das Eingefügte lässt sich nicht lesen: { $cause }.
