# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nazdreg:
    faction: Orks
    keywords: [character, epic hero, explosives, infantry, mega armour, nazdreg, orks, warboss]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Kustom Blasta X, Moonchewa]
    rules:
      Nazdreg's Know-wotz:
        unit: ['ignores cover: ranged']
    can_lead: [Meganobz]
weapons:
  Kustom Blasta X:
    modes:
      gatler: {range: 24, A: 6, BS: 4+, S: 8, AP: -2, D: 3, abilities: [hazardous]}
      shoota: {range: 18, A: 4, BS: 4+, S: 5, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
      skorcha: {range: 12, A: D6+1, S: 5, AP: -1, D: 1, abilities: [torrent]}
      melee: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [cleave 1, extra attacks]}
  Moonchewa: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 3, abilities: [cleave 1, twin-linked]}
pack:
  faction_keywords: [Orks]
