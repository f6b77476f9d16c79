

coach-reviewing = Revisione della partita…

coach-setting = Coach in partita
coach-setting-text = Dopo una mossa che costa cara spiega perché e propone di annullarla. Le partite con il coach non contano per i record.
coach-question = Vuoi il coach in questa partita? Non conterà più per i record.
coach-question-undo = Hai visto la revisione. Se annulli una mossa, la partita non conterà più per i record.
coach-take-back =
    { $moves ->
        [one] Annulla { $moves } mossa
       *[other] Annulla { $moves } mosse
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
