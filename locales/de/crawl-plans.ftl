ask-plan = { $name }, wähle einen Plan oder ein Feld.
plans = Pläne
    .text = Jeder läuft, bis du entscheiden musst.
plans-more = Andere Züge
plans-again = Anderer Plan
order-rest = Rast

aim-safer = Sicherer
aim-richer = Reicher
aim-nearer = Näher
aim-hunt = Jagd
aim-race = Vor { $name }
aim-loot = Unbewacht
aim-recover = Fundgold
aim-fight-on = Nachsetzen
aim-refill = Auffüllen
aim-home = Heimwärts

plan-turns = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
    .brief = { $count }
plan-turns-least = { $count ->
    [one] Mindestens 1 Zug
   *[other] Mindestens { $count } Züge
}
    .brief = { $count }+
plan-turns-about = { $count ->
    [one] Etwa 1 Zug
   *[other] Etwa { $count } Züge
}
    .brief = ≈{ $count }
plan-chance = { $percent } %
plan-rests = { $count ->
    [one] 1 Vorrat zurück
   *[other] { $count } Vorräte zurück
}
    .brief = +{ $count }
plan-booty = Ein Treffer kann { $gold } Gold oder mehr bringen
    .brief = { $gold }+
plan-level = Ebene { $level }
plan-setback = Zu { $percent } % wirst du zurückgedrängt
    .brief = { $percent } %
plan-risk-all = Zu { $percent } % verlierst du deine { $all } Gold
    .brief = { $percent } % −{ $all }
plan-risk = Zu { $percent } % verlierst du { $gold } Gold oder mehr, zu { $rout ->
    [0] unter 1
   *[other] { $rout }
} % alle { $all }
    .brief = { $percent } % −{ $gold }
plan-spends = Kostet 1 von { $held }
    .brief = 1 von { $held }
plan-song = Kampflied
plan-caught = Der Verfolger kann dich erreichen
    .brief = Erwischt
plan-too-late = Zu weit für die Uhr
    .brief = Zu spät
plan-hidden = Verdeckte Karte
plan-peace = Kein Kampf, dein Zug endet
plan-face-blow = Lieder sparen und den Schlag abwarten
plan-stealth = Anschleichen
    .detail = Angriff im nächsten Zug
plan-step-out = Hinausgehen
    .detail = Das Monster in Ruhe lassen

legend-turns = Züge
legend-chance = Trefferchance
legend-gold = Beute
legend-rests = Vorräte zurück
legend-setback = Rückzugsrisiko
legend-risk = Risiko für dein Gold
legend-spends = Verbrauch
