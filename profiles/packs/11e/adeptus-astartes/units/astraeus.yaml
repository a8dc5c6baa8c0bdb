# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Astraeus:
    faction: Adeptus Astartes
    points: 550
    keywords: [adeptus astartes, astraeus, frame, imperium, titanic, vehicle]
    toughness: 12
    save: 2+
    wounds: 24
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Ironhail heavy stubber, Twin heavy bolter, 2x Astraeus las-ripper, Armoured hull, Twin macro-accelerator cannon, Storm bolter]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 8]
      Suppression Fire:
        enemy: [-1 to hit]
    options:
    - replace: [Astraeus las-ripper, Astraeus las-ripper]
      with:
      - [2x Plasma eradicator]
    - with:
      - [Ironhail heavy stubber]
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Astraeus las-ripper: {range: 36, A: 2, BS: 3+, S: 12, AP: -3, D: D3+3}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Plasma eradicator:
    modes:
      standard: {range: 36, A: 3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast 2]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast 2, hazardous]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
  Twin macro-accelerator cannon: {range: 72, A: 12, BS: 3+, S: 10, AP: -1, D: 3, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 2, later: 100}
