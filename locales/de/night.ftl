## The draft of classes

draft-own-pick = { $name }, wähle deine Klasse
draft-picking = { $name } wählt eine Klasse
draft-done = Alle haben eine Klasse
draft-hopeless = Kann mit diesen Karten kaum gewinnen
draft-deal-own = Klasse losen
draft-deal = Klasse für { $name } losen

## Game night's lobby

night = Spieleabend
night-scan = Scannen und mitspielen
night-nobody-yet = Richte die Kamera deines Handys auf den Code.
night-start-on-phone = Wenn alle da sind, startet die Partie an einem der Handys.
night-join = Mitspielen
night-share-phone = Wer kein Handy hat, kann an diesem mitspielen.
night-their-name = Name des Gastes
night-add = Hinzufügen
night-add-bot = Bot hinzufügen
night-remove = { $name } entfernen
night-no-room = Wartet auf einen Platz
night-needs-rival = Die Partie braucht noch eine Person oder einen Bot.
night-next-game = In der nächsten Partie mitspielen
night-lag = Ohne direkte Verbindung zu diesem Handy hinkt der Bildschirm hinterher. Nutzt am besten dasselbe WLAN.
    .screen = Ohne direkte Verbindung zu jedem Handy hinkt der Bildschirm hinterher. Nutzt am besten dasselbe WLAN.
night-other-game = Lieber { $game }
night-no-screen = Ohne gemeinsamen Bildschirm
night-no-relays = Die Liste der Relay-Server ließ sich nicht laden, deshalb können gerade keine Handys dazukommen. Lade die Seite neu, oder spielt gemeinsam an diesem Gerät.
night-setup = Dieses Gerät ist der gemeinsame Bildschirm
    .text = Es zeigt allen die Partie und hat selbst keinen Platz. Gespielt wird an den Handys.
night-screen-gone = Der gemeinsame Bildschirm ist weg.
    .text = Jedes Gerät, an dem niemand spielt, kann die Einladung öffnen und ihn ersetzen.
night-take-screen = Als gemeinsamen Bildschirm nutzen
    .question = Vielleicht ist noch ein anderes Gerät der gemeinsame Bildschirm. Soll dieses es ablösen?
home-live-called = Die nächste Partie beginnt gleich.
