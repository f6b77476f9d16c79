tab-learn = Impara
learn-lessons = Lezioni
learn-endgames = Finali
learn-endgames-text = Per chi ha già fatto 2048 e vuole andare ben oltre.
learn-help = Regole e tasti
learn-back = Torna a Impara
learn-try-again = Riprova
learn-practise = Allenati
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
lesson-corner = Tieni l’angolo
lesson-corner-text = In un angolo, la tessera più grande non intralcia. Prima di scorrere, controlla che resti lì.
lesson-directions = Usa due direzioni
lesson-directions-text = Scorrendo { $first } e { $second } spingi verso il tuo angolo: le tessere grandi si raccolgono lì e le nuove arrivano lontano. Prova prima queste due, e scorri { $third } solo se c’è un motivo.
lesson-edge = Tieni pieno il bordo
lesson-edge-text = Se la riga della tessera più grande è piena e senza vicine uguali non si muove, e puoi scorrere liberamente a destra e a sinistra. Quando si apre un buco, riempilo per prima cosa.
lesson-chain = Costruisci una catena
lesson-chain-text = Allinea le tessere dalle grandi alle piccole, partendo dall’angolo e tornando indietro a fine riga come un serpente. Così un’unione in coda risale tutta la catena.
lesson-copies = Tieni vicine le coppie
lesson-copies-text = Due tessere uguali e lontane occupano due caselle e non possono unirsi. Scegli la mossa che le affianca.
lesson-merges = Non unire sempre
lesson-merges-text = Un’unione vale poco se lascia una tessera grande nel posto sbagliato. Guarda dove finiscono le tessere. Spesso l’unione può aspettare.
lesson-room = Proteggi le caselle vuote
lesson-room-text = Le caselle vuote sono il tuo spazio di manovra, e ogni nuova tessera ne occupa una. Quando sono poche, conta quante ne lascerebbe ogni mossa.
lesson-safe-slide = Allontanarsi senza rischi
lesson-safe-slide-text = La tessera più grande non si muove se la sua linea è piena e senza vicine uguali. Con la riga piena è sicuro scorrere { $third }, e con la colonna piena perfino { $fourth }.
lesson-recovery = Riprendi l’angolo
lesson-recovery-text = Se la tessera più grande esce dall’angolo, riportala subito lì prima che una nuova ne prenda il posto. Se è già successo, ricostruisci da un altro angolo.
lesson-larger-board = Inizia dalla 5×5
lesson-larger-board-text = La 5×5 ha la stessa meta e molto più spazio, quindi è l’ideale per la prima vittoria. Valgono le stesse abitudini.
lesson-play-larger-board = Gioca su 5×5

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
