## The setup screen

setup-wrong-address = Ein Teil dieser Adresse ist falsch und wurde weggelassen. { $problems }
setup-start = Los geht’s
setup-details = Spielplan, Tempo und mehr

## The pictured tables

setup-tables = Tische
table-family = Familie
    .detail = Zu viert
table-quick = Kurz
    .detail = Du, { $bots ->
        [one] { $bots } Bot
       *[other] { $bots } Bots
    }, kleiner Plan
    .own-board = { $bots ->
        [one] Du, { $bots } Bot, dein Plan
       *[other] Du, { $bots } Bots, dein Plan
    }
table-duel = Duell
    .detail = Zu zweit
table-full = Voll
    .detail = Du und { $bots ->
        [one] { $bots } Bot
       *[other] { $bots } Bots
    }
table-solo = Solo
    .detail = Du und das Verlies

## Seats

setup-seats = Wer spielt mit?
setup-add-player = Platz hinzufügen
setup-seat-colour = Platz { $number } hat { $colour }. Farbe ändern
setup-change-colour = Farbe ändern
setup-your-name = Dein Name
setup-seat-name = Name für Platz { $number }
setup-seat-occupant = Auf Platz { $number } spielt
setup-seat-level = Stärke des Bots auf Platz { $number }
setup-remove-seat = Platz { $number } entfernen
setup-choose-class = Klasse wählen
setup-forge = Klasse schmieden
    .detail = Ändere Eigenschaften und finde das faire Goldziel
setup-shared-class = Die Klasse { $class } ist mehrfach vergeben. Das ist erlaubt, aber gleiche Klassen streiten sich um dieselben Räume.
occupant-here = Hier
occupant-person = Person
occupant-bot = Bot
occupant-easy = Leicht
occupant-normal = Normal
occupant-hard = Schwer

## The board

setup-board-standard = Der Standardplan
setup-board-numbered = Spielplan Nr. { $number }
setup-board-from-workshop = Ein Plan aus der Werkstatt
setup-board-picture = Der Spielplan
setup-another-board = Anderer Plan
setup-use-standard = Standardplan
setup-size = Größe
setup-size-standard = Standard
setup-size-quick = Klein

## Options

setup-options = Varianten
setup-own-dice = Eigene Würfel
    .detail = Wirf echte Würfel und tippe an, was sie zeigen
setup-new-cards = Neue Karten
    .detail = Mehr Monster, Fallen und magische Schätze
setup-ambush = Überfälle
    .detail = Ihr dürft euch angreifen und ausrauben
setup-targets = Gold zum Sieg
setup-published-targets = Original
    .detail = Die Goldziele aus dem Spiel und den Zeitschriften. Sie bevorzugen manche Klassen stark
setup-suggest = Hilfe bei der Zielwahl
    .plans = Einige Pläne
    .on = Ein Zug
    .off = Keine
setup-even-targets = Faire Ziele
    .detail = Goldziele, mit denen jede Klasse dieselbe Chance hat
setup-alone = Allein spielen
setup-clock-rounds = { $count ->
    [one] Du hast 1 Runde.
   *[other] Du hast { $count } Runden.
}
setup-share = Einstellungen teilen
