# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain on Bike:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain on bike, character, explosives, imperium, mounted, ravenwing]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor Bolt Pistol, Crozius Arcanum, Twin bolt rifle]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
      Catechism of Fire:
        unit: ['devastating wounds: ranged and non-indirect and non-overwatch']
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Crozius Arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
