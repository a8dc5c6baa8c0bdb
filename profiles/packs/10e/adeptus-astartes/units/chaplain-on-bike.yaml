# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaplain on Bike:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain on bike, character, grenades, imperium, mounted]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor Bolt Pistol, Twin bolt rifle, Crozius arcanum]
    rules:
      Litany of Hate:
        leading: ['+1 to wound: melee']
      Catechism of Fire:
        unit: ['devastating wounds: ranged and within 12 and non-indirect']
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Litany of Hate: ec43c4a054, Catechism of Fire: 58eac7e863, (models): b9f58504cd, (options): 16a9d27ae6, (attachments): 4de1690ec3}
