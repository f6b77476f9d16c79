history-empty = Chaque partie terminée ou abandonnée apparaît ici. Vous pouvez aussi déposer un fichier de replay sur la fenêtre.
history-no-match = Aucune partie ne correspond à ces filtres.
history-all = Tout
history-kind = Type
history-import = Importer…
history-paste-tip = Importer un replay depuis le presse-papiers
history-date = Date
history-score = Score
history-tile = Tuile
history-moves = Coups
history-time = Temps
history-accuracy = Précision
history-sort = Trier par : { $column }
history-game = { $shape }, score { $points }, { $kind }, { $date }
history-open = Ouvrir { $game }
history-delete = Supprimer { $game }
history-unreadable =
    { $games ->
        [one] Impossible de lire { $file } : { $cause }.
       *[other] Impossible de lire { $games } parties, dont { $file } : { $cause }.
    }
graph-ends = Le graphique s’arrête à { $tile }, car les chances des tuiles plus grandes ne sont pas connues.
replay-milestone-untimed = { $tile } au coup { $moves }
kind-claimed = Importée, à moi
history-folder = Dossier…
history-folder-tip = Importer toutes les parties d’un dossier
claim-text = Vos parties donnent exercices, objectif et graphiques.
claim-one = C’est ma partie
claim-many = Ce sont mes parties
work-claim = Marquage des parties
failed-claim = Impossible de marquer cette partie : { $cause }.
notice-not-imported = Fichiers sans partie lisible : { $files }.
notice-no-games = Ce dossier ne contient aucune partie.
claim-progress = Bilans : { $done } sur { $all }
history-file = Fichier…
history-order = Ordre
history-near = À une fusion de { $tile }
