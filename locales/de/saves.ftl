## The list of saved games

saved-games = Gespeicherte Partien
saved-lesson = { $game }, Lernpartie
saved-daily = { $game }, Tagesverlies vom { $date }
saved-state = { $over ->
    [yes] Beendet bei Schritt { $step }.
   *[no] Schritt { $step }.
}
saved-state-when = { $over ->
    [yes] Beendet bei Schritt { $step }, { $when } gespielt.
   *[no] Schritt { $step }, { $when } gespielt.
}
saved-won = gewonnen
saved-resume = Weiter
saved-result = Ergebnis
saved-not = Nicht gespeichert.
saved-delete = Löschen: { $game } mit { $players }, bei Schritt { $step }
saved-delete-unreadable = Die unlesbare Partie löschen
saved-clear = Beendete löschen
saved-clearing = Beendete Partien werden gesucht…
saved-cleared = { $count ->
    [0] Es gab keine beendeten Partien.
    [one] Eine beendete Partie wurde gelöscht. Die Ruhmeshalle bleibt, wie sie war.
   *[other] { $count } beendete Partien wurden gelöscht. Die Ruhmeshalle bleibt, wie sie war.
}
saved-storage-full = Der Speicher dieses Browsers ist voll. Lösche ein paar Partien, dann wird der Rest sofort gespeichert.
saved-deleted = Partie gelöscht.
saved-show-all = Alle zeigen
saved-download = Download
saved-unreadable = Eine gespeicherte Partie lässt sich nicht öffnen: { $cause }. Die Partie bleibt unverändert.

## Opening a game

game-not-here = Diese Partie ist in diesem Browser nicht gespeichert. Liegt sie auf einem anderen Gerät, schick sie dort über das Menü als Link oder Datei.
game-unreadable = Diese Partie lässt sich nicht öffnen: { $cause }.
link-unreadable = Dieser Link lässt sich nicht öffnen: { $cause }. Lass dir den Link noch einmal schicken. Deine gespeicherten Partien bleiben unverändert.
file-unreadable = Die Datei „{ $name }“ lässt sich nicht öffnen: { $cause }.
file-not-read = Der Browser konnte sie nicht lesen
file-more-unreadable = { $count ->
    [one] Eine weitere Datei lässt sich nicht öffnen.
   *[other] { $count } weitere Dateien lassen sich nicht öffnen.
}
files-merged = { $games ->
    [0] Keine Partie war neu, alles andere wurde übernommen.
    [one] 1 Partie wurde hinzugefügt oder aktualisiert.
   *[other] { $games } Partien wurden hinzugefügt oder aktualisiert.
} Was du hier hattest, bleibt erhalten.
files-part-merged = Der Speicher dieses Browsers ist voll, darum hat nicht alles gepasst. { $games ->
    [0] Keine Partie wurde hinzugefügt.
    [one] { $games } Partie wurde hinzugefügt oder aktualisiert.
   *[other] { $games } Partien wurden hinzugefügt oder aktualisiert.
} { $left ->
    [0] Keine Partie fehlt.
    [one] { $left } Partie fehlt.
   *[other] { $left } Partien fehlen.
} { $others ->
    [yes] Einige Ergebnisse, Spielpläne, Klassen, Kartensätze oder Einstellungen fehlen.
   *[no] Alle Ergebnisse, Spielpläne, Klassen und Kartensätze sind da.
} Behalte die Datei: Lösche hier einige Partien und öffne sie dann noch einmal für den Rest.
files-held = Dieser Browser blockiert den Speicher. Was du geöffnet hast, bleibt nur, bis du diesen Tab schließt. Behalte die Datei.
files-nothing-new = Das war alles schon da.
paste = Link einfügen
paste-open = Link öffnen
paste-not-a-link = Das ist kein Link zu einer Partie Dungeon Race. Kopiere den ganzen Link und füge ihn noch einmal ein.

## Keeping games safe

keeping = Partien übertragen oder sichern
backup = Alles sichern
keeping-seven-days = Safari löscht deine Partien, wenn du den Browser sieben Tage lang nutzt, ohne hier vorbeizuschauen. Das gilt für jeden Browser auf iPhone und iPad. Um sie zu behalten, füge diese Seite zum Home-Bildschirm oder Dock hinzu. Diese App ist anfangs leer: Sichere also erst alles und öffne die Datei dann dort.
keeping-needs-consent = Firefox kann deine Partien löschen, wenn der Speicherplatz knapp wird, außer du erlaubst dieser Seite, sie zu behalten. Firefox fragt gleich nach dauerhaftem Speicher: Wähle „Erlauben“.
keeping-ask = Partien behalten
keeping-granted = Dieser Browser behält deine Partien.
keeping-low-disk = Deine Partien liegen nur in diesem Browser, und er kann sie löschen, wenn der Speicherplatz knapp wird. Eine Sicherung schützt davor.

## A site that has moved

site-moved = Dungeon Race hat eine neue Adresse. Sichere hier deine Partien und öffne die Datei dann dort.
    .go = Zur neuen Adresse

## The daily dungeon

daily-who = Wer spielt?
daily-once = Pro Person zählt nur der erste Versuch.
daily-someone-else = Anderer Name
daily-play = Spielen
daily-counted = Noch mal, ohne Wertung

## Two copies of one game

arrival = Welche Partie?
arrival-link = Der Link
    .older = Dieser Link ist älter als dein Spielstand, der alle Züge daraus und noch weitere enthält.
    .diverged = Dieser Link schließt nicht an deinen Spielstand an. Egal, was du wählst: Beide bleiben erhalten.
arrival-file = Die Datei
    .older = Diese Datei ist älter als dein Spielstand, der alle Züge daraus und noch weitere enthält.
    .diverged = Diese Datei schließt nicht an deinen Spielstand an. Egal, was du wählst: Beide bleiben erhalten.
arrival-mine = Dein Spielstand
arrival-keep-mine = Meine Partie fortsetzen
arrival-keep-theirs = Als eigene Partie öffnen

## The hall of fame

fame = Ruhmeshalle
fame-empty = Spiel eine Partie zu Ende, dann steht hier dein Name.
fame-player = Name
fame-as-class = { $class }: { $wins } von { $games }
fame-wins = Siege
fame-record = Siege: { $wins } von { $games }
fame-player-as-class = { $name } als { $class }
