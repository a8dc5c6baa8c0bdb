# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tidewall Gunrig:
    faction: T’au Empire
    points: 90
    keywords: [fly, fortification, frame, t'au empire, tidewall gunrig, transport, vehicle]
    toughness: 8
    save: 3+
    wounds: 14
    leadership: 7+
    weapons: [Supremacy railgun]
    rules:
      Firing Deck 11:
        bearer: [firing deck 11]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
      Tidewall Cover:
        friendly: ['in cover: ranged and if it is screened']
weapons:
  Supremacy railgun: {range: 72, A: 1, BS: 5+, S: 20, AP: -5, D: D6+6, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Fortification: 389c760a5b, Tidewall Cover: 939d454e25, (models): 1b66985b24, (options): 293dfe63d8}
