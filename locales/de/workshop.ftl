## The Wizard's workshop

workshop-title = Die Zauberwerkstatt
workshop-edit-link = In der Werkstatt ändern
workshop-board = Der Spielplan. Die Pfeiltasten wählen ein Feld, Enter benutzt das Werkzeug.
workshop-tools = Werkzeuge
workshop-tool-chest = Truhe
workshop-tool-pit = Grube
workshop-tool-slime = Schleim
workshop-tool-door = Tür
workshop-tool-clear = Leeren

## The panel

workshop-your-board = Dein Spielplan
workshop-length = Eine Partie zu viert dauert etwa
workshop-rounds = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}.
workshop-heat = Wärmebild
    .detail = Je röter ein Feld, desto öfter landet jemand darauf
workshop-size = In anderer Größe neu anfangen
workshop-clear-all = Alles leeren
workshop-surprise = Überraschung
workshop-play = Plan spielen
workshop-share = Teilen

## What the last change did

workshop-begin = Wähle ein Werkzeug und tippe auf ein Feld.
workshop-at = Auf { $space }.
workshop-placed = Neu: { $space }.
workshop-pit-faces = Der Grubenwürfel zeigt auf { $count } von 6 Seiten „Grube“.
workshop-open-faces = Der Türwürfel zeigt auf { $count } von 6 Seiten „Offen“.
workshop-emptied = Ein leerer Spielplan.
workshop-generated = Ein neuer Spielplan.
workshop-opened = Dein gespeicherter Spielplan.
workshop-set-aside = Der Spielplan, an dem du gebaut hast, ist als „{ $name }“ gespeichert.
bench-undone = Rückgängig gemacht.

## Why a change is refused

workshop-refused = Das geht nicht: { $cause }.

## The shelf

shelf-title = Gespeicherte Pläne
shelf-name = Name des Spielplans
shelf-default-name = Mein Spielplan
shelf-save = Speichern
shelf-remove = { $name } aus dem Regal nehmen
shelf-removed = Aus dem Regal genommen.
shelf-put-back = Zurückstellen
shelf-restored = Steht wieder im Regal.
shelf-saved = Als „{ $name }“ gespeichert.
shelf-unstored = Nicht gespeichert
shelf-not-saved = Der Spielplan ist nicht gespeichert: Der Speicher dieses Browsers ist voll oder gesperrt. Heb dir stattdessen den Link auf.
shelf-unreadable = Dieser gespeicherte Spielplan lässt sich nicht öffnen: { $cause }.
