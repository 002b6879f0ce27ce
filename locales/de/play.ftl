## The table

players = Mitspielende
player-bot = Bot
player-class-bot = { $class }, Bot
player-leads = In Führung
player-chance = { $chance } Siegchance
controls = Dein Zug
seat-is-playing = { $name } ist dran…
ask-own-die = { $question } Tippe an, was dein Würfel zeigt.
ask-to-send = Jetzt ist { $name } dran. Verschick die Partie oder lass hier weiterspielen.
ask-after-look = Zuerst darf { $name } das Erspähte ansehen. { $question }
send-to = An { $name } senden
send-again = Der Tisch hat sich geändert. Falls du { $name } schon einen Link geschickt hast, schick einen neuen.
roll = Würfeln
roll-for-all = Für alle würfeln
face-number = Würfel: { $number }
face-numbers = Würfel: { $low } bis { $high }
skip-ahead = Vorspulen
rematch = Revanche
leave-lesson = Richtig spielen
hint = Tipp
help = Regeln und Tasten
undone = Zug zurückgenommen
    .whose = { $name } zieht noch einmal.
note-close = Hinweis schließen
position = Der Spielstand
log = Verlauf
    .section = Was bisher geschah
    .unfold = Alles zeigen
log-line = { $name } { $deeds }.
tip-next-player = Weitergeben
    .text = Gib das Gerät weiter. Ist die nächste Person woanders, drück den Knopf mit diesem Bild und schick ihr die Partie als Link.

## The round in a few words

summary = Seit deinem letzten Zug
    .lead = Inzwischen:
summary-news = { $name } { $deed }
summary-loot = { $name } hat Beute gemacht
summary-gold = { $gained ->
    [yes] +{ $gold }
   *[no] −{ $gold }
}
summary-quiet = { $all ->
    [yes] Niemand hat gekämpft
   *[no] { $count ->
        [one] 1 weitere Figur hatte einen ruhigen Zug
       *[other] { $count } weitere hatten einen ruhigen Zug
    }
}

## What can go wrong

step-refused = Dieser Schritt war nicht möglich: { $cause }. Die Partie bleibt, wie sie war.
rematch-refused = Die Revanche kann nicht beginnen: { $cause }.
tab-goes-its-own-way = Der Spielstand wurde anderswo geändert, darum geht es in diesem Tab als eigene Partie weiter. Beide findest du auf der Startseite.

## The menu

menu = Menü
bot-pace = Bot-Züge zeigen
    .full = Ganz
    .brief = Kurz
    .skipped = Gar nicht
menu-sound = Ton
menu-tips = Hinweise
    .detail = Jede Regel erklären, wenn sie zum ersten Mal gilt
menu-meter = Siegchance
    .detail = Für alle einen Balken zeigen
menu-by-link = Per Link spielen
    .text = Verschick den Link nach deinem Zug: Wer ihn öffnet, sieht, was passiert ist, und spielt weiter. Oder scanne ihn, um am Handy weiterzuspielen. Links sind Vertrauenssache: Wer einen hat, kann für alle ziehen oder ihn für einen besseren Wurf neu öffnen.
menu-this-game = Diese Partie
menu-export = Als Datei speichern
send-link = Partie als Link senden

## Keys

keys = Tasten
key-press = Den markierten Knopf drücken, anfangs den Hauptknopf
    .key = Enter oder Leertaste
key-offers = Eine Karte oder einen kleineren Knopf wählen oder einen echten Wurf eingeben
    .key = 1 bis 9
key-main = Zurück zum Hauptknopf
    .key = B
key-position = Den Spielstand beschreiben
    .key = P
key-line = Die letzte Zeile im Verlauf erklären
    .key = L
key-hint = Tipp
    .key = H
key-mute = Ton aus
    .key = M
key-help = Regeln und Tasten
    .key = ?
key-close = Hinweis oder Menü schließen
    .key = Esc

## The end of a game

ending = Ergebnis
verdict = { $count ->
    [one] { $names } gewinnt!
   *[other] { $names } liegen gleichauf!
}
ending-haul = Die Beute
ending-partial = Gezählt sind nur die Züge, die dieses Gerät gesehen hat.
figure-turns = Züge

## Asking a name

naming = Wie heißt du?
naming-done = Fertig

## The replay

replay = Rückblick
replay-leave = Zurück zur Partie
replay-slider = Schritt
replay-step = { $gap ->
    [yes] Schritt { $step } von { $steps }. Frühere Schritte sind nicht auf diesem Gerät.
   *[no] Schritt { $step } von { $steps }.
}
replay-play = Abspielen
replay-pause = Pause
replay-back = Schritt zurück
replay-forward = Schritt vor
chart = Der Fortschritt aller im Lauf der Partie
    .goal = Weg zum Ziel
