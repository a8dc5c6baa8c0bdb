# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain Titus:
    faction: Ultramarines
    points: 115
    keywords: [adeptus astartes, captain, captain titus, character, epic hero, explosives, imperium, infantry, tacticus, ultramarines]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Master-crafted bolter, Master-crafted chainsword]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Press the Attack:
        unit: ['sustained hits 1: melee and non-monster/vehicle', 'sustained hits 1: melee and if the assault doctrine is on']
      Righteous Fury:
        unit: ['+1 strength: melee and if used']
      Honour of Ultramar: [fight on death 2+, survives with D3 wounds on a kill]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, heavy, rapid fire 1]}
  Master-crafted chainsword: {range: melee, A: 8, WS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-non-monster/vehicle 2+]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
