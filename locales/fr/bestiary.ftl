### The bestiary, where players amend the cards.

bestiary-title = Le bestiaire
# $reason is a whole sentence.
bestiary-unreadable = Le paquet de ce lien est injouable. { $reason }
bestiary-intro = Nous n’avons pas retrouvé les seuils des monstres des magazines : ceux qui portent « De nous » sont inventés. Si tu as les vrais, saisis-les.
bestiary-share = Envoyer à quelqu’un
bestiary-play = L’essayer

## The cards of a level

bestiary-level = Niveau
bestiary-monsters = Monstres
bestiary-left-out = À aucun niveau
bestiary-add = Ajouter un monstre
bestiary-new-monster = { $number ->
    [1] Nouveau monstre
   *[other] Nouveau monstre { $number }
}
bestiary-change = Modifier : { $card }
bestiary-source-published = D’origine
bestiary-source-ours = De nous
bestiary-source-amended = Modifié

## One card

bestiary-editor = Modifier une carte
bestiary-name = Nom
bestiary-needs = Le jet qui le bat
    .detail = De 2 à 12. Un tiret, ou 13, c’est plus que deux dés ne peuvent faire.
bestiary-chances = Chances au premier essai
bestiary-choose-picture = Choisir une image
bestiary-unholy = Mort-vivant ou maléfique
    .detail = Un Clerc le combat comme un Superhéros
bestiary-copies = Exemplaires à chaque niveau
    .detail = Les quantités standard sont de nous.
    .on = Exemplaires au niveau { $level }
bestiary-published-gold = À l’origine, il vaut { $gold } PO.
bestiary-put-back = Rétablir la carte standard
bestiary-remove = Retirer ce monstre
bestiary-done = Terminé
bestiary-wrong =
    .need = { $card }, { $column } : tape un nombre de 2 à 12, ou un tiret.
    .copies = Le nombre d’exemplaires est un entier de 0 à { $most }.
    .gold = L’or d’un trésor est un entier de { $least } à { $most }.

## The table of numbers

bestiary-table = Taper les seuils
    .detail = Les colonnes suivent l’ordre du magazine.
    .magazines = Des magazines
    .box = De la boîte
    .added = Ajoutés
bestiary-cell = { $card }, { $column }

## The whole deck

bestiary-this-deck = Ce paquet
bestiary-unchanged = Aucune carte n’est modifiée.
bestiary-changed = Modifications : { $cards }.
bestiary-more-cards = { $count ->
    [one] { $count } autre carte
   *[other] { $count } autres cartes
}
bestiary-start-again = Commencer un autre paquet
bestiary-drop-targets = Abandonner les objectifs ajustés
bestiary-hopeless = Avec ces cartes, peu ou pas de moyens de gagner pour : { $classes }. Les monstres que l’on peut vaincre gardent trop peu d’or.

## Retuning the targets

bestiary-retune = Ajuster les objectifs
bestiary-as-standard = Ces cartes se jouent comme les cartes standard.
    .detail = Choisis une carte pour la modifier.
bestiary-untuned = Les objectifs ne sont pas ajustés à ces cartes.
    .detail = Des bots peuvent trouver l’or qui donne les mêmes chances à toutes les classes.
bestiary-rough = Parties jouées : { $games }. Ces chiffres sont encore trop imprécis pour être gardés.
bestiary-sharpening = Parties jouées : { $games }. Tu peux arrêter et garder ces chiffres, mais ils s’affinent encore.
bestiary-tuned = Les objectifs sont ajustés à ces cartes.
    .detail = Ils sont abandonnés dès qu’une carte se joue autrement.
    .early = Arrêtés avant la fin, ils sont moins précis. Parties jouées : { $games }.
    .uneven = Aucun objectif n’est équitable pour : { $classes }.
bestiary-try-again = Réessaie, ou tape l’objectif de chacun avant la partie.

## The shelf

bestiary-shelf =
    .name = Nom du paquet
    .usual-name = Mon paquet
    .empty = Les paquets que tu enregistres sont rangés ici, et proposés avant une partie.
    .nothing = Ce sont les cartes standard. Modifies-en une, puis enregistre.
    .not-saved = Le paquet n’est pas enregistré : le stockage de ce navigateur est plein ou bloqué. Garde plutôt son lien.
    .set-aside = Le paquet que tu préparais est sur ton étagère, sous le nom « { $name } ».
    .unreadable = Impossible d’ouvrir « { $name } ». { $reason }

## A deck on other screens

home-bestiary = Bestiaire
address-bad-deck = Son paquet est injouable. { $reason }
setup-deck = Paquet
    .standard = Cartes standard
    .brought = Celui du lien
    .amend = Modifier les cartes
    .tuned = Les objectifs en or sont ceux ajustés à ce paquet, sauf si une classe a le sien
    .untuned = Ajustés aux cartes standard, et non à ce paquet. Le bestiaire peut les réajuster
fame-other-cards = { $game }, avec { $deck }
fame-deck = le paquet « { $name } »
    .unnamed = le paquet nº { $number }

## The pictures that no standard monster wears, for those who cannot see them

bestiary-picture-40 = Minotaure
bestiary-picture-41 = Hydre
bestiary-picture-42 = Méduse
bestiary-picture-43 = Cyclope
bestiary-picture-44 = Centaure
bestiary-picture-45 = Griffon
bestiary-picture-46 = Coffre qui mord
bestiary-picture-47 = Fantôme
bestiary-picture-48 = Diablotin
bestiary-picture-49 = Gnome
bestiary-picture-50 = Yéti
bestiary-picture-51 = Golem de glace
bestiary-picture-52 = Arbre en colère
bestiary-picture-53 = Plante carnivore
bestiary-picture-54 = Chauve-souris
bestiary-picture-55 = Scorpion
bestiary-picture-56 = Escargot à piquants
bestiary-picture-57 = Calmar
bestiary-picture-58 = Crabe
bestiary-picture-59 = Requin
bestiary-picture-60 = Homme-poisson
bestiary-picture-61 = Tyrannosaure
bestiary-picture-62 = Tricératops
bestiary-picture-63 = Sanglier
bestiary-picture-64 = Gorille
bestiary-picture-65 = Tigre
bestiary-picture-66 = Poule
bestiary-picture-67 = Œil sur tige
bestiary-picture-68 = Brute à défenses
bestiary-picture-69 = Crapaud à dents
bestiary-picture-70 = Guêpe
bestiary-picture-71 = Robot
