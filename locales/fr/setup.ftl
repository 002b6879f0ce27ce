## The setup screen

setup-wrong-address = Une partie de cette adresse est incorrecte et a été ignorée. { $problems }
setup-start = Lancer la partie
setup-details = Plateau, vitesse, etc.

## The pictured tables

setup-tables = Tables
table-family = Famille
    .detail = Quatre personnes
table-quick = Rapide
    .detail = { $bots ->
        [one] Toi, { $bots } bot et un petit plateau
       *[other] Toi, { $bots } bots et un petit plateau
    }
    .own-board = { $bots ->
        [one] Toi, { $bots } bot et ton plateau
       *[other] Toi, { $bots } bots et ton plateau
    }
table-duel = Duel
    .detail = Deux personnes
table-full = Complète
    .detail = { $bots ->
        [one] Toi et { $bots } bot
       *[other] Toi et { $bots } bots
    }
table-solo = Solo
    .detail = Toi et le donjon

## Seats

setup-seats = Qui joue ?
setup-add-player = Ajouter un joueur
setup-seat-colour = La place { $number } joue en { $colour }. Changer de couleur
setup-change-colour = Changer de couleur
setup-your-name = Ton nom
setup-seat-name = Nom pour la place { $number }
setup-seat-occupant = La place { $number } est jouée par
setup-seat-level = Niveau du bot de la place { $number }
setup-remove-seat = Retirer la place { $number }
setup-choose-class = Choisis une classe
setup-forge = Forger une classe
    .detail = Change les traits que tu veux, et trouve l’objectif équitable
setup-shared-class = La classe { $class } a été choisie plusieurs fois. C’est permis, mais les joueurs d’une même classe se disputent les mêmes salles.
occupant-here = Ici
occupant-person = Humain
occupant-bot = Bot
occupant-easy = Facile
occupant-normal = Normal
occupant-hard = Difficile

## The board

setup-board-standard = Le plateau standard
setup-board-numbered = Plateau n° { $number }
setup-board-from-workshop = Un plateau de l’atelier
setup-board-picture = Le plateau
setup-another-board = Un autre
setup-use-standard = Plateau standard
setup-size = Taille
setup-size-standard = Standard
setup-size-quick = Rapide

## Options

setup-options = Options de jeu
setup-own-dice = Vrais dés
    .detail = Lance tes propres dés et indique le résultat
setup-new-cards = Nouvelles cartes
    .detail = Plus de monstres, de pièges et de trésors magiques
setup-ambush = Embuscades
    .detail = Les joueurs peuvent s’attaquer et se dévaliser
setup-targets = Or à réunir
setup-published-targets = D’origine
    .detail = Les objectifs du jeu et de ses magazines, qui avantagent beaucoup certaines classes
setup-suggest = Aide pour choisir où aller
    .plans = Quelques plans
    .on = Un coup
    .off = Aucune
setup-even-targets = Équitable
    .detail = Des objectifs ajustés pour que toutes les classes aient les mêmes chances
setup-alone = En solo
setup-clock-rounds = { $count ->
    [one] Tu as { $count } manche.
   *[other] Tu as { $count } manches.
}
setup-share = Partager ces réglages
