## Live play

occupant-friend = Am eigenen Handy
    .name = Gast
setup-invite = Gäste einladen
address-relay-shape = eine Adresse mit wss:// am Anfang
live-no-relays = Die Liste der Relay-Server ließ sich nicht laden, darum kannst du gerade niemanden einladen. Versuch es noch einmal, oder stell die Plätze auf „Person“ und verschick die Partie nach jedem Zug als Link.
live-privacy-spares = Fällt die Verbindung aus oder bleibt es in der Partie still, werden auch die anderen Relay-Server auf der Liste dieser Website genutzt.
live-privacy-direct = Die Geräte am Tisch versuchen auch, sich direkt zu verbinden, und können so die Netzwerkadressen der anderen erfahren.
live-privacy =
    Eine Live-Partie sendet Namen und Züge verschlüsselt über { $count ->
        [one] diesen Relay-Server: { $relays }. Er sieht deine Internetadresse, kann aber weder Namen noch Züge lesen.
       *[other] diese Relay-Server: { $relays }. Sie sehen deine Internetadresse, können aber weder Namen noch Züge lesen.
    } Wer die Einladung hat, kann beides lesen, und beim Würfeln gilt Vertrauen.

## The connection

live-connecting = Aufbau
    .text = Verbindung zu den Relay-Servern wird aufgebaut…
live-live = Live
    .text = Live. Alles ist gesendet.
    .delivered = Live. Die anderen Geräte haben deine letzte Änderung. Die Relay-Server bekommen sie in den nächsten Minuten.
live-sending = Sendet
    .text = Live. Die Relay-Server haben deine letzte Änderung noch nicht bestätigt. Bei viel Betrieb kann das Minuten dauern.
live-offline = Offline
    .text = Offline. { $cause } Das Spiel versucht es weiter.
live-offline-alert = { $cause } Das Spiel versucht es weiter, und ihr könnt per Link weiterspielen.
live-no-answer = Kein Relay-Server antwortet.
live-refused = Die Relay-Server lehnen die Nachrichten dieser Partie ab oder speichern sie nicht.
live-send-link = Link senden
live-table = Live-Tisch
live-table-button = Live-Tisch: { $state }
live-needs-relay = Ein Platz lässt sich nur übergeben, solange die Partie live ist.
live-clock-wrong = Ein Relay-Server lehnt Nachrichten ab, weil die Uhr dieses Geräts falsch geht. Stell Datum und Uhrzeit ein.
live-newer-release = Jemand am Tisch hat eine neuere Version von Dungeon Race. Lade die Seite neu, um sie zu bekommen.

## The invitation and the lobby

live-invitation-damaged = Diese Einladung ist unvollständig oder wurde verändert. Lass sie dir noch einmal schicken.
live-invitation-newer = Diese Einladung stammt aus einer neueren Version von Dungeon Race. Lade die Seite neu, um das Spiel zu aktualisieren.
live-choosing-relays = Die Einladung erscheint hier, sobald die Relay-Server geantwortet haben.
live-invite = Gäste einladen
    .text = Schick allen diesen einen Link. Niemand muss online bleiben: Die Partie wartet, bis es weitergeht.
live-invitation = Die Einladung
    .text = Schick sie jemandem zum Zuschauen. Einen besetzten Platz bekommt damit niemand.
lobby = Wer ist schon da?
lobby-awaited = { $count ->
    [0] Alle sind da. Die Partie beginnt.
    [one] Ein Platz ist frei. Sobald er besetzt ist, geht es los.
   *[other] { $count } Plätze sind frei. Sobald sie besetzt sind, geht es los.
}
lobby-not-found = Die Relay-Server haben diese Partie gerade nicht. Sie erscheint, sobald jemand anderes sie öffnet.
lobby-seat = Platz { $number }
lobby-join = Platz nehmen
lobby-join-too = Auch hier spielen
lobby-free-seat = Platz freigeben
lobby-offline = { $cause } Du kannst auf einen Relay-Server warten oder gleich anfangen und die Partie nach jedem Zug als Link verschicken.
lobby-play-by-link = Lieber per Link spielen

## Seats

live-seats = Plätze
live-seat-here = Auf diesem Gerät
live-seat-elsewhere = Anderswo
live-seat-bot = Bot
live-seat-stand-in = Ein Bot springt ein
live-seat-left = Hat den Tisch verlassen
live-seat-asked = Du hast um diesen Platz gebeten. Nenne jemandem am Tisch die Zahl { $code }, damit klar ist, dass du es bist.
live-ask = Um den Platz bitten
live-stop-asking = Nicht mehr bitten
live-asked = Jemand möchte als { $name } auf einem anderen Gerät spielen. Es zeigt die Zahl { $code }.
live-allow = Erlauben
live-refuse = Ablehnen
live-seat-link = Das Gerät wechseln
    .text = Öffne diesen Link auf deinem anderen Gerät, oder scanne dort den Code. Er nimmt deinen Platz mit und gilt nur einmal. Schick ihn also niemandem sonst.
    .spent = Dieser Platz-Link wurde schon benutzt, oder der Platz wurde übergeben. Hol dir auf dem Gerät, das den Platz hat, einen neuen, oder bitte um den Platz.
live-seven-days = Safari löscht diese Partie und vergisst deinen Platz, wenn du den Browser sieben Tage lang nutzt, ohne hier vorbeizuschauen. Das gilt für jeden Browser auf iPhone und iPad. Öffne dann die Einladung und bitte um deinen Platz.
live-give-to-bot = An Bot abgeben
live-take-back = Zurückholen
live-move-here = Hier weiterspielen
live-leave = Tisch verlassen
    .which = Tisch verlassen: { $game } mit { $players }
    .question = Diesen Live-Tisch verlassen? Die anderen erfahren es und können deinen Platz an einen Bot abgeben. Dein Spielstand bleibt als normale Partie erhalten.
    .lobby = Diesen Live-Tisch verlassen? Dein Platz wird frei.
    .watching = Nicht mehr zuschauen? Die Partie wird von diesem Gerät entfernt. Mit der Einladung kannst du zurückkehren.
    .unseated = Diesen Live-Tisch verlassen? Mit der Einladung kannst du zurückkehren.
    .screen = Diesen Live-Tisch verlassen? Die Handys zeigen dann die ganze Partie. Mit der Einladung kann dieses oder ein anderes Gerät zum gemeinsamen Bildschirm werden.
live-watching = Du schaust zu
    .night = Mit dem Live-Knopf kannst du dich für die nächste Partie eintragen oder um einen Platz in dieser bitten, etwa den eines Bots.
    .joined = Du hast einen Platz in der nächsten Partie. Sie öffnet sich hier, sobald sie beginnt.
    .no-room = Du bist eingetragen, aber die nächste Partie ist voll. Du rückst nach, wenn jemand geht.
    .text = Alle Plätze sind besetzt. Ist einer davon deiner, frag mit dem Live-Knopf danach.
    .claim = Zu deiner Sicherung gehört hier ein Platz. Hol ihn mit dem Live-Knopf auf dieses Gerät.

## What happened

live-seat-taken = { $name } hat im selben Moment diesen Platz genommen, darum hast du Platz { $number }.
live-last-seat-taken = { $name } hat im selben Moment den letzten Platz genommen, darum schaust du zu.
live-seat-moved = { $name } spielt jetzt auf einem anderen Gerät.
live-seat-arrived = { $name } spielt jetzt auf diesem Gerät.
live-seat-freed = Wer dich eingeladen hat, hat deinen Platz freigegeben.
live-seat-refused = Du hast den Platz von { $name } nicht bekommen.
live-left = { $name } hat den Tisch verlassen.
live-bot-seated = Für { $name } spielt jetzt ein Bot.
live-given-to-bot = Ein Bot springt ein. { $name } kann den Platz mit dem Live-Knopf zurückholen.
live-taken-back = { $name } ist zurück und löst den Bot ab.
live-clash = Zwei Geräte haben gleichzeitig verschieden gezogen. Auf allen Geräten gilt die Partie, die schon weiter war.
live-clash-kept = Zwei Geräte haben gleichzeitig verschieden gezogen. Auf allen Geräten gilt die Partie, die schon weiter war. Die andere findest du als eigene Partie auf der Startseite.
live-rematch-begun = Eine Revanche hat begonnen.
live-join-rematch = Zur Revanche

## Whose turn it is

live-waiting = Warten…
live-waiting-for = Warten auf { $name }.
live-tab-your-turn = Du bist dran! { $title }
live-notification = Du bist dran
    .text = { $game } wartet auf dich.
live-notify = Melden, wenn ich dran bin
    .detail = Solange diese Seite im Hintergrund offen ist
    .refused = Dieser Browser erlaubt keine Benachrichtigungen von dieser Seite.
home-live = Live-Partien
home-live-lobby = Warten auf Gäste.
home-live-asked = Jemand bittet um einen Platz.
home-live-claim = Zu deiner Sicherung gehört hier ein Platz.
home-live-over = Beendet.
home-live-own = { $name }, du bist dran.
home-live-stand-in = Ein Bot spielt für dich.
home-live-left-alone = Seit 30 Tagen ist nichts passiert. Öffne die Partie, um nachzusehen.
home-live-open = Öffnen

## Reactions

live-react = Reaktion senden
live-reaction = { $name }: { $reaction }
reaction-well-played = Gut gespielt!
reaction-laugh = Haha!
reaction-oh-no = Oh nein!
reaction-good-luck = Viel Glück!
reaction-back-soon = Bis gleich
reaction-good-game = Schöne Partie!
