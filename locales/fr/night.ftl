## The draft of classes

draft-own-pick = { $name }, choisis ta classe
draft-picking = { $name } choisit une classe
draft-done = Tout le monde a sa classe
draft-hopeless = Ne peut guère gagner avec ces cartes
draft-deal-own = Classe au hasard
draft-deal = Classe au hasard pour { $name }

## Game night's lobby

night = Soirée jeux
night-scan = Scanne pour jouer
night-nobody-yet = Vise le code avec l’appareil photo de ton téléphone.
night-start-on-phone = Quand tout le monde est là, lance la partie depuis n’importe quel téléphone.
night-join = Rejoindre
night-share-phone = Qui n’a pas de téléphone peut partager celui-ci.
night-their-name = Son nom
night-add = Ajouter
night-add-bot = Ajouter un bot
night-remove = Retirer { $name }
night-no-room = Attend une place
night-needs-rival = Il faut une autre personne, ou un bot.
night-next-game = Rejoindre la prochaine partie
night-lag = Sans liaison directe avec ce téléphone, l’écran aura du retard. Essaie le même réseau Wi-Fi pour les deux.
    .screen = Sans liaison directe avec chaque téléphone, cet écran aura du retard. Essaie le même réseau Wi-Fi pour tous.
night-other-game = Plutôt { $game }
night-no-screen = Jouer sans écran partagé
night-no-relays = La liste des relais n’a pas pu être chargée, et aucun téléphone ne peut rejoindre la table. Recharge la page, ou joue à plusieurs sur cet appareil.
night-setup = Cet appareil est l’écran partagé
    .text = Il montre la partie à toute la pièce et n’occupe aucune place. On joue sur les téléphones.
night-screen-gone = L’écran partagé n’est plus là.
    .text = Tout appareil sur lequel personne ne joue peut ouvrir l’invitation et le remplacer.
night-take-screen = Utiliser comme écran partagé
    .question = Un autre appareil sert peut-être encore d’écran partagé. Le remplacer ?
home-live-called = La prochaine partie va commencer.
