# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brôkhyr Thunderkyn:
    faction: Leagues of Votann
    points: 80
    keywords: [brôkhyr, brôkhyr thunderkyn, exoframe, infantry, leagues of votann, thunderkyn]
    toughness: 6
    save: 3+
    wounds: 2
    leadership: 7+
    models: 3
    weapons: [Close combat weapon, Bolt cannon]
    rules:
      Breaching Fire:
        friendly: ['ignores cover: if the target is marked']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 170}
    options:
    - replace: [Bolt cannon]
      with:
      - [SP conversion beamer]
      all: true
    - replace: [Bolt cannon]
      with:
      - [Graviton blast cannon]
      all: true
weapons:
  Bolt cannon: {range: 36, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 2]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Graviton blast cannon: {range: 24, A: 3, BS: 4+, S: 5, AP: -2, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+]}
  SP conversion beamer: {range: 24, A: 2, BS: 4+, S: 7, AP: -2, D: 3, abilities: [lethal hits, conversion 18]}
pack:
  faction_keywords: [Leagues of Votann]
  surcharges: {from_copy: 3, later: 10}
  digests: {Breaching Fire: c4db7f6999, Conversion: 4c829001fa, (models): 23ecad18bd, (options): 9164e37940}
