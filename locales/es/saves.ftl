## Saved games

saved-games = Partidas guardadas
saved-lesson = { $game }, partida guiada
saved-daily = { $game }, reto del { $date }
saved-state = { $over ->
    [yes] Terminada en el paso { $step }.
   *[no] Paso { $step }.
}
saved-state-when = { $over ->
    [yes] Terminada en el paso { $step }, { $when }.
   *[no] Paso { $step }, { $when }.
}
saved-won = ganó
saved-resume = Continuar
saved-result = Resultado
saved-not = Sin guardar.
saved-delete = Borrar la partida de { $players } ({ $game }, paso { $step })
saved-delete-unreadable = Borrar la partida que no se puede abrir
saved-clear = Borrar las terminadas
saved-clearing = Buscando partidas terminadas…
saved-cleared = { $count ->
    [0] No había partidas terminadas.
    [one] Se borró una partida terminada. El salón de la fama sigue igual.
   *[other] Se borraron { $count } partidas terminadas. El salón de la fama sigue igual.
}
saved-storage-full = Este navegador no tiene más espacio. Borra alguna partida y lo pendiente se guardará enseguida.
saved-deleted = Partida borrada.
saved-show-all = Ver todas
saved-download = Descargar
saved-unreadable = No se puede abrir una partida guardada: { $cause }. Se dejó como estaba.

## Opening a game

game-not-here = Esa partida no está guardada en este navegador. Para traerla de otro dispositivo, envía su enlace o su archivo desde el menú de la partida.
game-unreadable = No se puede abrir esa partida: { $cause }.
link-unreadable = No se puede abrir ese enlace: { $cause }. Pídelo otra vez. Tus partidas guardadas siguen intactas.
file-unreadable = No se puede abrir el archivo «{ $name }»: { $cause }.
file-not-read = el navegador no pudo leerlo
file-more-unreadable = { $count ->
    [one] Hay otro archivo que no se puede abrir.
   *[other] Hay otros { $count } archivos que no se pueden abrir.
}
files-merged = { $games ->
    [0] No había partidas nuevas; se añadió todo lo demás.
    [one] Se añadió o actualizó 1 partida.
   *[other] Se añadieron o actualizaron { $games } partidas.
} Conservas todo lo que tenías aquí.
files-part-merged = El almacenamiento de este navegador está lleno, así que no cupo todo. { $games ->
    [0] No se añadió ninguna partida.
    [one] Se añadió o actualizó { $games } partida.
   *[other] Se añadieron o actualizaron { $games } partidas.
} { $left ->
    [0] No quedó fuera ninguna partida.
    [one] Quedó fuera { $left } partida.
   *[other] Quedaron fuera { $left } partidas.
} { $others ->
    [yes] Quedaron fuera algunos resultados, tableros, clases, mazos o ajustes.
   *[no] Están todos los resultados, tableros, clases y mazos.
} Conserva el archivo: borra aquí algunas partidas y vuelve a abrirlo para añadir el resto.
files-held = Este navegador bloquea el almacenamiento, así que lo que abriste solo estará aquí hasta que cierres esta pestaña. Conserva el archivo.
files-nothing-new = Todo eso ya estaba aquí.
paste = Pegar un enlace
paste-open = Abrir el enlace
paste-not-a-link = Eso no es un enlace a una partida de Dungeon Race. Copia el enlace entero y pégalo otra vez.

## Keeping games safe

keeping = Traslada o protege tus partidas
backup = Crear copia de seguridad
keeping-seven-days = Safari, como todos los navegadores de iPhone y iPad, borra tus partidas si lo usas siete días sin visitar este sitio. Para conservarlas, añade el sitio a la pantalla de inicio o al Dock. Esa aplicación empieza vacía, así que crea antes una copia de seguridad y ábrela allí.
keeping-needs-consent = Firefox puede borrar tus partidas si queda poco espacio en el disco, salvo que dejes que este sitio las conserve. Te preguntará si puede guardar datos en el almacenamiento persistente: elige «Permitir».
keeping-ask = Conservar mis partidas
keeping-granted = Este navegador conservará tus partidas.
keeping-low-disk = Tus partidas solo están en este navegador, que puede borrarlas si queda poco espacio en el disco. Una copia de seguridad las pone a salvo.

## A site that has moved

site-moved = Dungeon Race tiene una nueva dirección. Crea aquí una copia de seguridad de tus partidas y ábrela allí.
    .go = Ir a la nueva dirección

## The daily dungeon

daily-who = ¿Quién juega?
daily-once = Solo cuenta el primer intento de cada persona.
daily-someone-else = Nombre de otra persona
daily-play = Jugar
daily-counted = Repetir sin que cuente

## Two copies of one game

arrival = ¿Qué partida?
arrival-link = El enlace
    .older = Este enlace es más antiguo que tu copia guardada, que tiene todas sus jugadas y alguna más.
    .diverged = Este enlace no es la continuación de tu copia guardada. Elijas la partida que elijas, se conservan las dos.
arrival-file = El archivo
    .older = Este archivo es más antiguo que tu copia guardada, que tiene todas sus jugadas y alguna más.
    .diverged = Este archivo no es la continuación de tu copia guardada. Elijas la partida que elijas, se conservan las dos.
arrival-mine = Tu copia guardada
arrival-keep-mine = Seguir con mi copia
arrival-keep-theirs = Abrir como partida aparte

## The hall of fame

fame = Salón de la fama
fame-empty = Termina una partida y tu nombre aparecerá aquí.
fame-player = Jugador
fame-as-class = { $class }: { $wins } de { $games }
fame-wins = Victorias
fame-record = Victorias: { $wins } de { $games }
fame-player-as-class = { $name } como { $class }
