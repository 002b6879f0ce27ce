### What a person is asked in the Crawl, the buttons that answer, and hints.

## Questions

ask-second-die = { $name }, jetzt der zweite Würfel.
ask-opening = { $name }, würfle, wer anfängt.
ask-spell-limit = { $name }, würfle, wie viele Zauber du hast.
ask-door = { $name }, würfle, um die Geheimtür zu öffnen.
ask-losing = { $name }, würfle auf der Pechtabelle.
ask-sword = { $name }, würfle mindestens { $need }, dann hat das Schwert +2.
ask-useless-sword = { $name }, würfle die Kraft des Schwerts aus, auch wenn es dir nur Gold bringt.
ask-cage = { $name }, würfle, wie lange du im Käfig sitzt.
ask-attack = { $name }, greif an! Du brauchst { $need }, Chance: { $percent } %.
ask-hopeless-attack = { $name }, greif an, auch wenn kein Wurf reicht.
ask-equip = { $name }, wähle, was du mitnimmst.
ask-move-spent = { $name }, weiter kommst du nicht. Beende den Zug oder nutze deine Magie.
ask-fight-or-leave = { $name }, kämpfe oder tippe auf ein helles Feld, um zu gehen.
ask-go-home = { $name }, du hast genug Gold! Zurück zum Start.
ask-move-on = { $count ->
    [one] { $name }, du hast noch 1 Feld.
   *[other] { $name }, du hast noch { $count } Felder.
}
ask-move-or-aim = { $count ->
    [one] { $name }, geh 1 Feld oder halte zum Zielen neben einer Karte.
   *[other] { $name }, geh bis zu { $count } Felder oder halte zum Zielen neben einer Karte.
}
ask-move = { $count ->
    [one] { $name }, tippe auf ein helles Feld. Du darfst 1 Feld gehen.
   *[other] { $name }, tippe auf ein helles Feld. Du darfst bis zu { $count } Felder gehen.
}
ask-route = { $name }, hier entlang?
ask-looked = { $name }, sieh dir die erspähte Karte an und wähle dann.
ask-strike-back = { $name }, wähle, wie du zurückschlägst.
ask-weapon = { $name }, wähle, wie du kämpfst.
ask-drop = { $name }, wähle, welchen Schatz du ablegst.
ask-slide = { $name }, wähle, wo die Rutsche endet.
ask-bonus = { $count ->
    [one] { $name }, du darfst 1 Bonusfeld gehen.
   *[other] { $name }, du darfst bis zu { $count } Bonusfelder gehen.
}
ask-regain = { $name }, wähle, was dir die Rast zurückbringt.
ask-ambush = { $name }, du darfst jemanden überfallen.
ask-defend = { $name }, du wirst überfallen. Ein Lied könnte das verhindern.

## Buttons

offer-enter = Hinein { $place-into }
offer-walk = Weiter { $place-to }
offer-head-for = Richtung { $place }
offer-jump = { $spell } { $place-to }
offer-land = Hinab { $place-into }
offer-gaze = Zug für einen Blick { $place-into } nutzen
offer-door = Tür { $bearing-at } probieren
offer-door-odds = öffnet bei 1 bis { $highest }: { $percent } %
offer-look = Blick { $bearing-to }
offer-fight = Kämpfen
offer-sword = Mit Schwert
offer-cast = { $weapon } { $bearing-to }
offer-ambush = { $name } überfallen
offer-ambush-odds = { $weapon }, { $odds }
offer-hidden-odds = verdeckt: { $percent } % Chance
offer-no-fight = kein Kampf
offer-equip = { $mix } nehmen
offer-drop = { $prize } ablegen
offer-face-blow = Standhalten
offer-rest = Rasten
offer-rest-until-full = Ganz auffüllen
offer-keep-going = Immer weiter
offer-list-detail = auf dem Plan oder in der Liste wählen
offer-peace = Friedlich bleiben
offer-stop = Hier halten
offer-pass = Passen

## Longer choices

choose-jump = { $spell }: wohin?
choose-gaze = Spähen…
choose-less = { $supply }: weniger
choose-more = { $supply }: mehr
choose-uncover = Erspähtes ansehen
choose-pass-on = Weiter an { $name }

## Hints

hint-walk = { $step }, im { $bearing }
hint-guarded = { $step }: Du findest { $named ->
    [yes] dort
   *[no] { $place-at }
} wohl etwa { $gold } Gold, und nichts verspricht mehr ({ $blow }).
hint-unguarded = { $step }: Du findest { $named ->
    [yes] dort
   *[no] { $place-at }
} etwa { $gold } Gold, ganz unbewacht.
hint-home = { $count ->
    [one] { $step }: Du hast genug Gold, und bis zum Start ist es etwa 1 Zug.
   *[other] { $step }: Du hast genug Gold, und bis zum Start sind es etwa { $count } Züge.
}
hint-stuck = { $step }: Auf dem Weg { $place-to } kommst du in diesem Zug nicht weiter.
hint-refill = { $step }: Dein Vorrat ist knapp, und jeder Zug Rast am Start bringt ein Stück zurück.
hint-rest = { $step }: Jeder volle Zug Rast bringt hier ein Stück Vorrat zurück, und das wirst du brauchen.
hint-short-cut = { $step }: Das ist der schnellste Weg { $place-to }.
hint-likeliest = { $step }: Keiner deiner Angriffe trifft eher ({ $blow }).
hint-thrift = { $step }: { $percent } % Chance. { $kept } brächte { $likelier } %, ist aber in einem späteren Kampf mehr wert.
hint-safety = { $step }: { $percent } % Chance, und ein Fehlschlag schadet nicht. Drinnen triffst du eher ({ $risky }), riskierst aber die Pechtabelle.
hint-stamina = { $step }: Andere Angriffe treffen eher als dieser ({ $blow }), aber über den ganzen Kampf kostet er wohl am wenigsten.
hint-step-out = { $step }: Von dort greifst du ohne Risiko an ({ $blow }).
hint-ambush = { $now ->
    [yes] { $step }: Das dürfte das Risiko wert sein ({ $blow }).
   *[no] { $step }: Überfalle dann { $rival } ({ $blow }), das dürfte das Risiko wert sein.
}
hint-peace = { $step }: Hier ist kein Überfall das Risiko wert.
hint-too-risky = { $step }: Dieser Kampf ist das Risiko nicht wert.
hint-keep-song = { $step }: Für diesen Angriff lohnt sich kein Lied.
hint-look = { $step }: Es lohnt sich, die Karte zu kennen.
hint-cheapest = { $step }: Darauf kannst du am ehesten verzichten.
hint-supplies = { $step }: Das nützt dir am meisten.
hint-stealth = { $step }: Nach einem Zug Pause kannst du dich wieder anschleichen.
hint-idle = { $step }: Was noch übrig ist, lohnt den Weg nicht.
hint-keeps-secret = Dieser Tipp nutzt nur, was alle wissen. Sieh dir das Erspähte an, dann bekommst du einen Tipp dazu.
