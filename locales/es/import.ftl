### Rows that amend a deck, and their preview.

import = Pegar o abrir filas
    .label = Una fila por monstruo
    .order = Su nombre y luego Rayo, Bola de fuego, Mago, Superhéroe, Héroe y Elfo. Bajo un encabezado, las columnas pueden ir en cualquier orden.
    .example =
        Orco, 3, 3, 6, 3, 5, 4
        Bestia del pantano, 9, -, 8, 7, 9, 10
    .file = Abrir un archivo CSV
    .from = De «{ $name }».
    .unreadable = El navegador no ha podido leerlo.
    .refused = No ha cambiado nada.
    .count = { $count ->
        [0] El mazo ya es como dicen estas filas.
        [one] { $count } cambio, aún sin aplicar.
       *[other] { $count } cambios, aún sin aplicar.
    }
    .ignored = Se omite, como título o nota: { $text }
    .accept = Cambiar el mazo
export-rows = Exportar CSV
import-words =
    .name = Nombre, Monstruo, Monstruos, Criatura
    .mark = Muerto viviente o malvado, Muerto viviente, Malvado
    .levels = Nivel, Niveles
    .picture = Imagen, Dibujo
    .gold = Oro
    .yes = sí, s, verdadero
    .no = no, falso

change-added = Un monstruo nuevo.
change-name = Antes se llamaba { $was }.
change-need = { $column }: { $was } → { $need }.
change-mark = { $unholy ->
    [yes] Ahora es muerto viviente o malvado.
   *[no] Ya no es muerto viviente ni malvado.
}
change-copies = Copias por nivel: { $copies }.
change-picture = Otra imagen.
change-gold = Oro: { $was } → { $gold }.
change-targets = Metas ajustadas
    .text = { $kept ->
        [yes] Se toman las del archivo.
       *[no] Se descartan, porque las cartas cambian.
    }
