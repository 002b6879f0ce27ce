## Live play

occupant-friend = Sur son téléphone
    .name = Un ami
setup-invite = Inviter tes amis
address-relay-shape = une adresse qui commence par wss://
live-no-relays = La liste des relais du site n’a pas pu être chargée : impossible d’inviter tes amis pour l’instant. Réessaie, ou règle leurs places sur « Humain » et envoie la partie par lien après chaque tour.
live-privacy-spares = Si la connexion échoue ou que la partie reste silencieuse, les autres relais de la liste de ce site servent aussi.
live-privacy-direct = Les appareils de la table essaient aussi de se relier directement, et peuvent donc connaître les adresses réseau des autres.
live-privacy =
    Une partie en direct envoie les noms et les coups des joueurs, chiffrés, par { $count ->
        [one] ce relais : { $relays }. Il voit ton adresse IP, mais ne peut lire ni les noms ni les coups.
       *[other] ces relais : { $relays }. Ils voient ton adresse IP, mais ne peuvent lire ni les noms ni les coups.
    } Toute personne qui a l’invitation peut tout lire, et on lui fait confiance pour les dés.

## The connection

live-connecting = Liaison
    .text = Connexion aux relais…
live-live = Direct
    .text = En direct. Tout a été envoyé.
    .delivered = En direct. Les autres appareils ont ton dernier changement. Les relais le recevront d’ici quelques minutes.
live-sending = Envoi
    .text = En direct. Les relais doivent encore confirmer ton dernier changement : un relais chargé peut mettre plusieurs minutes.
live-offline = Coupé
    .text = Hors ligne. { $cause } Le jeu continue d’essayer.
live-offline-alert = { $cause } Le jeu continue d’essayer, et la partie peut se poursuivre par lien.
live-no-answer = Aucun relais ne répond.
live-refused = Les relais refusent les messages de cette partie, ou ne les gardent pas.
live-send-link = Envoyer un lien
live-table = Table en direct
live-table-button = Table en direct : { $state }
live-needs-relay = Une place ne peut changer de mains que si la partie est en direct.
live-clock-wrong = Un relais refuse les messages de cet appareil, qui n’est pas à l’heure. Règle la date et l’heure.
live-newer-release = Quelqu’un a une version plus récente de Dungeon Race. Recharge cette page pour l’obtenir.

## The invitation and the lobby

live-invitation-damaged = Cette invitation est incomplète ou a été modifiée. Redemande-la.
live-invitation-newer = Cette invitation vient d’une version plus récente de Dungeon Race. Recharge cette page pour l’obtenir.
live-choosing-relays = L’invitation apparaîtra ici quand les relais auront répondu.
live-invite = Invite tes amis
    .text = Envoie ce même lien à tout le monde. Inutile de rester en ligne : la partie attend que chacun joue son tour.
live-invitation = L’invitation
    .text = Envoie-la à quelqu’un qui veut regarder. Elle ne donne la place de personne.
lobby = Qui est là ?
lobby-awaited =
    { $count ->
        [0] Tout le monde est là. La partie commence.
        [one] Il reste { $count } place. La partie commencera dès qu’elle sera prise.
       *[other] Il reste { $count } places. La partie commencera dès qu’elles seront prises.
    }
lobby-not-found = Les relais n’ont pas cette partie pour l’instant. Elle apparaîtra quand quelqu’un d’autre l’ouvrira.
lobby-seat = Place { $number }
lobby-join = Prendre la place
lobby-join-too = La jouer ici aussi
lobby-free-seat = Libérer la place
lobby-offline = { $cause } Tu peux attendre un relais, ou commencer tout de suite et envoyer la partie par lien après chaque tour.
lobby-play-by-link = Jouer plutôt par lien

## Seats

live-seats = Places
live-seat-here = Sur cet appareil
live-seat-elsewhere = À distance
live-seat-bot = Bot
live-seat-stand-in = Un bot a pris la main
live-seat-left = A quitté la table
live-seat-asked = Tu as demandé cette place. Donne le numéro { $code } à quelqu’un de la table, pour qu’on sache que c’est toi.
live-ask = Demander la place
live-stop-asking = Ne plus demander
live-asked = Quelqu’un demande la place de { $name }. Son appareil affiche le numéro { $code }.
live-allow = Autoriser
live-refuse = Refuser
live-seat-link = Changer d’appareil
    .text = Ouvre ce lien sur ton autre appareil, ou scannes-y son code. Il emporte ta place et ne sert qu’une fois : ne l’envoie à personne d’autre.
    .spent = Ce lien de place a déjà servi, ou la place a changé de mains. Prends-en un nouveau sur l’appareil qui a la place, ou demande-la.
live-seven-days = Safari, comme tous les navigateurs sur iPhone ou iPad, efface cette partie et oublie ta place après sept jours d’utilisation sans visite ici. Dans ce cas, ouvre l’invitation et demande ta place.
live-give-to-bot = Confier à un bot
live-take-back = La reprendre
live-move-here = Transférer ici
live-leave = Quitter la table
    .which = Quitter la table « { $game } » avec { $players }
    .question = Quitter cette table en direct ? Les autres le sauront et pourront confier ta place à un bot. Tu gardes ta copie, comme une partie ordinaire.
    .lobby = Quitter cette table en direct ? Ta place sera libérée.
    .watching = Arrêter de regarder ? La partie sera retirée de cet appareil. L’invitation te permettra de revenir.
    .unseated = Quitter cette table en direct ? L’invitation te permettra de revenir.
    .screen = Quitter cette table en direct ? Les téléphones montreront toute la partie. Avec l’invitation, cet appareil ou un autre pourra devenir l’écran partagé.
live-watching = Tu regardes la partie
    .night = Avec le bouton Direct, tu peux rejoindre la prochaine partie ou demander une place dans celle-ci, celle d’un bot par exemple.
    .joined = Tu as une place dans la prochaine partie. Elle s’ouvrira ici dès son lancement.
    .no-room = Tu es sur la liste, mais la prochaine partie est complète. Tu auras une place si quelqu’un part.
    .text = Toutes les places sont prises. Si l’une est à toi, demande-la avec le bouton Direct.
    .claim = Ta sauvegarde avait une place ici. Transfère-la sur cet appareil avec le bouton Direct.

## What happened

live-seat-taken = { $name } a pris cette place en même temps que toi : tu as donc la place { $number }.
live-last-seat-taken = { $name } a pris la dernière place en même temps que toi : tu regardes donc la partie.
live-seat-moved = { $name } joue maintenant sur un autre appareil.
live-seat-arrived = { $name } joue maintenant sur cet appareil.
live-seat-freed = L’hôte a libéré ta place.
live-seat-refused = Tu n’as pas obtenu la place de { $name }.
live-left = { $name } a quitté la table.
live-bot-seated = Un bot joue maintenant à la place de { $name }.
live-given-to-bot = Un bot remplace { $name }, qui peut reprendre sa place avec le bouton Direct.
live-taken-back = { $name } reprend sa place au bot.
live-clash = Deux appareils ont joué des coups différents en même temps. La partie la plus avancée l’emporte, sur tous les appareils.
live-clash-kept = Deux appareils ont joué des coups différents en même temps. La partie la plus avancée l’emporte, sur tous les appareils. L’autre est conservée à part, à l’accueil.
live-rematch-begun = Une revanche a commencé.
live-join-rematch = Rejoindre la revanche

## Whose turn it is

live-waiting = En attente…
live-waiting-for = On attend { $name }.
live-tab-your-turn = À toi ! { $title }
live-notification = À toi de jouer
    .text = { $game } t’attend.
live-notify = M’avertir à mon tour
    .detail = Tant que cette page reste ouverte en arrière-plan
    .refused = Ce navigateur n’autorise pas les notifications de ce site.
home-live = Parties en direct
home-live-lobby = On attend tes amis.
home-live-asked = Quelqu’un demande une place.
home-live-claim = Ta sauvegarde avait une place ici.
home-live-over = Terminée.
home-live-own = { $name }, à toi de jouer.
home-live-stand-in = Un bot joue à ta place.
home-live-left-alone = Rien ne s’est passé depuis 30 jours. Ouvre-la pour voir s’il y a du nouveau.
home-live-open = Ouvrir

## Reactions

live-react = Envoyer une réaction
live-reaction = { $name } : { $reaction }
reaction-well-played = Bien joué !
reaction-laugh = Ha ha !
reaction-oh-no = Oh non !
reaction-good-luck = Bonne chance !
reaction-back-soon = Je reviens
reaction-good-game = Belle partie !
