# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bannernob:
    faction: Orks
    points: 30
    keywords: [bannernob, character, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Shoota, Kustom Choppa]
    rules:
      Waaagh! Banner:
        unit: [+1 to charge]
    can_support: [Boyz, Nobz]
weapons:
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
pack:
  faction_keywords: [Orks]
