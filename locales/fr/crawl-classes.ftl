## Made classes

class-named = { $name }
class-changed = { $base } sur mesure
class-with-target = { $class }, objectif { $gold } PO

figures-level = À l’aise au niveau { $level }.
figures-ignores = { $count ->
    [one] Ignore un piège : { $traps }.
   *[other] Ignore ces pièges : { $traps }.
}
figures-ignores-all = Ignore tous les pièges.
figures-no-sword = Ne manie pas l’épée.
figures-plain = Aucune règle spéciale.

## Abilities

ability-roll = Réserve au dé
    .detail = Ajoute un dé à sa réserve, relancé à chaque nouvelle vie.
ability-rest = Repos partout
    .detail = Un tour de repos, n’importe où, rend un sort, un projectile ou un chant.
ability-ambush = Embuscades
    .detail = Peut attaquer un adversaire, si la table le permet.
ability-swords = Escrime
    .detail = Une Épée magique renforce ses attaques au corps à corps.
ability-holy = Force sacrée
    .detail = Combat les morts-vivants et les êtres maléfiques comme un Superhéros, et compte comme tel en embuscade.
ability-hardy = Robustesse
    .detail = { $earlier ->
        [yes] Une blessure grave ne coûte qu’un recul d’une case, un trésor et un tour. Les autres reculs ne coûtent aucun tour.
       *[no] Une blessure grave ne coûte qu’un recul d’une case, un trésor et un tour. Les autres reculs et la mort ne coûtent aucun tour.
    }
ability-stealth = Discrétion et vol
    .detail = { $earlier ->
        [yes] Au corps à corps, la discrétion donne +1 et seul un 2 fait mal sur la table des revers, sauf si tu as attaqué ce monstre au tour précédent. Avec 12 aux dés, tu voles le trésor et tu as { $moves ->
            [one] { $moves } case
           *[other] { $moves } cases
        } de plus pour filer.
       *[no] Au corps à corps, la discrétion donne +1 et seul un 2 fait mal sur la table des revers, sauf si tu as attaqué ce monstre au tour précédent. Avec un total de 12 ou plus, bonus compris, tu voles le trésor et tu as { $moves ->
            [one] { $moves } case
           *[other] { $moves } cases
        } de plus pour filer.
    }
ability-twice = Double frappe
    .detail = Frappe deux fois au corps à corps sans épée, et avance de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } de plus si le premier coup tue.
ability-warded = Protection
    .detail = { $earlier ->
        [yes] La Boule de feu ou l’Éclair d’un adversaire ne touche que sur { $need } ou plus.
       *[no] Le piège Boule de feu, comme la Boule de feu ou l’Éclair d’un adversaire, ne touche que sur { $need } ou plus.
    }
ability-unholdable = Insaisissable
    .detail = Le sort de Paralysie d’un adversaire est sans effet.
ability-small = Petite taille
    .detail = Prend le seuil { $column-of } chaque fois qu’il est plus élevé.
ability-frail = Fragilité
    .detail = Sur la table des revers, un 11 fait reculer d’une case et lâcher un trésor.
ability-ascetic = Vœu de pauvreté
    .detail = Ne prend jamais d’Armure magique, ni de trésor de plus de { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    } d’or.

## The line on each class's card. The title screen shows the ten, so they take no arguments.

plays-elf = Piètre combattant, mais le meilleur aux portes secrètes.
plays-hero = Une épée sûre pour les premiers niveaux, sans astuce à apprendre.
plays-superhero = Un puissant guerrier, qui descend chercher de plus riches trésors.
plays-wizard = Lance feu et éclairs à bonne distance, et se téléporte.
plays-dwarf = Piètre combattant, mais aucun piège ne l’atteint.
plays-cleric = Terrasse morts-vivants et êtres maléfiques, et encaisse les coups.
plays-hobbit = Lent, mais tire à l’abri et évite tous les pièges.
plays-thief = Rapide et furtif, rarement blessé, il peut voler le trésor.
plays-monk = Rapide, il frappe deux fois, mais laisse les plus riches trésors.
plays-bard = Chante pour se battre en Superhéros, ou pour éviter le combat.
plays-made = Avance de { $moves } · Seuils { $column-of }
