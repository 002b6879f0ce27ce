## The table

players = Joueurs
player-bot = bot
player-class-bot = { $class } (bot)
player-leads = En tête
player-chance = Chances : { $chance }
controls = À toi de jouer
seat-is-playing = { $name } joue…
ask-own-die = { $question } Touche le résultat de ton dé.
ask-to-send = C’est à { $name } de jouer. Envoie la partie, ou joue ce tour ici.
ask-after-look = { $name } peut d’abord jeter son coup d’œil. { $question }
send-to = Envoyer à { $name }
send-again = La table a changé. Si tu as déjà envoyé un lien à { $name }, envoies-en un nouveau.
roll = Lancer
roll-for-all = Lancer pour tous
face-number = { $number } au dé
face-numbers = { $low } à { $high } au dé
skip-ahead = Accélérer
rematch = Revanche
leave-lesson = Jouer pour de vrai
hint = Conseil
help = Règles et touches
undone = Coup annulé
    .whose = { $name } rejoue.
note-close = Fermer la note
position = La situation
log = Journal
    .section = Le récit de la partie
    .unfold = Tout le journal
log-line = { $name } { $deeds }.
tip-next-player = Tour suivant
    .text = Passe l’appareil. Ou, si la personne qui joue ensuite est ailleurs, appuie sur le bouton qui porte cette image pour lui envoyer la partie par lien.

## The round in a few words

summary = Depuis ton dernier tour
    .lead = Entre-temps :
summary-news = { $name } { $deed }
summary-loot = { $name } a ramassé du butin
summary-gold = { $gained ->
    [yes] +{ $gold }
   *[no] −{ $gold }
}
summary-quiet = { $all ->
    [yes] Personne n’a combattu
   *[no] { $count ->
        [one] Tour calme pour { $count } autre
       *[other] Tour calme pour { $count } autres
    }
}

## What can go wrong

step-refused = Impossible de jouer ce coup : { $cause }. La partie n’a pas changé.
rematch-refused = Impossible de lancer la revanche : { $cause }.
tab-goes-its-own-way = La copie enregistrée de cette partie a été modifiée ailleurs : cet onglet continue donc comme une partie à part. Tu trouveras les deux à l’accueil.

## The menu

menu = Menu
bot-pace = Tours des bots
    .full = Complets
    .brief = Résumés
    .skipped = Sautés
menu-sound = Son
menu-tips = Astuces
    .detail = Expliquer chaque règle la première fois qu’elle sert
menu-meter = Chances de victoire
    .detail = Afficher une jauge par joueur
menu-by-link = Jouer par lien
    .text = Envoie ce lien après ton tour : la personne qui le reçoit voit ce qui s’est passé et joue la suite. Ou scanne-le pour continuer sur ton téléphone. Tout repose sur la confiance : avec un lien, on peut jouer n’importe quelle place, ou le rouvrir pour relancer les dés.
menu-this-game = Cette partie
menu-export = Exporter en fichier
send-link = Envoyer la partie par lien

## Keys

keys = Touches
key-press = Activer le bouton sélectionné (au début, le bouton principal)
    .key = Entrée ou Espace
key-offers = Choisir une carte ou un petit bouton, ou saisir le résultat d’un vrai dé
    .key = 1 à 9
key-main = Revenir au bouton principal
    .key = B
key-position = Décrire la situation
    .key = P
key-line = Expliquer la dernière ligne du journal
    .key = L
key-hint = Conseil
    .key = H
key-mute = Couper le son
    .key = M
key-help = Règles et touches
    .key = ?
key-close = Fermer une note ou un menu
    .key = Échap

## The end of a game

ending = Résultat
verdict = { $count ->
    [one] { $names } gagne !
   *[other] { $names } sont à égalité !
}
ending-haul = Le butin
ending-partial = Ces chiffres ne comptent que les tours vus sur cet appareil.
figure-turns = Tours

## Asking a name

naming = Comment t’appelles-tu ?
naming-done = Valider

## The replay

replay = Revoir
replay-leave = Retour à la partie
replay-slider = Étape
replay-step = { $gap ->
    [yes] Étape { $step } sur { $steps }. Les étapes antérieures ne sont pas sur cet appareil.
   *[no] Étape { $step } sur { $steps }.
}
replay-play = Lecture
replay-pause = Pause
replay-back = Étape précédente
replay-forward = Étape suivante
chart = La progression de chaque joueur au fil de la partie
    .goal = Progression vers le but
