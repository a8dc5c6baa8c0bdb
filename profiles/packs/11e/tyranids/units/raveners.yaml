# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Raveners:
    faction: Tyranids
    points: 125
    keywords: [burrower, great devourer, infantry, raveners, tyranids, vanguard invader]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 8+
    models:
    - name: Ravener
      count: 5
      weapons: [Ravener claws and talons]
weapons:
  Ravener claws and talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Death From Below: 34c1936f3e, (models): 6f01c19e31, (options): d8a3ea1ec7}
