## The workshop

workshop-title = L’atelier du Magicien
workshop-edit-link = Modifier à l’atelier
workshop-board = Le plateau. Parcours-le avec les flèches, et appuie sur Entrée pour utiliser l’outil.
workshop-tools = Outils
workshop-tool-chest = Coffre
workshop-tool-pit = Trappe
workshop-tool-slime = Glu
workshop-tool-door = Porte
workshop-tool-clear = Gomme

## The panel

workshop-your-board = Ton plateau
workshop-length = Une partie à quatre dure environ
workshop-rounds = { $rounds ->
    [one] { $rounds } manche.
   *[other] { $rounds } manches.
}
workshop-heat = Cases fréquentées
    .detail = Plus une case est rouge, plus on s’y arrête
workshop-size = Recommencer dans une autre taille
workshop-clear-all = Tout effacer
workshop-surprise = Au hasard
workshop-play = Jouer ce plateau
workshop-share = Partager

## What the last change did

workshop-begin = Choisis un outil, puis touche une case.
workshop-at = Tu es sur { $space }.
workshop-placed = Voici maintenant { $space }.
workshop-pit-faces = { $count ->
    [one] Le dé Trappe a { $count } face « Trappe ».
   *[other] Le dé Trappe a { $count } faces « Trappe ».
}
workshop-open-faces = { $count ->
    [one] Le dé Porte a { $count } face « Ouverte ».
   *[other] Le dé Porte a { $count } faces « Ouverte ».
}
workshop-emptied = Un plateau vide.
workshop-generated = Un nouveau plateau.
workshop-opened = Ton plateau enregistré.
workshop-set-aside = Le plateau que tu fabriquais est enregistré sous le nom « { $name } ».
bench-undone = Changement annulé.

## Why a change is refused

workshop-refused = Impossible : { $cause }.

## The shelf

shelf-title = Plateaux enregistrés
shelf-name = Nom du plateau
shelf-default-name = Mon plateau
shelf-save = Enregistrer
shelf-remove = Retirer « { $name } » de l’étagère
shelf-removed = Ce n’est plus sur l’étagère.
shelf-put-back = Remettre sur l’étagère
shelf-restored = C’est de retour sur l’étagère.
shelf-saved = Enregistré sous le nom « { $name } ».
shelf-unstored = Sans sauvegarde
shelf-not-saved = Le plateau n’est pas enregistré : le stockage de ce navigateur est plein ou bloqué. Garde plutôt son lien.
shelf-unreadable = Impossible d’ouvrir ce plateau enregistré : { $cause }.
