restore-title = Restaurer cette sauvegarde ?
restore = Restaurer
values-title = Afficher les valeurs ?
values-text = C’est votre partie en cours. Avec de l’aide, elle ne comptera plus pour vos records.
reset-text = Ils repartent de zéro. Votre historique est conservé.
reset = Effacer
delete-title = Supprimer cette partie ?
delete = Supprimer
export-title = Exporter la partie
replace-title = Remplacer ce fichier ?
replace = Remplacer
export-needs-ron = Un replay 2048Verse ne peut pas contenir une partie qui part d’une position préparée. Notre format le peut.
export-verse = Replay 2048Verse (.vrs)…
export-ron = Partie twenty48 (.ron)…
export-copy = Copier dans le presse-papiers
export-copied = La partie est dans le presse-papiers.
reset-title = Effacer les records de { $shape } { $mode } ?
delete-text = { $shape }, score : { $points }. Vos records ne changent pas.
replace-text = { $path } existe déjà.
restore-text =
    { $games ->
        [one] La sauvegarde du { $date } est valide. Ses parties, records et options remplaceront les vôtres, et { $games } ancienne partie s’ajoutera à votre historique.
       *[other] La sauvegarde du { $date } est valide. Ses parties, records et options remplaceront les vôtres, et { $games } anciennes parties s’ajouteront à votre historique.
    }
import-title = Importer une partie
back-up-title = Sauvegarder
path-text = Ce bureau n’a pas de sélecteur de fichiers (zenity en fournirait un). Saisissez le chemin du fichier.
path = Chemin
path-open = Ouvrir
path-replace = Le remplacer
path-save = Enregistrer

work-back-up = Sauvegarde…
work-check-backup = Vérification de la sauvegarde…
work-restore = Restauration…
work-open = Ouverture de la partie…
work-export = Exportation…
work-delete = Suppression…
closing-waits = Une tâche se termine
closing-waits-text = La fenêtre se fermera toute seule dès que tout sera enregistré.
closing-stay = Ne pas fermer
closing-cancel-work = Interrompre et fermer
closing-unsaved = Vos derniers coups ne sont pas enregistrés
closing-unsaved-text = Impossible d’enregistrer { $path } : { $cause }. Vous pouvez faire une sauvegarde ailleurs, et la restaurer plus tard dans les options.
closing-elsewhere = Enregistrer ailleurs…
closing-unsaved-anyway = Fermer et les perdre
