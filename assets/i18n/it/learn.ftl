tab-learn = Impara
learn-lessons = Lezioni
learn-endgames = Finali
learn-endgames-text = Per chi ha già fatto 2048 e vuole andare ben oltre.
learn-help = Regole e tasti
learn-back = Torna a Impara
learn-try-again = Riprova
learn-progress = { $done } su { $total }
learn-lesson-done = Fatta

puzzles-due =
    { $puzzles ->
        [one] { $puzzles } esercizio da fare
       *[other] { $puzzles } esercizi da fare
    }
puzzles-source = Dalle tue partite.
puzzles-commonest = Dalle tue partite. Il più comune: «{ $habit }».
puzzles-start = Inizia
puzzles-none-text = Finisci una partita, e i suoi momenti chiave torneranno qui come esercizi.
puzzles-none-due = Nessun esercizio da fare
puzzles-next-due = Il prossimo torna il giorno { $date }.
puzzles-learnt =
    { $puzzles ->
        [one] Hai imparato { $puzzles } esercizio.
       *[other] Hai imparato { $puzzles } esercizi.
    }
puzzle-title = Esercizio
puzzle-text = Viene da una tua partita, forse a specchio o con la griglia ruotata. Trova una mossa migliore di quella di allora.
puzzle-round-done = Giusti al primo colpo: { $right } su { $total }.

quiz-question = In che direzione scorreresti?
quiz-thinking = Controllo della mossa…
quiz-right = Sì, scorri { $direction }.
quiz-wrong = C’è di meglio che scorrere { $direction }.
quiz-all-alike = Qui le mosse più o meno si equivalgono.
quiz-worse = Peggio: { $direction }
quiz-next = Avanti
quiz-finish = Fine

lesson-finished = La lezione è completata.

drill-formation = { $formation }: fai { $tile }
drill-in-play = In corso
drill-tally = Tentativi riusciti: { $successes } su { $tries } ({ $rate }).
drill-made = Hai fatto { $tile }!
drill-lost = Non restano mosse.
drill-best = Mossa { $number }: scorrere { $played } era la migliore.
drill-good = Mossa { $number }: scorrere { $played } era una buona mossa.
drill-hopeless = Mossa { $number }: nessuna direzione dava molte speranze.
drill-inaccuracy = Mossa { $number }: scorrere { $played } era un’imprecisione. Meglio { $better }.
drill-mistake = Mossa { $number }: scorrere { $played } era un errore. Meglio { $better }.
drill-blunder = Mossa { $number }: scorrere { $played } era un errore grave. Meglio { $better }.
drill-last-error = La tua ultima svista, alla mossa { $number }:
