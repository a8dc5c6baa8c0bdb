# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain on Bike:
    faction: Adeptus Astartes
    points: 110
    keywords: [adeptus astartes, captain, captain on bike, character, explosives, imperium, mounted, ravenwing]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Twin bolt rifle, Heavy Bolt Pistol, Master-crafted Power Weapon]
    rules:
      Into the Fray:
        unit: ['cleave 1: melee and charged']
    options:
    - replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
    - replace: [Master-crafted Power Weapon]
      with:
      - [Thunder Hammer]
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted Power Weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Thunder Hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
