## Seats in the middle of a game

seats-title = Wer spielt mit?
seats-name = Platz { $number } umbenennen
seats-occupant = Auf Platz { $number } spielt
seats-newcomer = Name der neuen Person
seats-join = Mit { $colour } einsteigen
seats-refused = Dieser Platz lässt sich nicht ändern: { $cause }.
seats-told-joins = { $name } steigt ein.
seats-told-bot = Ein Bot übernimmt für { $name }.
seats-told-takes-over = { $name } übernimmt für { $old }.
seats-told-person = Als { $name } spielt jetzt eine Person.
seats-told-renamed = { $old } heißt jetzt { $name }.

## The characters that the Race's tokens wear

character-choose = Wähle eine Figur
character-change = Figur auf Platz { $number }: { $character }. Ändern
character-cat = Katze
character-frog = Frosch
character-unicorn = Einhorn
character-rabbit = Hase
character-dragon = Drache
character-knight = Ritter
character-panda = Panda
character-robot = Roboter

## For young players

read-aloud = Vorlesen
    .detail = Jede Frage und alles, was passiert, laut vorlesen
    .sample = Ich lese dir das Spiel vor.
    .no-voice = Vorlesen geht nicht: Dieses Gerät hat keine eigene deutsche Stimme. Füge in den Einstellungen zur Sprachausgabe eine hinzu. Online-Stimmen werden nicht genutzt, weil sie eure Namen erfahren würden.
young-title = Für Kinder
young-play-on = Spielen, bis alle draußen sind
    .detail = Wer zuerst draußen ist, gewinnt trotzdem
young-head-start = Vorsprung
    .seat = Vorsprung für Platz { $number }
young-spaces = { $count ->
    [0] Keiner
    [one] 1 Feld
   *[other] { $count } Felder
}
