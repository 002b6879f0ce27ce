## The board

race-board = Der Spielplan
race-size-short = Kurz
race-size-standard = Standard
race-size-long = Lang
race-die-numbered = Zahlenwürfel
race-die-pit = Grubenwürfel
race-die-door = Türwürfel
race-bad-layout = Der Spielplan in dieser Adresse ist nicht spielbar: { $cause }.

## A space, in words that read the same in the nominative and the dative

race-space-start = Feld 0 (Zauberstube)
race-space-floor = Feld { $number } (Boden auf Ebene { $level })
race-space-steps = Feld { $number } (Treppe zu Ebene { $level })
race-space-chest = Feld { $number } (Truhe auf Ebene { $level })
race-space-pit = Feld { $number } (Grube auf Ebene { $level })
race-space-slime = Feld { $number } (Schleim auf Ebene { $level })
race-space-door-up = Feld { $number } (Tür nach oben auf Ebene { $level })
race-space-door-down = Feld { $number } (Tür nach unten auf Ebene { $level })
race-space-exit = Feld { $number } (Ausgang auf Ebene { $level })

## A tap on a space

race-about-space =
    { $rule }
    Das ist { $space }.
race-about-crossing =
    { $rule }
    Das ist { $space }. In { $faces } von 6 Fällen geht es zu Feld { $to }.

## What each roll would reach

race-ahead = Vor dir
race-ahead-free = { $pips }: { $space }.
race-ahead-taken = { $pips }: { $space }, dort steht { $name }.
race-ahead-out = { $pips } oder mehr: zum Ausgang hinaus.

## How a player is doing

race-score-start = Am Start
race-score-out = Entkommen
race-score = { $number } von { $exit }
race-stuck = Steckt im Schleim
race-rolled-for-first = Wurf um den ersten Zug: { $pips }
race-player-out = { $name } ist entkommen.
race-player = { $name } liegt auf dem { $place } Platz, steht auf { $space } und hat noch { $left ->
    [one] 1 Feld
   *[other] { $left } Felder
} zu gehen.

## Questions

race-ask-opening = { $name }, würfle, wer anfängt.
race-ask-move = { $name }, würfle und zieh.
race-ask-pit-die = { $name }, wirf den Grubenwürfel. „Stein“ rettet dich.
race-ask-door-die = { $name }, wirf den Türwürfel.
race-ask-wade = { $name }, du steckst im Schleim. Geh ein Feld weiter.
race-ask-door-up = { $name }, diese Tür führt hinauf zu Ebene { $level }, { $gap ->
    [one] 1 Feld
   *[other] { $gap } Felder
} vorwärts. Probieren?
race-ask-door-down = { $name }, diese Tür führt hinab zu Ebene { $level }, { $gap ->
    [one] 1 Feld
   *[other] { $gap } Felder
} zurück. Probieren?
race-wade = Herauswaten
race-try-door = Tür probieren
race-leave-door = Lieber nicht

## Hints

race-hint-wade = Wate heraus: Im Schleim geht nichts anderes.
race-hint-try = Probier die Tür: Bis zum Ausgang sind es von drüben im Schnitt { $there ->
    [one] { $there } Zug
   *[other] { $there } Züge
}, von hier { $here }.
race-hint-leave = Lass die Tür zu: Bis zum Ausgang sind es von drüben im Schnitt { $there ->
    [one] { $there } Zug
   *[other] { $there } Züge
}, von hier { $here }.
