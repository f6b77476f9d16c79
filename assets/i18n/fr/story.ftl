story-corner-lost =
    { $moves ->
        [0] Ici, le coin a été perdu pour de bon
        [one] { $moves } coup plus tard, le coin a été perdu pour de bon
       *[other] { $moves } coups plus tard, le coin a été perdu pour de bon
    }
story-no-corner = Vos grandes tuiles n’ont jamais eu de coin
story-slip = Un coup coûteux
good-move-title = Bien joué
story-ask = Vous avez joué { $played }. Un autre coup suit mieux la règle « { $rule } ». Lequel ?
story-ask-chance = Vous avez joué { $played }. Un autre coup avait plus de chances. Lequel ?
story-ask-good = Jouer { $tempting } rapporte plus tout de suite, mais vous avez trouvé un meilleur coup. Lequel ?
story-show-answer = Voir la réponse
story-as-good = Oui, jouer { $direction } est aussi bon.
story-not = Pas { $direction }.
story-chance = Jouer { $better } laisse plus de chances que jouer { $played }.
story-left = Vous avez joué { $played }, et votre plus grande tuile n’a plus jamais été dans un coin.
story-forced = Ici, aucun coup ne l’y aurait laissée.
story-never = À partir du 16, votre plus grande tuile n’a jamais été dans un coin.
story-next-game = Pour votre prochaine partie : { $rule }.
story-in-corner = Dans un coin
story-out-of-corner = Dehors
gist-held = Coin tenu { $held } coups sur { $moves }
gist-lost = Le coin a été perdu au coup { $number }
rule-see = Voir la règle
rule-previous = Règle précédente
rule-next = Règle suivante
focus-followed = Vous avez suivi « { $rule } » { $followed } fois sur { $moves }.
