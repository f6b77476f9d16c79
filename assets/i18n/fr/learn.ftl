tab-learn = Cours
learn-lessons = Leçons
learn-endgames = Finales
learn-endgames-text = Pour qui a déjà fait 2048 et veut aller bien plus loin.
learn-help = Règles et touches
learn-back = Retour aux cours
learn-try-again = Réessayer
learn-progress = { $done } sur { $total }
learn-lesson-done = Finie

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } exercice à faire
       *[other] { $puzzles } exercices à faire
    }
puzzles-source = Tirés de vos parties.
puzzles-commonest = Tirés de vos parties. Le plus fréquent : « { $habit } ».
puzzles-start = Commencer
puzzles-none-text = Terminez une partie, et ses moments clés reviendront ici sous forme d’exercices.
puzzles-none-due = Aucun exercice à faire
puzzles-next-due = Le prochain revient le { $date }.
puzzles-learnt =
    { $puzzles ->
        [one] Vous maîtrisez { $puzzles } exercice.
       *[other] Vous maîtrisez { $puzzles } exercices.
    }
puzzle-title = Exercice
puzzle-text = Cette position vient d’une de vos parties, peut-être inversée ou pivotée. Trouvez mieux que le coup joué alors.
puzzle-round-done = Réussite au premier essai : { $right } sur { $total }.

quiz-question = Dans quel sens jouer ?
quiz-thinking = Vérification de votre coup…
quiz-right = Oui, jouez { $direction }.
quiz-wrong = Il y a mieux que de jouer { $direction }.
quiz-all-alike = Ici, tous les coups se valent à peu près.
quiz-worse = Pire : { $direction }
quiz-next = Suivant
quiz-finish = Terminer

lesson-finished = La leçon est terminée.

drill-formation = { $formation }: faites { $tile }
drill-in-play = En cours
drill-tally = Essais réussis : { $successes } sur { $tries } ({ $rate }).
drill-made = Vous avez formé le { $tile } !
drill-lost = Plus aucun coup.
drill-best = Coup { $number } : jouer { $played } était le meilleur coup.
drill-good = Coup { $number } : jouer { $played } était un bon coup.
drill-hopeless = Coup { $number } : aucun coup n’avait de vraies chances.
drill-inaccuracy = Coup { $number } : jouer { $played } était une imprécision. Mieux valait jouer { $better }.
drill-mistake = Coup { $number } : jouer { $played } était une erreur. Mieux valait jouer { $better }.
drill-blunder = Coup { $number } : jouer { $played } était une gaffe. Mieux valait jouer { $better }.
drill-last-error = Votre dernier faux pas, au coup { $number } :
