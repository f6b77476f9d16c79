rule-heading = Règle { $number } · { $name }
rule-risked-losing = Restez en vie
rule-left-corner = Gardez le coin
rule-home-row = Bâtissez la ligne de base
rule-forced-out = Gardez un coup sûr
rule-feed-chain = Nourrissez la chaîne
rule-line-up = Préparez une fusion
statement-risked-losing = Sur une grille presque pleine, vérifiez qu’il restera un coup après la nouvelle tuile.
statement-left-corner = Gardez votre plus grande tuile dans un coin, où elle ne gêne pas.
statement-home-row = Rangez les tuiles de 16 ou plus sur le bord du coin, les plus grandes près du coin.
statement-forced-out = Avant de jouer, vérifiez qu’il restera un coup vers votre coin.
statement-feed-chain = Votre chaîne part du coin, en décroissant. Prévoyez deux coups et bâtissez à son petit bout.
statement-line-up = Si la chaîne ne peut pas encore grandir, préparez la plus grande fusion en trois coups.

heading-free = Un coup libre
heading-regain = D’abord, un coin
heading-exception = Une exception
statement-free = Formez à côté de chaque tuile sa jumelle, et la chaîne fusionnera vers le coin.
statement-grow = Si une autre tuile bloque votre coin, doublez-la jusqu’à la fusionner avec la plus grande.
statement-return = Mettez vite votre plus grande tuile dans un coin, avant que d’autres l’enferment.
statement-exception = Suivez les règles, sauf si vous voyez mieux quelques coups plus loin.

hint-plain = Jouez { $direction }
hint-only-move = Jouez { $direction } : c’est le seul coup
hint-alike = Jouez { $direction } ou { $other }
slides-list = { $first }, { $second }
slides-then = { $first }, puis { $second }

claim-that = Cela
claim-sliding = Jouer { $slides }
claim-makes = { $subject } forme un { $tile } { $place }.
claim-puts = { $subject } place le { $tile } { $place }.
claim-keeps = { $subject } garde le { $tile } { $place }.
claim-unsure = Une nouvelle tuile peut gêner.
claim-twin = Il pourra alors fusionner avec son jumeau.
place-corner = dans le coin
place-beside = à côté de votre { $neighbour }
place-marked = sur la case marquée

fact-ends = Après un coup { $played }, la nouvelle tuile peut finir la partie.
fact-blocks = Après un coup { $played }, une nouvelle tuile peut bloquer les coups { $first } et { $second }, et vous éloigner du coin.
fact-avoided = Jouer { $better } l’évite.
fact-rarer = Jouer { $better } le rend moins probable.
fact-leaves-corner = Jouer { $played } sort le { $tile } de son coin.
fact-leaves-place = Jouer { $played } sort le { $tile } de sa place.
fact-slower = Jouer { $played } n’y arrive pas aussi vite.

corner-lost = Votre { $tile } est hors de votre coin.
corner-none = Votre { $tile } n’est dans aucun coin.
corner-blocked = Votre { $tile } est hors du coin, et le { $blocker } le bloque.
corner-feed = Portez-le à { $blocker }, et les deux pourront fusionner.
corner-wait = Rien à y faire pour l’instant : fusionnez ailleurs pour faire de la place.
corner-stuck = Rien à y faire pour l’instant : patientez avec ce coup.
corner-move = Faites de ce coin le vôtre.
corner-moved = Votre { $tile } est maintenant dans un autre coin.
corner-given-up = Cela sort le { $tile } de son coin : ramenez-le au plus vite.
safe-row = Ici, jouer { $direction } est sans danger : le { $tile } ne peut pas bouger, car sa ligne est pleine.
safe-column = Ici, jouer { $direction } est sans danger : le { $tile } ne peut pas bouger, car sa colonne est pleine.

free-each = Chacun garde votre { $tile } dans son coin.
free-one = Les règles laissent le choix, et ce coup réussit le mieux.
next-twin = Ensuite, formez un autre { $tile } sur la case marquée.
next-grow = Ensuite, faites du { $small } de la case marquée un { $tile }.
exception-text = Les règles disent { $other }, mais ici cela réussit moins bien.
exception-room = Jouer { $direction } libère plus de cases : { $more } contre { $fewer }.
line-by-rules = Selon les règles : { $direction }
line-instead = Si { $direction }

plan-home = Votre coin : ligne { $row }, colonne { $column }
plan-locked = La ligne de base est pleine et ne glisse pas
plan-marked = Marquée pour { $tile } : ligne { $row }, colonne { $column }
