### The shared screen.

tv-full-screen = Vollbild
tv-press-for-sound = Für Ton klicken
tv-may-sleep = Bitte Ruhezustand am Gerät abschalten
tv-late = Später dran? Hier scannen.
tv-waiting = Warteliste: { $names }
tv-map = Der ganze Spielplan
tv-in-play = Der laufende Zug
tv-ask-move = { $name }, mach deinen Zug auf dem Handy.
tv-left = { $name } hat den Tisch verlassen. Wer mitspielt, kann den Platz an einen Bot abgeben.
tv-leaver = Gegangen: { $name }
tv-stand-in = Bot für { $name }
tv-next-game = Wer mitspielt, kann am Handy die nächste Partie starten.
