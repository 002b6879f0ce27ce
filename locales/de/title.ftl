# The title screen. Plain text, with no arguments.

title-description = Zwei Brettspiele im Verlies für eine bis zehn Personen. Ohne Konto und auch offline spielbar.
title-loading = Die Fackeln werden entzündet…
title-slow = Das dauert länger. Wenn nichts passiert, prüfe deine Verbindung.
title-load-again = Spiel neu laden
title-failed = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal. Deine gespeicherten Partien sind sicher.
title-try-again = Noch mal versuchen
title-too-old = Dieser Browser ist zu alt für Dungeon Race. Aktualisiere ihn oder nimm einen anderen. Es geht ab diesen Versionen:
title-no-webassembly = Dungeon Race braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
title-no-script = Dungeon Race braucht JavaScript, aber es ist ausgeschaltet. Erlaube es für diese Seite und lade sie neu.
title-choose-again = Neu wählen

## Home's first screen

title-race-blurb = Würfle dich zum Ausgang, vorbei an Gruben, Schleim und Geheimtüren.
title-race-facts = 2–4 Pers. · 10 Min.
title-crawl-blurb = Kämpfe dich durch sechs Ebenen und bring dein Gold zuerst heim.
title-crawl-facts = 1–10 Pers. · ab 10 Min.
title-play = Spielen
title-against-bots = gegen drei Bots
title-pick-class = Klasse wählen
title-any-class = Klasse losen
title-lesson-detail = Eine kurze Partie mit Anleitung
title-night = Spieleabend
title-night-detail = Ein Bildschirm, eure Handys
title-daily = Tagesverlies
title-daily-detail = Für alle gleich
title-daily-text = Heute haben alle denselben Plan und dieselben Würfel. Dein erster Versuch zählt.
