# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hekaton Land Fortress:
    faction: Leagues of Votann
    points: 250
    keywords: [frame, hekaton land fortress, leagues of votann, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 7+
    weapons: [Cyclic ion cannon, MATR autocannon, 2x Twin bolt cannon, Armoured wheels]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      MultiCOG Targeting:
        bearer: ['ignore hit modifiers: ranged']
      Damaged:
        bearer: [damaged 5]
      Panspectral Scanner:
        source: wargear
        unit: ['reroll hits of 1: ranged']
    options:
    - replace: [Twin bolt cannon, Twin bolt cannon]
      with:
      - [2x Twin ion beamer]
    - replace: [Twin bolt cannon]
      with:
      - [Twin ion beamer]
    - replace: [Panspectral Scanner]
      with:
      - [Hekaton warhead]
    - replace: [Cyclic ion cannon]
      with:
      - [Heavy magna-rail cannon]
      - [SP heavy conversion beamer]
weapons:
  Armoured wheels: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Cyclic ion cannon: {range: 24, A: D6+2, BS: 4+, S: 7, AP: -2, D: 2, abilities: [blast]}
  Heavy magna-rail cannon: {range: 30, A: 2, BS: 4+, S: 18, AP: -4, D: D6+4, abilities: [devastating wounds, heavy]}
  Hekaton warhead: {range: 36, A: D6+3, BS: 4+, S: 7, AP: -2, D: 2, abilities: [blast, one shot]}
  MATR autocannon: {range: 24, A: 6, BS: 4+, S: 7, AP: -1, D: 2, abilities: [assault, sustained hits 1]}
  SP heavy conversion beamer: {range: 24, A: 4, BS: 4+, S: 10, AP: -2, D: 4, abilities: [lethal hits, conversion 18]}
  Twin bolt cannon: {range: 36, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 2, twin-linked]}
  Twin ion beamer: {range: 18, A: D3+1, BS: 4+, S: 8, AP: -2, D: 1, abilities: [blast, twin-linked]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Panspectral Scanner: {rules: {Panspectral Scanner: ['reroll hits of 1: ranged']}}
  surcharges: {from_copy: 2, later: 20}
  digests: {MultiCOG Targeting: f0927c90a2, Panspectral Scanner: 2764ab56e8, Conversion: 4c829001fa, Damaged: bd4c4f4b01, (models): 45c58195d7, (options): 9b71e78b25}
