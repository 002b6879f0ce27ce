## The Race's rules

race-rule-start = Die Zauberstube
    .text = Wähle eine Farbe. Alle starten hier, ganz unten im Verlies.
    .ruling = Jede Figur hat hier ihr eigenes Feld.
race-rule-first-turn = Wer anfängt
    .text = Alle würfeln einmal. Der höchste Wurf fängt an, dann geht es im Uhrzeigersinn weiter.
    .ruling = Haben mehrere den höchsten Wurf, würfeln sie noch einmal.
race-rule-moving = Ziehen
    .text = Würfle und geh so viele Felder Richtung Ausgang. Die runde Treppe ist das erste.
    .ruling = Besetzte Felder zählen mit.
race-rule-sharing = Eine Figur pro Feld
    .text = Ist dein Zielfeld besetzt, geh weiter zum nächsten freien.
    .ruling = Nur das Feld zählt, auf dem du stehen bleibst. Ist der Ausgang besetzt, hüpfst du zur Tür hinaus und gewinnst.
race-rule-steps = Treppe
    .text = Treppen führen zur nächsten Ebene. Eine ganze Treppe ist ein Feld.
race-rule-exit = Der Ausgang
    .text = Zieh zuerst über das Ausgangsfeld hinaus, egal mit welchem Wurf. Nur darauf zu landen genügt nicht.
    .ruling = Die Partie endet sofort. Für die anderen zählt, wie weit sie gekommen sind.
race-rule-chest = Schatztruhe
    .text = Du bist noch einmal dran.
    .ruling = Das gilt für jede Truhe, auch mehrmals nacheinander.
race-rule-pit = Grube
    .text = Wirf den Grubenwürfel. Bei „Stein“ gehst du aufs nächste leere Feld, bei „Grube“ rutschst du eine Ebene tiefer.
    .ruling = Die Rutsche endet direkt hinter der Wand oder auf dem nächsten freien Feld.
race-rule-slime = Schleim
    .text = Du steckst fest! Im nächsten Zug gehst du nur ein Feld.
    .ruling = Dafür würfelst du nicht. Steht dort eine Truhe, würfelst du im Extrazug wie gewohnt.
race-rule-door = Geheimtür
    .text = Wirf den Türwürfel: Bei „Offen“ gehst du hindurch. Türen links von dir führen hinauf, Türen rechts hinab.
    .ruling = Du darfst es bei jeder Landung einmal probieren, aber nicht an der Tür, durch die du gerade gekommen bist.
race-rule-head-start = Vorsprung
    .text = Wer Vorsprung hat, beginnt einige Felder weiter vorn. Das Startfeld hat dann keine Wirkung.
race-rule-play-on = Weiterspielen
    .text = Wer zuerst draußen ist, gewinnt. Die anderen spielen weiter, bis alle entkommen sind.

## The rules page

race-guide-title = So wird gespielt
race-guide-credit = Die Regeln stammen aus Peter Voddens Spiel „Dungeon Race“. Spielplan, Würfelseiten und alles, was als Auslegung markiert ist, stammen von uns. Beim Standardplan zeigt der Grubenwürfel auf { $pits } von sechs Seiten eine Grube und der Türwürfel auf { $doors } eine offene Tür.
race-guide-ruling = Unsere Auslegung:
race-guide-house-rules = Unsere Varianten für Kinder
race-key-ahead = Die nächsten sechs Felder beschreiben
    .key = N
