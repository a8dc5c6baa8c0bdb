# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Beastboss:
    faction: Orks
    points: 85
    keywords: [beast snagga, beastboss, character, infantry, orks, warboss]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Shoota, Beast Snagga Klaw and Beastchoppa]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Dodge Dis!:
        unit: [+1 to hit]
    can_lead: [Beast Snagga Boyz]
weapons:
  Beast Snagga Klaw and Beastchoppa: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: 2, abilities: ['sustained hits 2: monster/vehicle']}
  Shoota: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
pack:
  faction_keywords: [Orks]
