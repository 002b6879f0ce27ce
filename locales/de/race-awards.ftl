## Awards. Each title suits any player.

award-spoken = { $name }: { $title }! { $detail }.
award-first = Nummer eins
    .detail = Zuerst aus dem Verlies entkommen
award-out = Fluchtprofi
    .detail = Auf dem { $place } Platz entkommen
award-climber = Klettertalent
    .detail = Ebene { $level } erreicht
award-joined = Gute Seele
    .detail = Beim Rennen dabei gewesen
award-chests = Spürnase
    .detail = { $shared ->
        [yes] Die meisten Truhen (Gleichstand): { $count }
       *[no] Die meisten Truhen: { $count }
    }
award-doors = Türgenie
    .detail = { $shared ->
        [yes] Die meisten Geheimtüren (Gleichstand): { $count }
       *[no] Die meisten Geheimtüren: { $count }
    }
award-sixes = Glückspilz
    .detail = { $shared ->
        [yes] Die meisten Sechsen (Gleichstand): { $count }
       *[no] Die meisten Sechsen: { $count }
    }
award-crossings = Sprung-Ass
    .detail = { $shared ->
        [yes] Die meisten Gruben überquert (Gleichstand): { $count }
       *[no] Die meisten Gruben überquert: { $count }
    }
award-falls = Rutschrakete
    .detail = { $shared ->
        [yes] Die meisten Stürze (Gleichstand): { $count }
       *[no] Die meisten Stürze: { $count }
    }
award-bumps = Springfrosch
    .detail = { $shared ->
        [yes] Die meisten Hüpfer über andere (Gleichstand): { $count }
       *[no] Die meisten Hüpfer über andere: { $count }
    }
award-slimings = Glibberfan
    .detail = { $shared ->
        [yes] Am häufigsten im Schleim (Gleichstand): { $count }
       *[no] Am häufigsten im Schleim: { $count }
    }
