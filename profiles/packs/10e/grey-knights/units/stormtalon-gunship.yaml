# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stormtalon Gunship:
    faction: Grey Knights
    points: 170
    keywords: [aircraft, fly, grey knights, imperium, stormtalon gunship, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Armoured hull, Twin assault cannon, Skyhammer missile launcher]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Strafing Run:
        bearer: ['+1 to hit: ranged and non-fly']
      Hover: [can hover]
    options:
    - replace: [Skyhammer missile launcher]
      with:
      - [Typhoon missile launcher]
      - [Twin heavy bolter]
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Skyhammer missile launcher: {range: 48, A: 3, BS: 3+, S: 8, AP: -1, D: D3, abilities: [anti-fly 2+]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
  Typhoon missile launcher:
    modes:
      krak: {range: 48, A: 2, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  digests: {Strafing Run: faedbc4354, (models): 4cdc2038da, (options): aeee9e0019}
