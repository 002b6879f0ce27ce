## The forge

forge-title = La forge
forge-card = La carte de la classe
forge-gold = Or
forge-unreadable = La classe de ce lien est injouable. { $reason }

## The controls

forge-base = Classe de base
forge-identity = Nom et emblème
forge-name = Nom de la classe
forge-emblem = Emblème
    .base = L’emblème de la classe de base
forge-figures = Vitesse et adresse
forge-moves = Cases par tour
forge-column = Seuils de combat
forge-doors = Ouvre une porte secrète en faisant au plus
forge-abilities = Talents et faiblesses
forge-traps = Pièges ignorés
forge-supplies = Choisis jusqu’à { $most ->
    [one] { $most } type
   *[other] { $most } types
}.
forge-count = Taille de la réserve
    .fewer = En emporter moins
    .more = En emporter plus
forge-target = Objectif en or
    .detail = Laisse la forge trouver un objectif équitable, ou tape le tien. S’il reste vide, c’est celui qu’a la classe de départ à chaque table. Un donjon rapide en demande moins.
forge-share = Envoyer à quelqu’un

## The trial

forge-trial = L’épreuve
forge-find = Trouver l’objectif
forge-stop = Arrêter
forge-saved = Enregistrée
forge-play = L’essayer
forge-with-deck = Ces chiffres valent pour le paquet de ta partie.
forge-idle = Quel objectif serait équitable ?
    .detail = Des bots jouent cette classe contre les dix autres, pour trouver l’objectif qui lui fait gagner une partie sur quatre.
forge-playing = Les bots jouent…
forge-fair = Objectif équitable : { $gold } ± { $margin } PO
    .detail = Gagne 25 % (± { $points }) des parties, sur { $games ->
        [one] { $games } jouée
       *[other] { $games } jouées
    }.
forge-unfair = Aucun objectif n’est équitable.
    .detail = Au mieux, avec { $gold } PO, la classe gagne { $share } des parties, sur { $games ->
        [one] { $games } jouée
       *[other] { $games } jouées
    }. Change un trait, ou tape toi-même un objectif.
forge-failed = L’épreuve n’a pas pu avoir lieu dans ce navigateur.
    .detail = Réessaie, ou tape toi-même un objectif.

## The shelf

forge-shelf = Ton étagère
    .empty = Les classes que tu enregistres sont rangées ici, et proposées à tous les joueurs avant une partie.
    .set-aside = La classe que tu forgeais est sur ton étagère.
    .unreadable = Impossible d’ouvrir cette classe. { $reason }
    .remove-unreadable = Retirer la classe illisible de l’étagère

## The emblems

emblem-0 = Archer
emblem-1 = Ninja
emblem-2 = Casque à cornes
emblem-3 = Chapeau de pirate
emblem-4 = Couronne
emblem-5 = Bonnet de bouffon
emblem-6 = Chapeau pointu
emblem-7 = Hache
emblem-8 = Loup
emblem-9 = Renard
emblem-10 = Hibou
emblem-11 = Licorne
emblem-12 = Chat
emblem-13 = Feuille de chêne
emblem-14 = Potion
emblem-15 = Fée
