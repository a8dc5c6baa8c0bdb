# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Painboy:
    faction: Orks
    points: 45
    keywords: [character, infantry, orks, painboy]
    toughness: 5
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Urty Syringe, Dok’s Toolz]
    rules:
      Crude Surgery:
        unit: [heal 3 wounds]
      Catch Dat Red Bit:
        unit: ['heal D3 wounds: if used']
    can_support: [Boyz, Breaka Boyz, Flash Gitz, Nobz, Tankbustas]
weapons:
  Dok’s Toolz: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Urty Syringe: {range: melee, A: 1, WS: 3+, S: 2, AP: 0, D: D6, abilities: [anti-infantry 4+, 'devastating wounds: infantry', extra attacks]}
pack:
  faction_keywords: [Orks]
  wargear:
    grot orderly: {}
