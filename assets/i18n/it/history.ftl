history-empty = Qui appare ogni partita che finisci o abbandoni. Puoi anche trascinare un file di replay sulla finestra.
history-no-match = Nessuna partita corrisponde ai filtri.
history-all = Tutte
history-kind = Tipo
history-import = Importa…
history-paste-tip = Importa un replay dagli appunti
history-date = Data
history-score = Punti
history-tile = Tessera
history-moves = Mosse
history-time = Tempo
history-accuracy = Precisione
history-sort = Ordina per: { $column }
history-game =
    { $points ->
        [one] { $shape }, { $points } punto, { $kind }, { $date }
       *[other] { $shape }, { $points } punti, { $kind }, { $date }
    }
history-open = Apri { $game }
history-delete = Elimina { $game }
history-unreadable =
    { $games ->
        [one] Impossibile leggere { $file }: { $cause }.
       *[other] Impossibile leggere { $games } partite, tra cui { $file }: { $cause }.
    }
graph-ends = Il grafico finisce a { $tile }, perché le probabilità delle tessere più grandi non sono note.
replay-milestone-untimed = { $tile } alla mossa { $moves }
kind-claimed = Importata, mia
history-folder = Cartella…
history-folder-tip = Importa tutte le partite di una cartella
claim-text = Le tue partite danno esercizi, un obiettivo e grafici.
claim-one = Questa partita è mia
claim-many = Queste partite sono mie
work-claim = Contrassegno le partite
failed-claim = Impossibile contrassegnare la partita: { $cause }.
notice-not-imported = File senza una partita leggibile: { $files }.
notice-no-games = In quella cartella non ci sono partite.
claim-progress = Revisioni: { $done } su { $all }
history-file = File…
history-order = Ordine
history-near = A un’unione da { $tile }
