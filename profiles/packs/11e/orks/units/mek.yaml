# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mek:
    faction: Orks
    points: 55
    keywords: [character, explosives, infantry, mek, orks]
    toughness: 5
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Kustom Mega-Slugga, Mek’s Toolz]
    rules:
      Kustom Dakka:
        unit: ['ignores cover: ranged']
      Clever Know-wotz:
        friendly: ['+1 to hit: own orks and own vehicle and non-own aircraft/own titanic', 'regain D3 wounds: own orks and own vehicle and non-own aircraft/own titanic']
    can_support: [Boyz, Flash Gitz, Mek Gunz, Nobz, Tankbustas]
weapons:
  Kustom Mega-Slugga: {range: 12, A: 3, BS: 4+, S: 8, AP: -2, D: 3, abilities: [hazardous, pistol]}
  Mek’s Toolz: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Orks]
