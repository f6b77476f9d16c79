cause-not-found = ce fichier ou dossier n’existe pas
cause-not-allowed = vous n’avez pas l’autorisation
cause-disk-full = le disque est plein
cause-read-only = le disque est en lecture seule
cause-is-folder = c’est un dossier
cause-file-in-the-way = un fichier se trouve à la place d’un dossier
cause-no-memory = la mémoire est insuffisante
cause-system = le système indique « { $detail } »

cause-damaged = il est endommagé ou incomplet
cause-other-version = son format est en version { $version }, que ce twenty48 ne lit pas
cause-newer = il a été écrit par un twenty48 plus récent (format en version { $version })
cause-too-large = il dépasse la limite de { $mib } Mio
cause-too-deep = il dépasse la limite de { $levels } niveaux d’imbrication
cause-foreign = ce n’est pas un fichier { $expected }
cause-other-format = c’est un fichier { $found }, pas un fichier { $expected }
cause-line-damaged = la ligne { $line } est endommagée
cause-missing-field = il manque le champ { $field }
cause-cut-short = il est incomplet
cause-inconsistent = ses coups ne mènent pas au score et à la position qu’il indique
cause-misplaced = il contient une partie à la place de celle d’une autre grille ou d’un autre mode
cause-own-file = c’est l’un des fichiers propres au dossier de données
cause-in-use = une autre fenêtre utilise les parties enregistrées
cause-cancelled = l’opération a été annulée
cause-crashed = twenty48 a un bug
cause-extension = son nom doit finir par .ron ou .vrs, pour indiquer le format
cause-starts-from-position = un replay 2048Verse ne peut pas contenir une partie qui part d’une position préparée ; utilisez un fichier .ron

cause-start-unreadable = son début est illisible
cause-move-unreadable = le coup { $number } est illisible : { $text }
cause-move-blocked = le coup { $number } est impossible : rien ne peut glisser { $direction }
cause-move-odd-tile = la nouvelle tuile du coup { $number } n’est ni un 2 ni un 4
cause-move-off-board = la nouvelle tuile du coup { $number } est hors de la grille
cause-move-on-tile = la nouvelle tuile du coup { $number } est sur une case occupée

cause-empty = il n’y a aucun contenu
cause-neither = ce n’est ni une partie ni une position : { $cause }
cause-is-position = c’est une position, pas une partie
cause-is-game = c’est une partie
cause-too-long = c’est beaucoup trop long pour une grille
cause-no-board = ce n’est ni une grille, ni une partie, ni un journal que twenty48 connaisse ; il lit des rangées de tuiles, des captures d’écran, des replays et des journaux avec une grille par coup
cause-not-exponent = { $text } n’est pas un exposant parmi 0-9 ou a-z
cause-not-tile = { $text } n’est pas une tuile : les tuiles sont 2, 4, 8, etc., et 0 est une case vide
cause-two-empties = il y a à la fois { $mark } et 0, donc 0 peut être la plus petite tuile ; écrivez toutes les cases vides de la même façon
cause-unmarked = le dessin ne montre pas quelles cases sont vides ; écrivez 0 pour chacune
cause-one-row = il n’y a qu’une ligne ; donnez-les toutes, séparées par des barres obliques, comme dans « 2 4 8/0 2 0/0 0 0 »
cause-ragged =
    { $found ->
        [one] la ligne { $row } a { $found } case, mais la ligne 1 en a { $expected }
       *[other] la ligne { $row } a { $found } cases, mais la ligne 1 en a { $expected }
    }
cause-square-count =
    { $squares ->
        [one] il y a { $squares } case, mais les grilles font { $boards }
       *[other] il y a { $squares } cases, mais les grilles font { $boards }
    }
cause-other-shape = sa grille fait { $rows }×{ $columns }, mais les grilles font { $boards }
cause-several-positions =
    { $count ->
       *[other] il y a { $count } positions ; donnez-en une à la fois
    }
cause-ambiguous = deux grilles sont possibles, { $first } ou { $second } ; donnez celle que vous voulez
cause-damaged-save = c’est une sauvegarde endommagée d’un autre jeu 2048
cause-tiles-too-large = ses tuiles sont trop grandes

cause-andstatus = c’est une partie du 2048 d’andstatus, qui ne peut pas être lue ; donnez plutôt sa grille comme position
cause-tablebase-analysis = c’est une analyse .rpl de 2048EndgameTablebase, qui ne peut pas être lue ; ouvrez le replay dont elle est issue
cause-tablebase-damaged = c’est un replay 2048EndgameTablebase endommagé ou incomplet
cause-tablebase-version = c’est un replay 2048EndgameTablebase d’une version qui ne peut pas être lue
cause-tablebase-mismatch = c’est un replay 2048EndgameTablebase dont le coup { $number } ne correspond pas à la position précédente
cause-link = c’est un lien, et rien n’est téléchargé ; seul un lien 2048verse.com/p/ contient sa position, téléchargez donc le replay
cause-json = c’est du JSON, mais aucune position n’y a été trouvée
cause-bad-json = c’est du JSON endommagé : { $detail }
cause-binary = ce n’est pas du texte ; les parties sont des replays .ron, .vrs, .hpr et 2048next
cause-no-header = son en-tête est endommagé : un replay commence par exemple par « 4x4-1_ » ou « replay_ »
cause-fibonacci = c’est une partie à tuiles de Fibonacci, et seul le 2048 ordinaire peut être relu
cause-several-replays =
    { $count ->
       *[other] il y a { $count } replays ; donnez-en un à la fois
    }
cause-next-version = c’est un replay 2048next d’une version autre que 1, qui ne peut pas être lu ; exportez de nouveau la partie
cause-next-damaged = c’est un replay 2048next endommagé ou incomplet ; recopiez-le en entier
cause-next-variant = c’est une partie 2048next de la variante { $name }, et seul le 2048 ordinaire peut être relu
cause-next-diagonal = c’est une partie 2048next avec des coups en diagonale, et seul le 2048 ordinaire peut être relu
cause-next-edited = c’est une partie 2048next dont la grille a été modifiée après le coup { $number }, et qui ne peut pas être relue
cause-picture-too-large = c’est une image de { $width } sur { $height } pixels, et la limite est de { $millions } millions ; découpez la grille
cause-picture-damaged = c’est une image endommagée : { $detail }
cause-picture-no-board = c’est une image, mais aucune grille de 2048 n’y a été trouvée
