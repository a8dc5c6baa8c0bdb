# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Pallas Grav-attack:
    faction: Adeptus Custodes
    points: 105
    keywords: [adeptus custodes, fly, imperium, pallas grav attack, vehicle]
    toughness: 8
    save: 2+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Twin arachnus blaze cannon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Merciless Hunter:
        bearer: ['+1 to wound: ranged and enemy below half and non-overwatch']
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Twin arachnus blaze cannon: {range: 24, A: 8, BS: 2+, S: 5, AP: -1, D: 1, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Merciless Hunter: 9aba4bc4d2, (models): 98eb5e5b5e, (options): ad3465dfa0}
