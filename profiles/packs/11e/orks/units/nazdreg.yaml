# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nazdreg:
    faction: Orks
    points: 165
    keywords: [character, epic hero, infantry, mega armour, nazdreg, orks, warboss]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Kustom Blasta X - Gatler, Kustom Blasta X - Shoota, Kustom Blasta X - Skorcha, Kustom Blasta X - Melee, Moonchewa]
    rules:
      Nazdreg's Know-wotz:
        unit: ['ignores cover: ranged']
    can_lead: [Meganobz]
weapons:
  Kustom Blasta X - Gatler: {range: 24, A: 6, BS: 4+, S: 9, AP: -2, D: 3, abilities: [hazardous]}
  Kustom Blasta X - Melee: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [cleave 1, extra attacks]}
  Kustom Blasta X - Shoota: {range: 18, A: 4, BS: 4+, S: 5, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Kustom Blasta X - Skorcha: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Moonchewa: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 3, abilities: [cleave 1, twin-linked]}
pack:
  faction_keywords: [Orks]
  wargear:
    Kustom Blasta X: {weapons: [Kustom Blasta X - Gatler, Kustom Blasta X - Shoota, Kustom Blasta X - Skorcha, Kustom Blasta X - Melee]}
