notice-exported = Exporté vers { $path }.
notice-backed-up = Sauvegardé dans { $path }.
notice-backed-up-without-games =
    { $games ->
        [one] Sauvegardé dans { $path }, sauf { $games } ancienne partie illisible.
       *[other] Sauvegardé dans { $path }, sauf { $games } anciennes parties illisibles.
    }
notice-backed-up-without-files =
    { $games ->
        [0] Sauvegardé dans { $path }, sauf ce qui est illisible : { $files }.
       *[other] Sauvegardé dans { $path }, sauf ce qui est illisible : { $files }, et { $games } des anciennes parties.
    }
notice-restored = Sauvegarde restaurée. Les données précédentes sont dans { $file }, dans le dossier de données.
notice-replaced = { $file } a été modifié hors de cette fenêtre. Vos meilleurs records sont conservés, et toute partie qui a perdu sa place est dans l’historique.
notice-readable = { $file } est de nouveau lisible. Vos meilleurs records sont conservés, et toute partie qui a perdu sa place est dans l’historique.
notice-untouchable = Impossible d’ouvrir { $file } : { $cause }. Il reste tel quel, et ce qu’il devrait contenir n’est pas enregistré.
notice-recovered = { $file } est endommagé : sa dernière copie valide a été ouverte. Le fichier endommagé est conservé sous le nom { $aside }.
notice-damaged = { $file } est endommagé et n’a pas de copie valide. Le fichier endommagé est conservé sous le nom { $aside }.
notice-journal-damaged = { $file } est endommagé : il manque quelques-uns des derniers coups. Le fichier endommagé est conservé sous le nom { $aside }.
notice-journal-orphaned = { $file } dépend d’une sauvegarde qui n’est pas ici : ses coups manquent. Il est conservé sous le nom { $aside }.
notice-saving-fails = Impossible d’enregistrer { $path } : { $cause }. Continuez à jouer ; l’enregistrement reprendra dès que possible.
notice-worker-failed = Une tâche de fond s’est arrêtée à cause d’un bug de twenty48. Votre partie est intacte, et vous pouvez continuer à jouer.

failed-list-history = Impossible d’afficher l’historique : { $cause }.
failed-open-game = Impossible d’ouvrir cette partie : { $cause }.
failed-delete-game = Impossible de supprimer cette partie : { $cause }.
failed-import-file = Impossible d’importer { $file } : { $cause }.
failed-export = Impossible d’exporter vers { $file } : { $cause }.
failed-back-up = Impossible de sauvegarder dans { $file } : { $cause }.
failed-read-backup = Impossible de restaurer depuis { $file } : { $cause }.
failed-restore-history = Impossible de restaurer l’historique : { $cause }.
failed-solve = Impossible de résoudre le { $shape } : { $cause }. Les conseils sont des estimations, et la résolution sera retentée à chaque fois.
notice-no-sound-device = Aucun périphérique audio trouvé : le jeu est muet.
dismiss = Fermer
failed-paste = Impossible de lire ce qui a été collé : { $cause }.
