### Glossary. The player is "du", and never er or sie.
###
### the Race: das Rennen · the Crawl: die Schatzjagd · one game: Partie · dungeon: Verlies
### board, map: Spielplan · card: Karte · level: Ebene · space: Feld · room: Raum · chamber: Kammer
### token, pawn: Figur · seat: Platz · turn: Zug · round: Runde · step: Schritt · hint: Tipp · tip: Hinweis
### prize: Schatz · target: Goldziel · a card's number: Wert · losing table: Pechtabelle
### by hand: Nahkampf · ambush: Überfall · stealth: Schleichen · rest: Rast · supplies: Vorrat
### spell: Zauber · missile: Geschoss · song: Lied · Fire Ball: Feuerball · the Fireball trap: Feuerstoß
### pit: Grube · slime: Schleim · chest: Truhe · Wizard's Room: Zauberstube · ruling: Auslegung
### made class: eigene Klasse · daily dungeon: Tagesverlies · par: Vorgabe · backup: Sicherung

## Forms of numbers and times

number = { $number }
percent = { $number } %
ordinal = { $place }.
date = { $day }.{ $month }.{ $year }
ago-moments = gerade eben

## Names that every screen uses

site-name = Dungeon Race
tab-title = { $screen } · Dungeon Race
game-race = Das Rennen
game-crawl = Die Schatzjagd

## Buttons

home = Startseite
close = Schließen
dismiss = Ausblenden
undo = Rückgängig
reload = Neu laden

## Faces of the dice

face-stone = Stein
face-pit = Grube
face-closed = Zu
face-open = Offen

## Speeds

speed = Tempo
speed-slow = Ruhig
speed-normal = Normal
speed-fast = Flott
speed-instant = Sofort

## Sharing

share = Teilen
share-link = Link
share-copy-link = Link kopieren
share-copy-result = Ergebnis kopieren
share-copied = Kopiert.
share-by-hand = Dieser Browser konnte es nicht senden. Markiere den Text und kopiere ihn selbst.
    .label = Text zum Kopieren
share-qr = QR-Code
    .picture = QR-Code des Links
    .too-long = Dieser Link ist zu lang für einen QR-Code. Kopiere oder teile ihn stattdessen.
share-reach =
    .device = Dieser Link öffnet sich nur auf diesem Computer, andere können ihn also nicht nutzen. Starte das Spiel für Freunde in deinem Netzwerk mit „cargo xtask play --lan“.
    .network = Dieser Link öffnet sich nur auf Geräten in deinem Netzwerk.

## Alerts

storage-blocked = { $games ->
    [0] Partien werden nicht gespeichert: Dieser Browser sperrt den Speicher. Spielen kannst du trotzdem.
    [one] Deine Partie ist nicht gespeichert: Dieser Browser sperrt den Speicher. Du kannst weiterspielen.
   *[other] { $games } Partien sind nicht gespeichert: Dieser Browser sperrt den Speicher. Du kannst weiterspielen.
}
storage-full = { $games ->
    [0] Deine letzten Änderungen sind nicht gespeichert: Der Speicher dieses Browsers ist voll.
    [one] Deine Partie ist nicht gespeichert: Der Speicher dieses Browsers ist voll.
   *[other] { $games } Partien sind nicht gespeichert: Der Speicher dieses Browsers ist voll.
} Lösche alte Partien auf der Startseite, um Platz zu schaffen.
storage-download = Partie herunterladen
no-such-page = Unter „{ $address }“ gibt es keine Seite. Vielleicht ist der Link unvollständig oder falsch getippt.
site-outdated = Es gibt eine neue Version des Spiels. Lade die Seite neu und versuch es noch einmal.

## After a crash

crash-title = Das Verlies ist eingestürzt
crash-text = Im Spiel ist etwas schiefgegangen. Lade neu, dann geht es beim zuletzt gespeicherten Schritt weiter.
crash-report = Für einen Fehlerbericht: { $report }
crash-download = Spielstand herunterladen

## Languages

language = Sprache
language-not-loaded = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
