

coach-reviewing = Examen de votre partie…

coach-setting = Coach en direct
coach-setting-text = Après un coup coûteux, il explique pourquoi et propose de l’annuler. Les parties coachées ne comptent pas pour vos records.
coach-question = Activer le coach dans cette partie ? Elle ne comptera plus pour vos records.
coach-question-undo = Vous avez vu le bilan. Si vous annulez un coup, cette partie ne comptera plus pour vos records.
coach-take-back =
    { $moves ->
        [one] Annuler { $moves } coup
       *[other] Annuler { $moves } coups
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
