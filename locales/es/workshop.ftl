## The workshop

workshop-title = El taller del Mago
workshop-edit-link = Editar en el taller
workshop-board = El tablero. Recórrelo con las flechas y usa la herramienta con Enter.
workshop-tools = Herramientas
workshop-tool-chest = Cofre
workshop-tool-pit = Foso
workshop-tool-slime = Baba
workshop-tool-door = Puerta
workshop-tool-clear = Borrar

## The panel

workshop-your-board = Tu tablero
workshop-length = Una partida de cuatro dura unas
workshop-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}.
workshop-heat = Mapa de calor
    .detail = Cuanto más roja es una casilla, más veces se cae en ella
workshop-size = Empezar de nuevo con otro tamaño
workshop-clear-all = Borrar todo
workshop-surprise = Sorpréndeme
workshop-play = Jugar en este tablero
workshop-share = Compartirlo

## The last change

workshop-begin = Elige una herramienta y toca una casilla.
workshop-at = En { $space }.
workshop-placed = Así queda { $space }.
workshop-pit-faces = El dado del foso muestra «Foso» en { $count } de sus caras.
workshop-open-faces = El dado de la puerta muestra «Abierta» en { $count } de sus caras.
workshop-emptied = Un tablero vacío.
workshop-generated = Un tablero nuevo.
workshop-opened = Tu tablero guardado.
workshop-set-aside = El tablero que estabas haciendo se ha guardado como «{ $name }».
bench-undone = Cambio deshecho.

## Why a change is refused

workshop-refused = No se puede: { $cause }.

## The shelf

shelf-title = Tableros guardados
shelf-name = Nombre del tablero
shelf-default-name = Mi tablero
shelf-save = Guardar
shelf-remove = Quitar «{ $name }» del estante
shelf-removed = Ya no está en el estante.
shelf-put-back = Devolver al estante
shelf-restored = Vuelve a estar en el estante.
shelf-saved = Guardado como «{ $name }».
shelf-unstored = Sin guardar
shelf-not-saved = El tablero no está guardado: el almacenamiento de este navegador está lleno o bloqueado. Conserva su enlace.
shelf-unreadable = No se puede abrir ese tablero guardado: { $cause }.
