### Glossary
### the Race: la Course · the Crawl: l'Expédition · a game in play: partie · seat: place
### turn: tour · round: manche · step: étape · space: case · token, pawn: pion · board: plateau
### map: plan · card: carte · room: salle · chamber: grande salle · Start: le Départ
### prize: trésor · gold: pièces d'or (PO where room is short) · target: objectif
### a class's number: seuil · losing table: table des revers · retreat: recul · supply: ressource
### missile: projectile · song: chant · pit: trappe · slime: glu · slide: toboggan
### hint: conseil · tip: astuce · ruling: précision · par: référence · live: en direct
### the clock: le chrono · the chase: la traque · the pursuer: le Traqueur
### The player is "tu". Buttons are infinitives. Nothing agrees with a player's gender.

## Numbers and times

number = { $number }
percent = { $number } %
# Both 1er and 1re have a gender.
ordinal = { NUMBER($place, type: "ordinal") ->
    [one] n° { $place }
   *[other] { $place }e
}
date = { $day }/{ $month }/{ $year }
ago-moments = à l’instant

## Names

site-name = Dungeon Race
tab-title = { $screen } · Dungeon Race
game-race = La Course
game-crawl = L’Expédition

## Buttons

home = Accueil
close = Fermer
dismiss = Masquer
undo = Annuler
reload = Recharger

## Faces of the dice

face-stone = Pierre
face-pit = Trappe
face-closed = Fermée
face-open = Ouverte

## Speeds

speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Éclair

## Sharing

share = Partager
share-link = Lien
share-copy-link = Copier le lien
share-copy-result = Copier le résultat
share-copied = Copié.
share-by-hand = Ce navigateur a refusé l’envoi. Sélectionne le texte et copie-le toi-même.
    .label = Texte à copier
share-qr = QR code
    .picture = QR code du lien
    .too-long = Ce lien est trop long pour un code QR. Copie-le ou partage-le plutôt.
share-reach =
    .device = Ce lien ne s’ouvre que sur cet ordinateur : personne d’autre ne peut s’en servir. Pour tes amis sur ton réseau, lance le jeu avec « cargo xtask play --lan ».
    .network = Ce lien ne s’ouvre que sur les appareils connectés à ton réseau.

## Alerts

storage-blocked = { $games ->
    [0] Les parties ne sont pas enregistrées : ce navigateur bloque le stockage. Tu peux quand même jouer.
    [one] Ta partie n’est pas enregistrée : ce navigateur bloque le stockage. Tu peux continuer à jouer.
   *[other] { $games } parties ne sont pas enregistrées : ce navigateur bloque le stockage. Tu peux continuer à jouer.
}
storage-full = { $games ->
    [0] Tes derniers changements ne sont pas enregistrés : le stockage de ce navigateur est plein.
    [one] Ta partie n’est pas enregistrée : le stockage de ce navigateur est plein.
   *[other] { $games } parties ne sont pas enregistrées : le stockage de ce navigateur est plein.
} Supprime d’anciennes parties à l’accueil pour faire de la place.
storage-download = Télécharger la partie
no-such-page = Il n’y a pas de page à l’adresse « { $address } ». Le lien est peut-être incomplet ou mal recopié.
site-outdated = Une nouvelle version du jeu est disponible. Recharge la page, puis réessaie.

## After a crash

crash-title = Le donjon s’est écroulé
crash-text = Le jeu a rencontré un problème. Recharge la page pour reprendre à la dernière étape enregistrée.
crash-report = Pour signaler le bug : { $report }
crash-download = Télécharger la partie enregistrée

## Languages

language = Langue
language-not-loaded = Impossible de charger cette langue. Vérifie ta connexion et réessaie.
