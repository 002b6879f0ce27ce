# The title screen. Plain text only.

title-description = Dos juegos de mesa de mazmorras, de uno a diez jugadores. Sin cuenta, y también sin conexión.
title-loading = Encendiendo las antorchas…
title-slow = Esto está tardando. Si no pasa nada, revisa tu conexión.
title-load-again = Volver a cargar el juego
title-failed = No se pudo cargar el juego. Revisa tu conexión y vuelve a intentarlo. Tus partidas guardadas están a salvo.
title-try-again = Reintentar
title-too-old = Este navegador es demasiado antiguo para Dungeon Race. Actualízalo o usa otro. Sirven estos y sus versiones posteriores:
title-no-webassembly = Dungeon Race necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
title-no-script = Dungeon Race necesita JavaScript, que está desactivado. Permítelo en este sitio y recarga la página.
title-choose-again = Volver a elegir

## Home's first screen

title-race-blurb = Tira el dado y corre a la Salida, entre fosos, baba y puertas secretas.
title-race-facts = 2–4 pers. · 10 min
title-crawl-blurb = Ábrete paso por seis niveles y vuelve con el oro antes que nadie.
title-crawl-facts = 1–10 pers. · 10+ min
title-play = Jugar
title-against-bots = contra tres bots
title-pick-class = elige tu clase
title-any-class = Clase al azar
title-lesson-detail = Una partida corta con guía
title-night = Noche de juegos
title-night-detail = Una pantalla y los teléfonos
title-daily = Reto diario
title-daily-detail = Igual para todos
title-daily-text = Hoy todos tienen el mismo tablero y los mismos dados, y cuenta tu primer intento.
