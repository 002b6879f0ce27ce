### Les noms des salles.

place-room = { $name-article ->
    [le] le { $name }
    [la] la { $name }
   *[other] l’{ $name }
}
    .banner = { $name }
    .in = dans { place-room }
    .to = { $name-article ->
        [le] au { $name }
       *[other] à { place-room }
    }

## Niveau 1

room-1-1 = Vestiaire
    .article = le
room-1-2 = Placard à balais
    .article = le
room-1-3 = Réserve à bougies
    .article = la
room-1-4 = Office
    .article = l’
room-1-5 = Cave à charbon
    .article = la
room-1-6 = Loge du portier
    .article = la
room-1-7 = Cave à pommes
    .article = la
room-1-8 = Buanderie
    .article = la
room-1-9 = Remise à bois
    .article = la

## Niveau 2

room-2-1 = Dortoir
    .article = le
room-2-2 = Chenil
    .article = le
room-2-3 = Cantine
    .article = la
room-2-4 = Salle d’armes
    .article = la
room-2-5 = Cachot
    .article = le
room-2-6 = Tripot
    .article = le
room-2-7 = Taverne
    .article = la
room-2-8 = Sellerie
    .article = la
room-2-9 = Salle des cartes
    .article = la

## Niveau 3

room-3-1 = Grotte aux fougères
    .article = la
room-3-2 = Coin des escargots
    .article = le
room-3-3 = Herbier
    .article = l’
room-3-4 = Tonnelle de lierre
    .article = la
room-3-5 = Trou aux grenouilles
    .article = le
room-3-6 = Cuisine de l’ogre
    .article = la
room-3-7 = Tanière du loup
    .article = la
room-3-8 = Fourmilière
    .article = la
room-3-9 = Scriptorium
    .article = le
room-3-10 = Grenier aux mites
    .article = le
room-3-11 = Roncière
    .article = la
room-3-12 = Ermitage
    .article = l’
room-3-13 = Grange
    .article = la
room-3-14 = Fosse aux serpents
    .article = la
room-3-15 = Grotte aux lucioles
    .article = la
room-3-16 = Officine
    .article = l’

## Niveau 4

room-4-1 = Vivier aux anguilles
    .article = le
room-4-2 = Grotte aux perles
    .article = la
room-4-3 = Bain du troll
    .article = le
room-4-4 = Salle des brumes
    .article = la
room-4-5 = Mine de sel
    .article = la
room-4-6 = Glacière
    .article = la
room-4-7 = Abri à barques
    .article = l’
room-4-8 = Salon de nacre
    .article = le
room-4-9 = Mine d’argent
    .article = la
room-4-10 = Trou aux crabes
    .article = le
room-4-11 = Beffroi
    .article = le
room-4-12 = Vieux Moulin
    .article = le
room-4-13 = Grotte de corail
    .article = la
room-4-14 = Observatoire
    .article = l’
room-4-15 = Salle des pluies
    .article = la
room-4-16 = Hutte du passeur
    .article = la
room-4-17 = Fosse gluante
    .article = la
room-4-18 = Salle de l’horloge
    .article = la

## Niveau 5

room-5-1 = Ossuaire
    .article = l’
room-5-2 = Nid de corbeaux
    .article = le
room-5-3 = Salle des cercueils
    .article = la
room-5-4 = Galerie hantée
    .article = la
room-5-5 = Chapelle noire
    .article = la
room-5-6 = Atelier des maléfices
    .article = l’
room-5-7 = Boudoir du vampire
    .article = le
room-5-8 = Cellule des ombres
    .article = la
room-5-9 = Tour des plaintes
    .article = la
room-5-10 = Niche aux crânes
    .article = la
room-5-11 = Tunnel du ver
    .article = le
room-5-12 = Salle des urnes
    .article = la
room-5-13 = Salle des chaînes
    .article = la
room-5-14 = Jardin de minuit
    .article = le
room-5-15 = Théâtre des pantins
    .article = le
room-5-16 = Antre de Méduse
    .article = l’

## Niveau 6

room-6-1 = Fournaise
    .article = la
room-6-2 = Fosse de soufre
    .article = la
room-6-3 = Antre du démon
    .article = l’
room-6-4 = Couveuse
    .article = la
room-6-5 = Grotte de suie
    .article = la
room-6-6 = Salle des fumées
    .article = la
room-6-7 = Fonderie d’or
    .article = la
room-6-8 = Mine de rubis
    .article = la
room-6-9 = Temple du feu
    .article = le
room-6-10 = Chambre maudite
    .article = la
room-6-11 = Ruine calcinée
    .article = la
room-6-12 = Forge du titan
    .article = la
