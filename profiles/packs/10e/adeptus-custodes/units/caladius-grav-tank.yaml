# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Caladius Grav-tank:
    faction: Adeptus Custodes
    points: 215
    keywords: [adeptus custodes, caladius grav tank, fly, imperium, vehicle]
    toughness: 11
    save: 2+
    wounds: 14
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Armoured hull, Twin lastrum bolt cannon, Twin iliastus accelerator cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Advanced Firepower:
        bearer: ['lethal hits: weapon twin iliastus accelerator cannon and non-monster/vehicle', 'lethal hits: weapon twin arachnus heavy blaze cannon and monster/vehicle']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Twin iliastus accelerator cannon]
      with:
      - [Twin arachnus heavy blaze cannon]
weapons:
  Armoured hull: {range: melee, A: 4, WS: 4+, S: 6, AP: 0, D: 1}
  Twin arachnus heavy blaze cannon: {range: 48, A: 4, BS: 2+, S: 12, AP: -3, D: D6+2, abilities: [twin-linked]}
  Twin iliastus accelerator cannon: {range: 48, A: 4, BS: 2+, S: 10, AP: -1, D: 3, abilities: [rapid fire 4, twin-linked]}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Advanced Firepower: 21b071ab69, Damaged: bd4c4f4b01, (models): 9c43219356, (options): 9f90c37f8e}
