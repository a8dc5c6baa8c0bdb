# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sagitaur:
    faction: Leagues of Votann
    points: 85
    keywords: [dedicated transport, frame, leagues of votann, sagitaur, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 9
    leadership: 7+
    weapons: [Twin bolt cannon, HYLas beam cannon, Armoured wheels]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    options:
    - replace: [HYLas beam cannon]
      with:
      - [MATR autocannon]
      - [L7 missile launcher, Sagitaur missile launcher]
weapons:
  Armoured wheels: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  HYLas beam cannon: {range: 24, A: 2, BS: 4+, S: 12, AP: -3, D: D6+1}
  L7 missile launcher:
    modes:
      focused: {range: 36, A: 1, BS: 4+, S: 9, AP: -2, D: D6}
      blast: {range: 36, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  MATR autocannon: {range: 24, A: 6, BS: 4+, S: 7, AP: -1, D: 2, abilities: [assault, sustained hits 1]}
  Sagitaur missile launcher: {range: 36, A: 2, BS: 4+, S: 10, AP: -3, D: 3}
  Twin bolt cannon: {range: 36, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 2, twin-linked]}
pack:
  faction_keywords: [Leagues of Votann]
  surcharges: {from_copy: 4, later: 10}
  digests: {Blistering Advance: 5b064b3af6, (models): 86424d2714, (options): acf6b85ff1}
