# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pallas Grav-attack:
    faction: Adeptus Custodes
    points: 135
    keywords: [adeptus custodes, fly, frame, grav assault, imperium, pallas grav attack, vehicle]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 5+
    abilities: [invulnerable 5+]
    weapons: [Twin arachnus blaze cannon, Armoured hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    options:
    - replace: [Twin arachnus blaze cannon]
      with:
      - [Twin Iliastus Accelerator Fusil]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Twin arachnus blaze cannon: {range: 24, A: 2, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [twin-linked]}
  Twin Iliastus Accelerator Fusil: {range: 48, A: 2, BS: 2+, S: 10, AP: -1, D: 3, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka'tah]
