# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Starfangs:
    faction: Aeldari
    points: 70
    keywords: [aeldari, anhrathe, asuryani, fly, grenades, smoke, starfang, starfangs, vehicle, ynnari]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 7+
    weapons: [Starfang grenade launcher, Wraithbone hull, Disintegrator cannon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Hallucinogen Grenades:
        friendly: ['stealth: ranged and own unit aeldari and own unit infantry']
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 140}
weapons:
  Disintegrator cannon: {range: 36, A: 3, BS: 3+, S: 6, AP: -3, D: 2, abilities: [assault]}
  Starfang grenade launcher: {range: 36, A: D3, BS: 3+, S: 6, AP: -3, D: 2, abilities: [assault, blast]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  digests: {Hallucinogen Grenades: 8ff8a1ba6a, (models): 585ba7b087, (options): 41e3b9e535}
