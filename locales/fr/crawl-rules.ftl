## Topics

topic-goal = But du jeu
topic-moving = Se déplacer
topic-rooms = Salles
topic-chambers = Grandes salles
topic-fighting = Combattre
topic-losing = Perdre un combat
topic-doors = Portes secrètes
topic-prizes = Trésors
topic-supplies = Sorts, projectiles et chants
topic-ambush = Embuscades

rule-topic-goal = Bats des monstres, prends leurs trésors et reviens au Départ avant les autres avec assez de pièces d’or (PO) pour l’objectif de ta classe. Le plus haut total aux deux dés commence.
    .ruling = Si le donjon est vidé avant, ou à la fin de la manche { $round }, la victoire revient à qui a réuni la plus grande part de son objectif.
rule-topic-moving = Touche une case éclairée pour y aller, ou une case lointaine pour voir le trajet. Un appui long ou un clic droit te dit ce qu’elle contient.
    .ruling = Portes, sorts et coups d’œil ne se jouent que d’une case où tu pourrais t’arrêter.
rule-topic-rooms = Chacune cache un trésor et un monstre, qui met fin à ton déplacement. Plus tu descends, plus il y a d’or… et de danger.
    .ruling = Tous les niveaux sont accessibles sans porte secrète. Une pioche de monstres épuisée est remplacée.
rule-topic-chambers = Chacune contient trois cartes Monstre, mais aucun trésor. La Grande Galerie est toujours sûre. Les pions se croisent partout, mais ne s’arrêtent ensemble que dans une grande salle ou au Départ.
    .ruling = On retourne une carte par tour, et un piège compte parmi les trois.
rule-topic-fighting = Atteins le seuil de ta classe avec deux dés pour terrasser le monstre et prendre tout ce qu’il garde.
    .ruling = Un tiret vaut { $dash }. On peut l’atteindre avec un Projectile ou la Paralysie, mais pas avec une Boule de feu ni un Éclair.
rule-topic-losing = Si tu rates, lance les dés sur la table des revers. Tu choisis le trésor à lâcher, et tu recules en revenant sur tes pas. Le monstre reste face visible, sur ce que tu as lâché.
    .ruling = Un recul s’arrête devant un pion ou un monstre. Si tu meurs, tu lâches tout, passes un tour et repars du Départ avec la même classe, de nouveaux sorts et aucune porte connue.
rule-topic-doors = Arrête-toi près d’une serrure sans avoir fini ton déplacement, et lance un dé. Si la porte s’ouvre, elle reste ouverte pour toi. Sinon, ton déplacement prend fin.
rule-topic-prizes = Tous les trésors comptent pour ton objectif, même les magiques. Arrête-toi sur un trésor que rien ne garde pour le ramasser.
    .ruling = Tout le monde joue cartes sur table.
rule-topic-supplies = Tu peux en utiliser un par tour ; il est alors dépensé. Chaque tour entier de repos au Départ t’en rend un.
    .ruling = Tu commences avec une réserve pleine, composée à ta guise. Ce que tu lances sur un piège est perdu.
rule-topic-ambush = Si la table le permet, arrête-toi près d’un adversaire sans avoir rencontré de monstre, et frappe par surprise. Si tu touches, il lance les dés sur la table des revers et tu prends ce qu’il lâche. Si ton attaque au corps à corps est sans effet, il riposte une fois.
    .ruling = Toute cette règle est de nous. On est à l’abri au Départ, dans la Grande Galerie, en cage et sur la case d’un monstre. Une victime l’est aussi pendant { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.

## Traps

rule-trap-cage = Lance un dé et passe autant de tours, puis prends le trésor.
    .ruling = Elle retient aussi le Clerc.
rule-trap-slide = Prends le trésor, puis glisse jusqu’à une grande salle de ton choix, un niveau plus bas. Affronte ce qui s’y trouve, sans lancer de sort.
rule-trap-fireball = Lance les dés sur la table des revers. Le Barde ne le fait que s’il obtient d’abord 8 ou plus avec deux dés.
    .ruling = Ce que tu lâches reste avec le trésor, sans gardien.
rule-trap-anti-magic = Tes sorts, tes chants et tes trésors magiques disparaissent pour de bon. Prends ensuite le trésor.

## Spells, missiles and songs

rule-supply-fire-ball = Lance-la d’une case voisine, s’il te reste un pas, contre le seuil Boule de feu de la carte. Si tu réussis, tu entres prendre le trésor. Rater est sans danger.
rule-supply-lightning = Comme la Boule de feu, mais avec son propre seuil sur chaque carte.
rule-supply-teleport = Saute d’une grande salle à une autre, à un niveau d’écart au plus. Ton déplacement prend fin, et tu affrontes ce qui s’y trouve sans lancer de sort.
rule-supply-hold = +{ $bonus } à ton attaque, en plus de l’épée. À lancer avant de retourner la carte. { $earlier ->
        [yes] Dans cette partie, commencée avec une ancienne règle, rater mène quand même à la table des revers.
       *[no] Si tu rates, le monstre ne peut pas riposter : tu restes sur place et tu évites la table des revers.
    }
rule-supply-transference = Saute d’une grande salle à une autre, à un niveau d’écart au plus. Ton déplacement prend fin, et tu affrontes ce qui s’y trouve sans lancer de sort.
rule-supply-missile = Lance-le d’une case voisine, s’il te reste un pas, avec +{ $bonus }. Rater est sans danger.
    .ruling = L’épée n’y ajoute rien.
rule-supply-combat-song = Pour cette fois, combats comme un Superhéros.
    .ruling = Les chants se jouent après avoir vu le monstre.
rule-supply-entrancement = Mets fin à un combat ou à une embuscade, sans mal mais sans trésor.

## Magic prizes

rule-prize-magic-sword = +1 au corps à corps, et seule ta meilleure épée compte. Qui la trouve lance deux dés, et un bon score en fait une épée +2 : { $first } au niveau 1, { $second } au niveau 2, { $fourth } au niveau 4, { $sixth } au niveau 6.
    .ruling = Pour le Magicien, elle ne vaut que son or.
rule-prize-secret-door-card = Les portes secrètes s’ouvrent à toi sans lancer de dé.
rule-prize-esp-medallion = D’une case voisine, regarde en secret un monstre face cachée. Ensuite, entre, lance un sort ou termine ton tour.
rule-prize-crystal-ball = Renonce à un tour pour regarder en secret le monstre et le trésor de n’importe quelle salle.
    .ruling = Impossible sur la case d’un monstre.
rule-prize-boots-of-speed = Avance de { $moves ->
    [one] { $moves } case
   *[other] { $moves } cases
} au plus.
rule-prize-magic-armor = Sur la table des revers, ajoute 1 à un résultat de 2 à 6, et retire 1 à un 8, un 9, un 10 ou un 12.
    .ruling = Les règles de ta classe s’appliquent ensuite au nouveau résultat.

## Classes

rule-class-elf = L’as des portes secrètes. Une bonne classe pour débuter.
rule-class-hero = Un solide combattant, sans règle spéciale. Une bonne classe pour débuter.
rule-class-superhero = Le plus fort au corps à corps.
rule-class-wizard = Faible au corps à corps, mais frappe sans risque depuis la porte et se téléporte. Ne manie pas l’épée.
rule-class-dwarf = Traverse tous les pièges sans une égratignure.
rule-class-cleric = Combat les morts-vivants et les êtres maléfiques comme un Superhéros. Une blessure grave ne coûte qu’un recul d’une case, un trésor et un tour. Les autres reculs et la mort ne coûtent aucun tour.
rule-class-hobbit = Lance des projectiles depuis la porte et ignore les pièges, mais prend le seuil le plus élevé entre ceux du Héros et de l’Elfe. Sur un 11, recule d’une case et lâche un trésor.
rule-class-thief = La discrétion donne +{ $bonus } et seul un 2 fait mal sur la table des revers, sauf si tu as attaqué ce monstre au tour précédent. Avec un total de 12 ou plus, bonus compris, tu voles le trésor et tu as { $moves ->
    [one] { $moves } case
   *[other] { $moves } cases
} de plus pour filer. Tu ignores tous les pièges, sauf les toboggans.
    .ruling = Le monstre dévalisé reste en place.
rule-class-monk = Frappe deux fois sans épée, et avance de { $moves ->
    [one] { $moves } case
   *[other] { $moves } cases
} de plus si le premier coup tue. Une blessure grave ne coûte qu’un recul d’une case, un trésor et un tour. Les autres reculs et la mort ne coûtent aucun tour. Ignore tous les pièges, sauf les toboggans. Ne prend jamais d’Armure magique, ni de trésor de plus de { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
} d’or.
rule-class-bard = Chante pour se battre comme un Superhéros ou pour échapper à un combat. Récupère un chant en se reposant n’importe où. Une boule de feu, même celle du piège, ne touche que sur 8 ou plus, et la Paralysie est sans effet.

## A class's figures

figures-levels = À l’aise aux niveaux { $shallowest } à { $deepest }.
figures-one-column = Avance de { $moves }, prend les seuils { $column-of }, ouvre les portes secrètes en faisant de 1 à { $door }.
figures-two-columns = Avance de { $moves }, prend les seuils { $column-of } ou { $other-of }, ouvre les portes secrètes en faisant de 1 à { $door }.
figures-supplies = { $rolls ->
    [yes] Réserve de { $limit } plus un dé : { $kinds }.
   *[no] Réserve de { $limit } : { $kinds }.
}
figures-peaceful = Ne tend jamais d’embuscade.
figures-target = Objectif : { $gold } PO
figures-record = { $quick ->
    [yes] Gagne { $percent } % des parties à quatre bots sur le plan standard
   *[no] Gagne { $percent } % des parties à quatre bots
}

## The guide

crawl-guide = Comment jouer
    .text = L’Expédition reprend le jeu de plateau de David Megarry (1975), avec les classes et les cartes ajoutées par Gary Gygax et Jon Pickens. Le plan et les précisions signalées sont de nous.
crawl-guide-losing = La table des revers
    .text = Voici celle du Héros. En combat, tu vois celle de ta classe.
crawl-guide-ambush = La table des embuscades
    .text = Le total à atteindre, avec deux dés et les bonus, pour toucher un adversaire. Croise la ligne de l’attaquant et la colonne de sa cible. Au corps à corps, la surprise donne +1 à l’attaque, mais pas à la riposte.
    .striker = Attaquant
    .classes = Le Nain, le Hobbit et le Moine comptent comme un Elfe, le Voleur et le Barde comme un Héros, le Clerc comme un Superhéros. Épées, projectiles et chants agissent comme sur les monstres, mais pas la discrétion ni le vol. Contre un Barde, la Paralysie est sans effet et un sort demande { $ward }.
crawl-guide-classes = Classes
crawl-guide-traps = Pièges
crawl-guide-bestiary = Bestiaire
    .text = Le total à atteindre avec deux dés et les bonus. { $amended ->
        [yes] Cette partie se joue avec des cartes modifiées.
       *[no] Les seuils et les niveaux des nouvelles cartes sont de nous.
    }
crawl-guide-ruling = Notre précision :
crawl-guide-target = Objectif : { $gold }.
crawl-guide-worth = { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
} d’or.
# Abbreviated, as it may be one level or several.
card-levels = { $count ->
    [0] À aucun niveau.
    [one] Au niveau { $levels }.
   *[other] Aux niveaux { $levels }.
}
card-is-new = Nouvelle carte.
card-is-unholy = Mort-vivant ou être maléfique.

## The lesson

lesson-first-room = Les cases éclairées sont à ta portée. Touches-en une pour y aller, et cherche une salle avec une carte face cachée. Le bouton doré connaît le chemin.
    .title = 1 sur 5 : se déplacer.
lesson-first-fight = Chaque monstre a un seuil pour ta classe. Atteins ce nombre avec deux dés, et son trésor est à toi.
    .title = 2 sur 5 : combattre.
lesson-door = Son or est à toi ! Tu vois les serrures ? Ce sont des raccourcis. Arrête-toi près de l’une d’elles sans avoir fini ton déplacement, et fais un petit chiffre pour l’ouvrir.
    .title = 3 sur 5 : les portes secrètes.
lesson-second-room = Il te faut plus d’or : cherche une autre salle. Touches-en une au loin pour voir le trajet.
    .title = Cette porte restera ouverte pour toi.
lesson-second-fight = La table montre ce que tu risques si tu rates. Lance les dés !
    .title = 4 sur 5 : un autre combat.
lesson-losing = Quand tu rates, tu lances les dés sur la table des revers. Le plus souvent, tu recules et tu lâches un trésor.
    .title = 4 sur 5 : perdre.
lesson-revenge = Le monstre reste face visible, sur ce que tu as lâché. Bats-le pour tout ramasser.
    .title = Rien n’est encore perdu.
lesson-home = Objectif atteint ! Retourne au Départ pour gagner.
    .title = 5 sur 5 : le retour.
lesson-done = Les vrais objectifs sont plus élevés, et les salles profondes rapportent plus.
    .title = Tu sais jouer à l’Expédition.
