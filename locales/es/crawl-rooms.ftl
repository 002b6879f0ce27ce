### Los nombres de las salas.

place-room = { $name-article } { $name }
    .banner = { $name }
    .al = { $name-article ->
        [el] al { $name }
       *[other] a la { $name }
    }

## Nivel 1

room-1-1 = Cuarto de Botas
    .article = el
room-1-2 = Escobero
    .article = el
room-1-3 = Cerería
    .article = la
room-1-4 = Trascocina
    .article = la
room-1-5 = Carbonera
    .article = la
room-1-6 = Portería
    .article = la
room-1-7 = Bodega de Manzanas
    .article = la
room-1-8 = Lavadero
    .article = el
room-1-9 = Leñera
    .article = la

## Nivel 2

room-2-1 = Barracón
    .article = el
room-2-2 = Perrera
    .article = la
room-2-3 = Cocina Grasienta
    .article = la
room-2-4 = Patio de Armas
    .article = el
room-2-5 = Calabozo
    .article = el
room-2-6 = Garito
    .article = el
room-2-7 = Taberna
    .article = la
room-2-8 = Establo
    .article = el
room-2-9 = Sala de Mapas
    .article = la

## Nivel 3

room-3-1 = Gruta de Helechos
    .article = la
room-3-2 = Rincón del Caracol
    .article = el
room-3-3 = Herbolario
    .article = el
room-3-4 = Glorieta de Hiedra
    .article = la
room-3-5 = Hoyo de las Ranas
    .article = el
room-3-6 = Alacena del Ogro
    .article = la
room-3-7 = Lobera
    .article = la
room-3-8 = Hormiguero
    .article = el
room-3-9 = Escritorio
    .article = el
room-3-10 = Desván de Polillas
    .article = el
room-3-11 = Zarzal
    .article = el
room-3-12 = Ermita
    .article = la
room-3-13 = Granero
    .article = el
room-3-14 = Foso de Serpientes
    .article = el
room-3-15 = Cueva de Luciérnagas
    .article = la
room-3-16 = Botica
    .article = la

## Nivel 4

room-4-1 = Vivero de Anguilas
    .article = el
room-4-2 = Gruta de Perlas
    .article = la
room-4-3 = Baño del Trol
    .article = el
room-4-4 = Sala de la Niebla
    .article = la
room-4-5 = Mina de Sal
    .article = la
room-4-6 = Cueva Helada
    .article = la
room-4-7 = Embarcadero
    .article = el
room-4-8 = Sala de Caracolas
    .article = la
room-4-9 = Mina de Plata
    .article = la
room-4-10 = Cangrejera
    .article = la
room-4-11 = Campanario
    .article = el
room-4-12 = Viejo Molino
    .article = el
room-4-13 = Cueva de Coral
    .article = la
room-4-14 = Observatorio
    .article = el
room-4-15 = Sala de la Lluvia
    .article = la
room-4-16 = Casa del Barquero
    .article = la
room-4-17 = Foso de Limo
    .article = el
room-4-18 = Sala del Reloj
    .article = la

## Nivel 5

room-5-1 = Osario
    .article = el
room-5-2 = Nido de Cuervos
    .article = el
room-5-3 = Sala de Ataúdes
    .article = la
room-5-4 = Galería Fantasma
    .article = la
room-5-5 = Capilla Negra
    .article = la
room-5-6 = Taller de Maleficios
    .article = el
room-5-7 = Alcoba del Vampiro
    .article = la
room-5-8 = Celda Sombría
    .article = la
room-5-9 = Torre del Lamento
    .article = la
room-5-10 = Nicho de Calaveras
    .article = el
room-5-11 = Túnel del Gusano
    .article = el
room-5-12 = Sala de Urnas
    .article = la
room-5-13 = Sala de Cadenas
    .article = la
room-5-14 = Jardín Nocturno
    .article = el
room-5-15 = Teatro de Títeres
    .article = el
room-5-16 = Guarida de Medusa
    .article = la

## Nivel 6

room-6-1 = Gran Horno
    .article = el
room-6-2 = Foso de Azufre
    .article = el
room-6-3 = Antro del Demonio
    .article = el
room-6-4 = Cuna de Dragones
    .article = la
room-6-5 = Cueva de Hollín
    .article = la
room-6-6 = Sala del Humo
    .article = la
room-6-7 = Fundición de Oro
    .article = la
room-6-8 = Mina de Rubíes
    .article = la
room-6-9 = Templo del Fuego
    .article = el
room-6-10 = Cámara Maldita
    .article = la
room-6-11 = Biblioteca Quemada
    .article = la
room-6-12 = Forja del Titán
    .article = la
