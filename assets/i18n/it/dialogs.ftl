restore-title = Ripristinare questo backup?
restore = Ripristina
values-title = Mostrare i valori?
values-text = È la partita che stai giocando. Con un aiuto, non conterà più per i record.
reset-text = Tornano a zero. Lo storico resta.
reset = Azzera
delete-title = Eliminare questa partita?
delete = Elimina
export-title = Esporta la partita
replace-title = Sostituire questo file?
replace = Sostituisci
export-needs-ron = Un replay di 2048Verse non può contenere una partita che inizia da una posizione impostata. Il nostro formato sì.
export-verse = Replay di 2048Verse (.vrs)…
export-ron = Partita di twenty48 (.ron)…
export-copy = Copia negli appunti
export-copied = La partita è negli appunti.
reset-title = Azzerare i record di { $shape } { $mode }?
delete-text =
    { $points ->
        [one] { $shape }, { $points } punto. I tuoi record restano come sono.
       *[other] { $shape }, { $points } punti. I tuoi record restano come sono.
    }
replace-text = { $path } esiste già.
restore-text =
    { $games ->
        [one] Il backup in data { $date } ha superato il controllo. Partite, record e opzioni sostituiranno i tuoi, e { $games } partita passata si aggiungerà allo storico.
       *[other] Il backup in data { $date } ha superato il controllo. Partite, record e opzioni sostituiranno i tuoi, e { $games } partite passate si aggiungeranno allo storico.
    }
import-title = Importa una partita
back-up-title = Backup
path-text = Questo desktop non ha una finestra per scegliere i file (zenity ne aggiunge una). Scrivi il percorso del file.
path = Percorso
path-open = Apri
path-replace = Sostituisci il file
path-save = Salva

work-back-up = Backup in corso…
work-check-backup = Controllo del backup…
work-restore = Ripristino…
work-open = Apertura della partita…
work-export = Esportazione…
work-delete = Eliminazione…
closing-waits = Ancora un momento
closing-waits-text = La finestra si chiuderà da sola appena sarà tutto salvato.
closing-stay = Non chiudere
closing-cancel-work = Interrompi e chiudi
closing-unsaved = Le ultime mosse non sono salvate
closing-unsaved-text = Impossibile salvare { $path }: { $cause }. Puoi fare un backup altrove e ripristinarlo più tardi dalle opzioni.
closing-elsewhere = Salva altrove…
closing-unsaved-anyway = Chiudi senza salvare
