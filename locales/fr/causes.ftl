### Refusals. Each clause may follow a file, a link or a game, so none says "il" or "elle" of it.

read-empty = il n’y a rien dedans
read-too-large = sa taille dépasse { $megabytes } Mo, plus que toute partie enregistrée
read-backup-too-large = sa taille dépasse { $megabytes } Mo, plus que toute sauvegarde
read-too-long = sa longueur dépasse { $characters ->
    [one] { $characters } caractère
   *[other] { $characters } caractères
}, plus que tout lien vers une partie
read-not-text = ce n’est pas un fichier texte en UTF-8, ni en UTF-16 avec indicateur d’ordre des octets
read-cut-short = il en manque la fin
read-not-a-game = ce n’est pas une partie de Dungeon Race
read-newer = ses données viennent d’une version plus récente de Dungeon Race (format { $format } ; cette version lit le format { $known })
read-newer-rule = ses données viennent d’une version plus récente de Dungeon Race et utilisent une règle inconnue de celle-ci
read-damaged = ses données sont abîmées ({ $cause })
read-damaged-at = ses données sont abîmées ({ $keys } : { $cause })
read-damaged-syntax = ses données sont abîmées (texte coupé ou illisible à la ligne { $line }, colonne { $column })
read-impossible = ses données décrivent une partie impossible ({ $cause })

## Saves and links

cause-unreadable-id = son identifiant est illisible
cause-unreadable-seed = sa graine aléatoire n’est pas un nombre entier
cause-too-many-handovers = il y a trop de passages de main
cause-too-many-steps = il y a plus de coups qu’une partie ne peut en compter
cause-illegal-step = l’un des coups enfreint les règles
cause-unknown-term = l’une des règles est inconnue de cette version
cause-unreadable-term = l’une des options est illisible
cause-link-misshapen = les données n’ont pas la forme attendue
cause-impossible-score = aucun donjon du jour ne finit sur ce résultat
cause-impossible-series = le score ou un temps fort de la série est impossible
cause-link-altered = un morceau manque ou a été modifié
cause-link-foreign-characters = certains caractères n’ont rien à faire dans un lien

## A value in a save

cause-value-missing = valeur manquante
cause-value-repeated = valeur en double
cause-value-wrong = cette valeur n’a pas sa place ici

## The party

cause-party-mismatch = les joueurs ne correspondent pas aux places
cause-bad-token = un pion est inconnu ou utilisé deux fois
cause-untidy-name = un nom est trop long, ou contient des espaces en trop ou des caractères invisibles
cause-bad-name = un nom est vide ou en double
cause-no-free-seat = il n’y a plus de place libre à cette table
cause-seat-changed-after-end = les places ne changent plus une fois la partie terminée
cause-seat-changes-mismatch = les changements de place ne correspondent pas aux joueurs

## The Race's board

cause-board-garbled = le texte du plateau est illisible ou incomplet
cause-board-levels = un plateau a trois, quatre ou cinq niveaux
cause-board-space-crowded = le plateau a deux éléments sur la même case
cause-no-such-space = cette case n’est pas sur le plateau
cause-fixed-space = l’Antre du Magicien, les escaliers et la Sortie doivent rester libres
cause-pit-on-bottom-level = tout en bas, une trappe ne mènerait nulle part
cause-pit-in-corner = dans un coin, le toboggan d’une trappe n’a pas de mur à traverser
cause-slide-near-steps = un toboggan ne doit finir ni sur un escalier ni juste avant, sinon la chute serait trop douce
cause-door-to-nowhere = une porte doit donner sur une case, de l’autre côté du mur
cause-door-blocked = quelque chose bloque le passage de l’autre côté du mur
cause-too-many-faces = un dé n’a que six faces
cause-no-stone-face = le dé Trappe doit garder une face Pierre, sinon tu risques de ne jamais sortir
cause-board-too-long = il faudrait bien trop de temps pour sortir de ce donjon

## A game of the Race

cause-race-seats = la Course compte de deux à quatre places
cause-race-step = cette étape n’existe pas dans la Course
cause-opening-seats = ce ne sont pas les bons joueurs qui lancent pour savoir qui commence
cause-opening-rolls = les lancers pour savoir qui commence sont impossibles
cause-opening-after-start = on lance pour savoir qui commence alors que la partie a débuté
cause-opening-out-of-order = quelqu’un lance hors de son tour pour savoir qui commence
cause-token-count = il n’y a pas un pion par place
cause-turn-of-empty-seat = le tour revient à une place inoccupée
cause-token-off-board = un pion est hors du plateau
cause-tokens-share-space = deux pions sont sur la même case
cause-token-on-pit-or-chest = un pion a fini son tour sur une trappe ou un coffre
cause-token-moved-early = un pion a bougé avant le premier tour
cause-roll-from-pit-or-slime = un lancer normal est demandé pour un pion sur une trappe ou dans la glu
cause-no-slime-here = un pion est englué sur une case sans glu
cause-no-pit-here = le dé Trappe est demandé sur une case sans trappe
cause-no-door-here = une porte est proposée là où il n’y en a pas
cause-nobody-out = la partie est terminée, mais personne n’est sorti
cause-head-start-too-long = une avance dépasse la Sortie
cause-head-start-of-empty-seat = une avance est donnée à une place inoccupée
cause-not-on-head-start = un pion qui n’a pas bougé n’est pas sur sa case de départ
cause-finishing-order = l’ordre d’arrivée ne correspond pas aux pions

## The Crawl's map

cause-map-damaged = le plan est abîmé
cause-map-too-large = le plan est trop grand
cause-map-version = le plan est abîmé ou vient d’une version plus récente
cause-map-room-count = le plan n’a pas le bon nombre de salles ou de grandes salles
cause-map-corridor = le plan a trop ou trop peu de couloirs
cause-map-secret-doors = le plan a trop ou trop peu de portes secrètes
cause-map-room-too-small = une salle du plan est trop petite
cause-map-chamber-names = deux grandes salles du plan portent le même nom
cause-map-start = le Départ ne donne pas uniquement sur la Grande Galerie
cause-map-too-many-doors = une case du plan a trop de portes
cause-map-stairs = les escaliers du plan ne sont pas à la jonction des niveaux
cause-map-unreachable = une zone du plan est inaccessible
cause-map-hidden-way = un couloir ou une grande salle se trouve derrière une salle ou une porte secrète
cause-map-tangled = les passages du donjon sont trop enchevêtrés pour y jouer
cause-map-one-way = un passage est à sens unique
cause-map-lacks-prizes = un niveau a plus de salles que sa pioche n’a de trésors

## The Crawl's table

cause-crawl-seats = l’Expédition compte de une à dix places
cause-crawl-step = l’une des étapes n’existe pas dans l’Expédition
cause-unknown-class = une place a une classe inconnue
cause-made-class = une classe forgée est injouable
cause-deck = ses cartes ne forment pas un paquet jouable
cause-solo-seats = le chrono et la traque se jouent en solo
cause-pursuer = le Traqueur ne correspond pas à la partie
cause-target-count = il faut un objectif par place
cause-target-range = un objectif n’est pas compris entre 1 et 1 000 000

## The Crawl's cards

cause-deck-count = il n’y a pas une pioche de monstres par niveau
cause-pile-count = les salles et les grandes salles ne correspondent pas au plan
cause-prize-count = il y a des cartes Trésor en trop ou en moins
cause-prize-nowhere = un trésor se trouve dans un lieu qui n’existe pas
cause-look-at-nothing = quelqu’un a regardé une carte qui n’est pas là
cause-monster-never-dealt = une case porte une carte Monstre qui n’a jamais été distribuée
cause-face-up-not-monster = une carte face visible n’est pas un monstre
cause-foreign-prizes = les cartes Trésor ne sont pas celles de cette table
cause-prize-misplaced = un trésor se trouve là où il n’a pas pu arriver
cause-sword-keen-early = une épée vaut +2 avant d’avoir été trouvée
cause-prize-taken-early = une salle a perdu son trésor avant qu’on ait affronté son monstre
cause-looks-mismatch = une carte face cachée ne correspond pas aux joueurs qui l’ont regardée
cause-prize-deck-mismatch = une pioche de trésors ne correspond pas aux salles explorées
cause-monster-deck-mismatch = une pioche de monstres ne correspond pas aux cartes tirées
cause-monster-surplus = un niveau a plus d’exemplaires d’un monstre que sa pioche n’en contient

## The Crawl's players

cause-player-count = les joueurs ne correspondent pas aux places
cause-pawn-off-map = un pion est hors du plan
cause-pawn-trail = un pion a suivi un chemin impossible
cause-pawns-share-space = deux pions sont sur une case qui n’en accepte qu’un
cause-pawn-past-monster = un pion est dans une salle dont personne n’a affronté le monstre
cause-unknown-secret-door = quelqu’un connaît une porte secrète qui n’existe pas
cause-too-many-lost-turns = quelqu’un doit passer plus de tours que les règles n’en prévoient
cause-impossible-cage = quelqu’un est dans une cage qui ne peut pas le retenir
cause-safe-too-long = quelqu’un est à l’abri des embuscades plus longtemps que les règles ne le permettent
cause-thief-mark = la dernière attaque d’un Voleur vise un monstre absent
cause-supply-limit = une limite de sorts, de projectiles ou de chants ne correspond pas à la classe
cause-supply-surplus = quelqu’un a plus de sorts, de projectiles ou de chants que permis

## The Crawl's turn

cause-turn-of-absent-seat = le tour revient à une place qui n’est pas à la table
cause-turn-unreadable = le tour en cours est illisible
cause-round-range = le numéro de la manche n’est pas compris entre 1 et 300
cause-over-without-ending = la partie est dite terminée, mais rien n’y a mis fin
cause-won-without-ending = quelqu’un a gagné, mais la partie continue
cause-stray-die = un dé a été lancé sans raison
cause-turn-after-end = un tour continue après la fin de la partie
cause-opening-mismatch = le lancer d’ouverture ne correspond pas à la table
cause-lost-turn-taken = quelqu’un joue au lieu de passer son tour
cause-prompt-mismatch = la question posée ne correspond pas à la situation

## Why rows are refused, in whole sentences

rows-too-large = Cela dépasse { $most } Mo, bien plus qu’il n’en faut pour des cartes.
rows-too-many-rows = Le nombre de lignes dépasse la limite de { $most }.
rows-not-text = Ce n’est pas un fichier texte. Enregistre le tableau en « CSV UTF-8 », ou copie ses cellules et colle-les.
rows-not-unicode = Ligne { $row } : une lettre n’est pas en UTF-8. Enregistre le fichier en « CSV UTF-8 », ou copie ses cellules et colle-les.
rows-no-cards = Aucune ligne n’a un nom et six seuils.
rows-open-quote = Ligne { $row } : un guillemet n’est jamais refermé.
rows-above-header = Ligne { $row } : « { $text } » est au-dessus de l’en-tête, donc l’ordre de ses seuils est incertain. Place-la en dessous.
rows-unknown-heading = Ligne { $row } : le titre « { $text } » est inconnu, donc l’ordre des seuils est incertain.
rows-repeated-heading = Ligne { $row } : deux colonnes signifient « { $text } ».
rows-too-few-numbers = Ligne { $row } : il manque un seuil à « { $text } », ou les seuils ne sont pas à la fin. Mets un tiret là où aucun lancer ne gagne.
rows-too-many-numbers = Ligne { $row } : « { $text } » a trop de nombres. Écris un monstre par ligne, avec une virgule après son nom.
rows-extra-cell = Ligne { $row } : il ne reste aucune colonne pour « { $text } ». Retire une valeur, ou nomme chaque colonne dans un en-tête.
rows-no-name = Ligne { $row } : il manque le nom.
rows-unclear-name = Ligne { $row } : le nom pourrait être dans plusieurs colonnes. Écris « Nom » au-dessus de la bonne.
rows-annotated-name = Ligne { $row } : « { $text } » peut être un monstre standard ou un nouveau. Ne laisse que le nom standard, ou choisis-en un autre.
rows-long-name = Ligne { $row } : la longueur du nom « { $text } » dépasse la limite de { $most }.
rows-shared-name = Ligne { $row } : plusieurs cartes s’appellent « { $text } ». Un export les distingue.
rows-repeated-card = Ligne { $row } : une ligne précédente donne d’autres valeurs à « { $text } ». N’en garde qu’une.
rows-too-many-added = Ligne { $row } : avec « { $text } », les monstres ajoutés dépassent la limite de { $most }.
rows-unknown-card = Ligne { $row } : « { $text } » n’est pas un monstre standard. Laisse cette cellule vide pour en ajouter un.
rows-unknown-prize = Ligne { $row } : « { $text } » n’est pas un trésor ordinaire, et seuls ceux-là peuvent changer de valeur.
rows-new-without-numbers = Ligne { $row } : « { $text } » n’existe pas encore, et il faut six seuils à un nouveau monstre.
rows-blank-number = Ligne { $row } : « { $text } » a une cellule vide. Écris le seuil, ou un tiret là où aucun lancer ne gagne.
rows-bad-number = Ligne { $row } : « { $text } » n’est ni un nombre de 2 à 12 ni un tiret.
rows-bad-mark = Ligne { $row } : « { $text } » n’est ni oui ni non.
rows-bad-copies = Ligne { $row } : « { $text } » n’est pas un nombre d’exemplaires de 0 à { $most }.
rows-bad-level = Ligne { $row } : « { $text } » n’est pas un niveau de 1 à 6.
rows-bad-picture = Ligne { $row } : « { $text } » n’est pas une image de 0 à { $most }.
rows-gold-on-monster = Ligne { $row } : « { $text } » a des seuils de monstre et aussi de l’or. Seul un trésor a de l’or.
rows-bad-gold = Ligne { $row } : « { $text } » n’est pas une somme d’or entière de 0 à { $most }.

## Why a step is refused

refusal-game-over = la partie est terminée
refusal-not-asked-for = le jeu attend une autre action
refusal-not-on-offer = ce choix n’est pas proposé

## Why a class is refused, in whole sentences

flaw-base = « { $word } » n’est pas l’une des dix classes.
flaw-trait = Aucune classe n’a de trait nommé « { $word } ».
flaw-repeated = Le trait « { $word } » figure deux fois.
flaw-on-or-off = Le trait « { $word } » doit valoir on ou off.
flaw-moves = Une classe avance de { $least } à { $most ->
    [one] { $most } case
   *[other] { $most } cases
}.
flaw-doors = Le plus haut résultat qui ouvre une porte secrète va de { $least } à { $most }.
flaw-supplies = Une classe emporte de { $least } à { $most ->
    [one] { $most } sort, projectile ou chant
   *[other] { $most } sorts, projectiles et chants
}.
flaw-emblem = Les emblèmes sont numérotés de { $least } à { $most }.
flaw-target = Un objectif est un nombre entier compris entre { $least } et { $most }.
flaw-column = La colonne d’une classe est elf, hero, superhero ou wizard.
flaw-kinds = Une classe n’a droit qu’à { $most ->
    [one] { $most } type
   *[other] { $most } types
} de sorts, de projectiles et de chants.
flaw-no-room = Une classe qui a des sorts, des projectiles ou des chants doit en emporter au moins un.
flaw-teleports = Téléportation et Transfert sont le même sort : une classe n’a que l’un des deux.
flaw-name = Le nom d’une classe compte { $most ->
    [one] { $most } lettre
   *[other] { $most } lettres
} au plus, sans caractère invisible.
flaw-levels = Les niveaux d’une classe sont deux nombres de 1 à 6, le plus petit en premier.

## Why a deck is refused

deck-flaw-too-long = Un paquet s’écrit en { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
} au plus.
deck-flaw-damaged = Le paquet est tronqué ou abîmé.
deck-flaw-unknown-card = Aucune carte ne s’appelle « { $card } ». Un monstre ajouté doit avoir ses six seuils.
deck-flaw-fixed-card = « { $card } » est un piège ou un trésor magique, et ne peut pas changer.
deck-flaw-repeated-card = La carte « { $card } » figure deux fois.
deck-flaw-unknown-trait = « { $card } » n’a pas de trait nommé « { $field } ».
deck-flaw-repeated-trait = Le trait « { $field } » de « { $card } » figure deux fois.
deck-flaw-need = Le seuil « { $field } » de « { $card } » doit aller de 2 à 12, ou valoir 13 pour un tiret.
deck-flaw-copies = Le nombre d’exemplaires de « { $card } » à un niveau est un entier compris entre 0 et { $most }.
deck-flaw-mark = Le trait « unholy » de « { $card } » doit valoir on ou off.
deck-flaw-picture = L’image de « { $card } » est un nombre compris entre 0 et { $most }.
deck-flaw-name = Un monstre doit avoir un nom de { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
} au plus, sans caractère invisible.
deck-flaw-same-name = Deux monstres s’appellent « { $card } ».
deck-flaw-names-too-long = Les noms que tu as donnés dépassent { $most ->
    [one] { $most } octet
   *[other] { $most } octets
} en tout. Raccourcis-en quelques-uns.
deck-flaw-gold = La valeur de « { $card } » est un nombre entier compris entre 0 et { $most }.
deck-flaw-target = L’objectif de « { $field } » doit être un nombre entier compris entre 1 et { $most }.
deck-flaw-too-many-added = Un paquet peut ajouter { $most ->
    [one] { $most } monstre
   *[other] { $most } monstres
} au plus.
deck-flaw-empty-level = Le niveau { $field } n’aurait aucun monstre. Il en faut un à chaque niveau.
deck-flaw-crowded-level = Le niveau { $field } aurait plus de { $most ->
    [one] { $most } carte
   *[other] { $most } cartes
} de monstre.
