

coach-reviewing = Deine Partie wird ausgewertet…

coach-setting = Live-Coach
coach-setting-text = Nach einem teuren Zug erklärt er den Fehler und bietet an, ihn zurückzunehmen. Partien mit Coach zählen nicht für deine Rekorde.
coach-question = Mit Coach weiterspielen? Die Partie zählt dann nicht mehr für deine Rekorde.
coach-question-undo = Du hast die Auswertung gesehen. Nimmst du einen Zug zurück, zählt die Partie nicht mehr für deine Rekorde.
coach-take-back =
    { $moves ->
        [one] { $moves } Zug zurück
       *[other] { $moves } Züge zurück
    }
heading-and-text = { $first }. { $second }
two-sentences = { $first } { $second }
