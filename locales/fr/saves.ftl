## The list of saved games

saved-games = Parties enregistrées
saved-lesson = { $game }, partie guidée
saved-daily = { $game }, donjon du { $date }
saved-state = { $over ->
    [yes] Terminée à l’étape { $step }.
   *[no] Étape { $step }.
}
saved-state-when = { $over ->
    [yes] Terminée à l’étape { $step }, jouée { $when }.
   *[no] Étape { $step }, jouée { $when }.
}
saved-won = a gagné
saved-resume = Reprendre
saved-result = Résultat
saved-not = Non enregistrée.
saved-delete = Supprimer la partie « { $game } » avec { $players }, à l’étape { $step }
saved-delete-unreadable = Supprimer la partie illisible
saved-clear = Effacer les parties finies
saved-clearing = Recherche des parties finies…
saved-cleared = { $count ->
    [0] Il n’y avait aucune partie finie.
    [one] { $count } partie finie a été effacée. Le palmarès ne change pas.
   *[other] { $count } parties finies ont été effacées. Le palmarès ne change pas.
}
saved-storage-full = Le stockage de ce navigateur est plein. Supprime quelques parties, et ce qui est en attente sera aussitôt enregistré.
saved-deleted = Partie supprimée.
saved-show-all = Tout afficher
saved-download = Télécharger
saved-unreadable = Impossible d’ouvrir une partie enregistrée : { $cause }. Elle a été laissée telle quelle.

## Opening a game

game-not-here = Cette partie n’est pas enregistrée dans ce navigateur. Pour la récupérer d’un autre appareil, envoie son lien ou son fichier depuis le menu de la partie.
game-unreadable = Impossible d’ouvrir cette partie : { $cause }.
link-unreadable = Impossible d’ouvrir ce lien : { $cause }. Redemande-le. Tes parties enregistrées sont intactes.
file-unreadable = Impossible d’ouvrir le fichier « { $name } » : { $cause }.
file-not-read = le navigateur n’a pas pu le lire
file-more-unreadable = { $count ->
    [one] Impossible d’ouvrir { $count } autre fichier.
   *[other] Impossible d’ouvrir { $count } autres fichiers.
}
files-merged = { $games ->
    [0] Aucune partie n’était nouvelle, et tout le reste a été ajouté.
    [one] { $games } partie a été ajoutée ou mise à jour.
   *[other] { $games } parties ont été ajoutées ou mises à jour.
} Tout ce que tu avais ici est conservé.
files-part-merged = Le stockage de ce navigateur est plein, donc tout n’a pas tenu. { $games ->
    [0] Aucune partie n’a été ajoutée.
    [one] { $games } partie a été ajoutée ou mise à jour.
   *[other] { $games } parties ont été ajoutées ou mises à jour.
} { $left ->
    [0] Il ne manque aucune partie.
    [one] Il manque { $left } partie.
   *[other] Il manque { $left } parties.
} { $others ->
    [yes] Il manque des résultats, des plateaux, des classes, des paquets ou des réglages.
   *[no] Tous les résultats, plateaux, classes et paquets sont là.
} Garde le fichier. Supprime ici quelques parties, puis rouvre-le pour ajouter le reste.
files-held = Ce navigateur bloque le stockage, donc ce que tu as ouvert ne reste ici que jusqu’à la fermeture de cet onglet. Garde le fichier.
files-nothing-new = Tout cela était déjà ici.
paste = Coller un lien
paste-open = Ouvrir le lien
paste-not-a-link = Ce n’est pas un lien vers une partie de Dungeon Race. Copie le lien en entier, puis colle-le de nouveau.

## Keeping games safe

keeping = Transférer ou sauvegarder tes parties
backup = Tout sauvegarder
keeping-seven-days = Safari, comme tous les navigateurs sur iPhone ou iPad, efface tes parties après sept jours d’utilisation sans visite ici. Pour les garder, ajoute ce site à ton écran d’accueil ou au Dock. L’appli sera vide au début : fais d’abord une sauvegarde, puis ouvre ce fichier dans l’appli.
keeping-needs-consent = Firefox peut effacer tes parties si le disque est presque plein, sauf si tu autorises ce site à les garder. Firefox te demandera d’accepter le stockage persistant : choisis Autoriser.
keeping-ask = Garder mes parties
keeping-granted = Ce navigateur gardera tes parties.
keeping-low-disk = Tes parties ne sont que dans ce navigateur, qui peut les effacer si le disque est presque plein. Une sauvegarde les met à l’abri.

## A site that has moved

site-moved = Dungeon Race a changé d’adresse. Sauvegarde tes parties ici, puis ouvre le fichier là-bas.
    .go = Aller à la nouvelle adresse

## The daily dungeon

daily-who = Qui joue ?
daily-once = Seul le premier essai de chaque personne compte.
daily-someone-else = Un autre nom
daily-play = Jouer
daily-counted = Rejouer hors classement

## Two copies of one game

arrival = Quelle partie ?
arrival-link = Le lien
    .older = Ce lien est plus ancien que ta copie de la partie, qui contient tous ses coups et d’autres encore.
    .diverged = Ce lien n’est pas la suite de ta copie de la partie. Quel que soit ton choix, les deux parties sont conservées.
arrival-file = Le fichier
    .older = Ce fichier est plus ancien que ta copie de la partie, qui contient tous ses coups et d’autres encore.
    .diverged = Ce fichier n’est pas la suite de ta copie de la partie. Quel que soit ton choix, les deux parties sont conservées.
arrival-mine = Ta copie
arrival-keep-mine = Continuer ma copie
arrival-keep-theirs = L’ouvrir à part

## The hall of fame

fame = Palmarès
fame-empty = Termine une partie, et ton nom s’affichera ici.
fame-player = Joueur
fame-as-class = { $class } : { $wins } sur { $games }
fame-wins = Victoires
fame-record = Victoires : { $wins } sur { $games }
fame-player-as-class = { $name } ({ $class })
