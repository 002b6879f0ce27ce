### Die Namen der Räume: je ein Wort ohne Adjektiv, damit nur der Artikel gebeugt wird.

place-room = { $name }
    .banner = { $name }
    .to = { $name-article ->
        [die] zur { $name }
       *[other] zum { $name }
    }
    .into = { $name-article ->
        [der] in den { $name }
       *[other] in { $name-article } { $name }
    }
    .at = { $name-article ->
        [die] in der { $name }
       *[other] im { $name }
    }

## Ebene 1

room-1-1 = Stiefelkammer
    .article = die
room-1-2 = Besenkammer
    .article = die
room-1-3 = Kerzenlager
    .article = das
room-1-4 = Spülküche
    .article = die
room-1-5 = Kohlenkeller
    .article = der
room-1-6 = Pförtnerloge
    .article = die
room-1-7 = Apfelkeller
    .article = der
room-1-8 = Waschhaus
    .article = das
room-1-9 = Holzschuppen
    .article = der

## Ebene 2

room-2-1 = Schlafsaal
    .article = der
room-2-2 = Zwinger
    .article = der
room-2-3 = Feldküche
    .article = die
room-2-4 = Fechtboden
    .article = der
room-2-5 = Kerker
    .article = der
room-2-6 = Würfelstube
    .article = die
room-2-7 = Bierkeller
    .article = der
room-2-8 = Sattelkammer
    .article = die
room-2-9 = Kartenzimmer
    .article = das

## Ebene 3

room-3-1 = Farngrotte
    .article = die
room-3-2 = Moosnische
    .article = die
room-3-3 = Kräuterlager
    .article = das
room-3-4 = Efeulaube
    .article = die
room-3-5 = Froschloch
    .article = das
room-3-6 = Ogerküche
    .article = die
room-3-7 = Wolfsbau
    .article = der
room-3-8 = Käferbau
    .article = der
room-3-9 = Schreibstube
    .article = die
room-3-10 = Mottenloch
    .article = das
room-3-11 = Dornengarten
    .article = der
room-3-12 = Klause
    .article = die
room-3-13 = Kornspeicher
    .article = der
room-3-14 = Otterngrube
    .article = die
room-3-15 = Glimmerhöhle
    .article = die
room-3-16 = Giftküche
    .article = die

## Ebene 4

room-4-1 = Aalkeller
    .article = der
room-4-2 = Perlengrotte
    .article = die
room-4-3 = Trollbad
    .article = das
room-4-4 = Nebelhalle
    .article = die
room-4-5 = Salzstollen
    .article = der
room-4-6 = Frosthöhle
    .article = die
room-4-7 = Bootshaus
    .article = das
room-4-8 = Muschelsaal
    .article = der
room-4-9 = Silbermine
    .article = die
room-4-10 = Krebsloch
    .article = das
room-4-11 = Glockenstube
    .article = die
room-4-12 = Wassermühle
    .article = die
room-4-13 = Riffhöhle
    .article = die
room-4-14 = Sternwarte
    .article = die
room-4-15 = Regenkammer
    .article = die
room-4-16 = Fährhaus
    .article = das
room-4-17 = Schleimgrube
    .article = die
room-4-18 = Uhrenzimmer
    .article = das

## Ebene 5

room-5-1 = Beinhaus
    .article = das
room-5-2 = Rabennest
    .article = das
room-5-3 = Sarglager
    .article = das
room-5-4 = Geistersaal
    .article = der
room-5-5 = Nachtkapelle
    .article = die
room-5-6 = Fluchkammer
    .article = die
room-5-7 = Vampirsalon
    .article = der
room-5-8 = Schattenzelle
    .article = die
room-5-9 = Klageturm
    .article = der
room-5-10 = Schädelnische
    .article = die
room-5-11 = Wurmtunnel
    .article = der
room-5-12 = Urnenhalle
    .article = die
room-5-13 = Kettensaal
    .article = der
room-5-14 = Nachtgarten
    .article = der
room-5-15 = Puppensaal
    .article = der
room-5-16 = Medusenhöhle
    .article = die

## Ebene 6

room-6-1 = Schmelzofen
    .article = der
room-6-2 = Pechgrube
    .article = die
room-6-3 = Teufelsloch
    .article = das
room-6-4 = Brutkammer
    .article = die
room-6-5 = Rußhöhle
    .article = die
room-6-6 = Rauchhalle
    .article = die
room-6-7 = Goldschmelze
    .article = die
room-6-8 = Rubinmine
    .article = die
room-6-9 = Feuerschrein
    .article = der
room-6-10 = Höllensaal
    .article = der
room-6-11 = Brandruine
    .article = die
room-6-12 = Titanenesse
    .article = die
