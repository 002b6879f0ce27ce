### The shared screen.

tv-full-screen = Plein écran
tv-press-for-sound = Clique pour le son
tv-may-sleep = Désactive la veille de cet appareil
tv-late = En retard ? Scanne ce code.
tv-waiting = En attente : { $names }
tv-map = Tout le plan
tv-in-play = Le tour en cours
tv-ask-move = { $name }, joue ton coup sur ton téléphone.
tv-left = { $name } a quitté la table. Chaque joueur peut confier sa place à un bot.
tv-leaver = Départ : { $name }
tv-stand-in = Bot pour { $name }
tv-next-game = Chaque joueur peut lancer la partie suivante depuis son téléphone.
