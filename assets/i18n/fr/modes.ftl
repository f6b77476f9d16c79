count-undos =
    { $undos ->
        [one] { $undos } annulation
       *[other] { $undos } annulations
    }

calendar = Calendrier
month-before = Mois précédent
month-after = Mois suivant
daily-not-played = non joué
daily-is-practice = Seul le premier essai du jour compte
daily-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
daily-shared =
    twenty48 Défi du jour { $date }
    { $result }
copy-result = Copier le résultat
copy-result-of = Copier le résultat du { $date }
result-copied = Le résultat est dans le presse-papiers.

sprint-to = Sprint vers { $tile }
race-waits = Le chrono part à votre premier coup.
race-result = { $tile } en { $time }
moves-a-second = { $rate } coups/s
split-against-best = { $tile } en { $time } ({ $difference })
