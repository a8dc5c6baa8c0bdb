# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cthonian Earthshakers:
    faction: Leagues of Votann
    points: 110
    keywords: [artillery, cthonian, cthonian earthshakers, earthshakers, infantry, leagues of votann]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 7+
    models: 2
    weapons: [2x Autoch-pattern bolt pistol, Breacher ordnance, Plasma picks]
    rules:
      Geomantic Hunters: ['reroll wounds: ranged and weapon breacher ordnance and if used']
    options:
    - replace: [Breacher ordnance]
      with:
      - [Tremor shells]
      all: true
weapons:
  Autoch-pattern bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Breacher ordnance: {range: 24, A: D6+1, BS: 5+, S: 10, AP: -1, D: 2, abilities: [blast, heavy, indirect fire]}
  Plasma picks: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Tremor shells: {range: 36, A: D6+4, BS: 5+, S: 6, AP: -1, D: 1, abilities: [blast, heavy, indirect fire]}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Destabilising Quakes: 2f5dbab737, Geomantic Hunters: 07ea457029, (models): d16bd82db1, (options): 357b837494}
