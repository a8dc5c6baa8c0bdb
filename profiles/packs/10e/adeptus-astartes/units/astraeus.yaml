# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Astraeus:
    faction: Adeptus Astartes
    points: 525
    keywords: [adeptus astartes, astraeus, imperium, titanic, vehicle]
    toughness: 12
    save: 2+
    wounds: 24
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x Astraeus las-ripper, Ironhail heavy stubber, Storm bolter, Twin heavy bolter, Twin macro-accelerator cannon, Armoured hull]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Suppression Fire:
        enemy: [-1 to hit]
      Damaged:
        bearer: [damaged 8]
    options:
    - with:
      - [Ironhail heavy stubber]
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
    - replace: [Astraeus las-ripper, Astraeus las-ripper]
      with:
      - [2x Plasma eradicator]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Astraeus las-ripper: {range: 36, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Plasma eradicator:
    modes:
      standard: {range: 36, A: D6, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
  Twin macro-accelerator cannon: {range: 72, A: 12, BS: 3+, S: 9, AP: -1, D: 3, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Suppression Fire: 632877f51f, Damaged: b8fd886a37, (models): 9640964b47, (options): 181c07c310}
