tab-learn = Cours
learn-lessons = Leçons
learn-endgames = Finales
learn-endgames-text = Pour qui a déjà fait 2048 et veut aller bien plus loin.
learn-help = Règles et touches
learn-back = Retour aux cours
learn-try-again = Réessayer
learn-practise = S’exercer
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
lesson-corner = Gardez le coin
lesson-corner-text = Dans un coin, votre plus grande tuile ne gêne pas. Avant de jouer, vérifiez qu’elle y restera.
lesson-directions = Utilisez deux directions
lesson-directions-text = Jouer { $first } et { $second } pousse vers votre coin : les grandes tuiles s’y rassemblent et les nouvelles arrivent loin de lui. Essayez d’abord ces deux-là, et ne jouez { $third } que pour une bonne raison.
lesson-edge = Gardez le bord plein
lesson-edge-text = Pleine et sans voisines égales, la ligne de votre plus grande tuile ne bouge pas : vous pouvez jouer librement à gauche et à droite. Si un trou s’y ouvre, comblez-le d’abord.
lesson-chain = Formez une chaîne
lesson-chain-text = Alignez vos tuiles de la plus grande à la plus petite depuis le coin, avec un demi-tour en bout de ligne, comme un serpent. Une fusion à la queue remonte alors toute la chaîne.
lesson-copies = Groupez les tuiles égales
lesson-copies-text = Deux tuiles égales éloignées prennent deux cases et ne peuvent pas fusionner. Choisissez le coup qui les met côte à côte.
lesson-merges = Ne fusionnez pas tout
lesson-merges-text = Une fusion vaut peu si elle laisse une grande tuile au mauvais endroit. Regardez où arrivent les tuiles. La fusion peut souvent attendre.
lesson-room = Préservez les cases vides
lesson-room-text = Les cases vides sont votre marge de manœuvre, et chaque nouvelle tuile en prend une. Quand il en reste peu, comptez combien chaque coup en laisserait.
lesson-safe-slide = S’éloigner sans danger
lesson-safe-slide-text = Votre plus grande tuile ne bouge pas si sa rangée est pleine et sans voisines égales. Si sa ligne est pleine, jouer { $third } est sans danger ; si c’est sa colonne, même jouer { $fourth }.
lesson-recovery = Reprenez le coin
lesson-recovery-text = Si votre plus grande tuile est délogée, ramenez-la aussitôt, avant qu’une nouvelle ne prenne sa place. S’il est trop tard, reconstruisez depuis un autre coin.
lesson-larger-board = Commencez en 5×5
lesson-larger-board-text = Le 5×5 a le même but et bien plus de place : c’est l’idéal pour une première victoire. Les mêmes habitudes y fonctionnent.
lesson-play-larger-board = Jouer en 5×5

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
