### Made classes and abilities.

class-named = { $name }
class-changed = { $base } a medida
class-with-target = { $class }, con meta de { $gold } de oro

figures-level = Rinde más en el nivel { $level }.
figures-ignores = { $count ->
    [one] Ignora una trampa: { $traps }.
   *[other] Ignora estas trampas: { $traps }.
}
figures-ignores-all = Ignora todas las trampas.
figures-no-sword = No puede usar espadas.
figures-plain = Sin reglas especiales.

## Abilities

ability-roll = Dado extra
    .detail = Suma un dado a la cantidad que lleva, con una nueva tirada en cada vida.
ability-rest = Descanso libre
    .detail = Con un turno de descanso en cualquier lugar recupera un hechizo, un proyectil o una canción.
ability-ambush = Emboscadas
    .detail = Puede atacar a un rival, si la mesa lo permite.
ability-swords = Usa espadas
    .detail = Una espada mágica mejora sus ataques cuerpo a cuerpo.
ability-holy = Poder sagrado
    .detail = Lucha como Superhéroe contra muertos vivientes y malvados, y cuenta como tal en las emboscadas.
ability-hardy = Aguante
    .detail = { $earlier ->
        [yes] Una herida grave solo le cuesta retroceder 1, un tesoro y un turno. Las demás retiradas no le cuestan turnos.
       *[no] Una herida grave solo le cuesta retroceder 1, un tesoro y un turno. Ni las demás retiradas ni la muerte le cuestan turnos.
    }
ability-stealth = Sigilo y robo
    .detail = { $earlier ->
        [yes] Cuerpo a cuerpo, el sigilo da +1 y en la tabla de derrota solo hace daño el 2, salvo que atacara a ese monstruo el turno anterior. Con un 12 en los dados roba el tesoro y tiene { $moves ->
            [one] { $moves } casilla
           *[other] { $moves } casillas
        } más para huir.
       *[no] Cuerpo a cuerpo, el sigilo da +1 y en la tabla de derrota solo hace daño el 2, salvo que atacara a ese monstruo el turno anterior. Con un total de 12 o más, bonos incluidos, roba el tesoro y tiene { $moves ->
            [one] { $moves } casilla
           *[other] { $moves } casillas
        } más para huir.
    }
ability-twice = Dos golpes
    .detail = Sin espada, golpea dos veces cuerpo a cuerpo, y avanza { $moves } más si mata con el primer golpe.
ability-warded = Protección
    .detail = { $earlier ->
        [yes] La Bola de fuego y el Rayo de un rival necesitan { $need } o más.
       *[no] La trampa Llamarada necesita { $need } o más, igual que la Bola de fuego y el Rayo de un rival.
    }
ability-unholdable = Imparable
    .detail = La Parálisis de un rival no le hace nada.
ability-small = Talla pequeña
    .detail = Necesita el número de { $column } cuando es más alto que el suyo.
ability-frail = Frágil
    .detail = Con un 11 en la tabla de derrota, retrocede 1 y suelta un tesoro.
ability-ascetic = Voto de pobreza
    .detail = Nunca se lleva la armadura mágica ni tesoros de más de { $gold }.

## The line on each class's card. The title screen shows the ten, so they take no arguments.

plays-elf = No es gran luchador, pero nadie abre mejor las puertas secretas.
plays-hero = Una espada fiable para los primeros niveles, sin trucos.
plays-superhero = Un gran luchador que baja a por tesoros más ricos.
plays-wizard = Lanza fuego y rayos desde lugar seguro, y se teletransporta.
plays-dwarf = No es gran luchador, pero ninguna trampa le afecta.
plays-cleric = Castiga a no muertos y malvados, y aguanta las heridas.
plays-hobbit = Lento, pero lanza proyectiles a salvo y esquiva toda trampa.
plays-thief = Rápido y sigiloso, rara vez sale herido y puede robar el tesoro.
plays-monk = Rápido, golpea dos veces, pero deja los tesoros más ricos.
plays-bard = Canta para luchar como un Superhéroe o evitar el combate.
plays-made = Avanza { $moves } · Números de { $column }
