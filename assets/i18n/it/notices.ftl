notice-exported = Partita esportata in { $path }.
notice-backed-up = Backup salvato in { $path }.
notice-backed-up-without-games =
    { $games ->
        [one] Backup salvato in { $path }, senza { $games } partita passata illeggibile.
       *[other] Backup salvato in { $path }, senza { $games } partite passate illeggibili.
    }
notice-backed-up-without-files =
    { $games ->
        [0] Backup salvato in { $path }, senza ciò che è illeggibile: { $files }.
       *[other] Backup salvato in { $path }, senza ciò che è illeggibile: { $files } e { $games } delle partite passate.
    }
notice-restored = Ripristino completato. I dati di prima sono in { $file }, nella cartella dei dati.
notice-replaced = { $file } è stato modificato fuori da questa finestra. I tuoi record migliori restano, e una partita che ha perso il suo posto è nello storico.
notice-readable = { $file } è di nuovo leggibile. I tuoi record migliori restano, e una partita che ha perso il suo posto è nello storico.
notice-untouchable = Impossibile aprire { $file }: { $cause }. Il file resta com’è, e ciò che dovrebbe contenere non viene salvato.
notice-recovered = { $file } è danneggiato, quindi è stata aperta la sua ultima copia integra. Il file danneggiato è conservato come { $aside }.
notice-damaged = { $file } è danneggiato e non ha copie integre. Il file danneggiato è conservato come { $aside }.
notice-journal-damaged = { $file } è danneggiato, quindi mancano alcune delle ultime mosse. Il file danneggiato è conservato come { $aside }.
notice-journal-orphaned = { $file } appartiene a un salvataggio che non è qui, quindi le sue mosse mancano. È conservato come { $aside }.
notice-saving-fails = Impossibile salvare { $path }: { $cause }. Continua a giocare: il salvataggio riprenderà appena possibile.
notice-worker-failed = Un’operazione in background si è fermata per un difetto di twenty48. La tua partita è al sicuro e puoi continuare a giocare.

failed-list-history = Impossibile mostrare lo storico: { $cause }.
failed-open-game = Impossibile aprire la partita: { $cause }.
failed-delete-game = Impossibile eliminare la partita: { $cause }.
failed-import-file = Impossibile importare { $file }: { $cause }.
failed-export = Impossibile esportare in { $file }: { $cause }.
failed-back-up = Impossibile salvare il backup in { $file }: { $cause }.
failed-read-backup = Impossibile ripristinare da { $file }: { $cause }.
failed-restore-history = Impossibile ripristinare lo storico: { $cause }.
failed-solve = Impossibile risolvere la { $shape }: { $cause }. I consigli sono stime, e ogni volta si riprova a risolverla.
notice-no-sound-device = Nessun dispositivo audio trovato, quindi il gioco è muto.
dismiss = Chiudi
failed-paste = Impossibile leggere ciò che è stato incollato: { $cause }.
