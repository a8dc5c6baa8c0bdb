# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hyperadapted Raveners:
    faction: Tyranids
    points: 165
    keywords: [burrower, character, great devourer, hyperadapted raveners, infantry, synapse, tyranids, vanguard invader]
    toughness: 5
    save: 4+
    models:
    - name: Raveners
      count: 3
      wounds: 3
      leadership: 8+
      weapons: [Ravener heavy claws and talons]
    - name: Raveners
      wounds: 3
      leadership: 8+
      weapons: [Ravener heavy claws and talons, Venom bolt]
    - name: Ravener Prime
      wounds: 6
      leadership: 7+
      weapons: [Prime claws and talons]
    rules:
      Alpha Invader:
        unit: [sustained hits 1]
    can_lead: [Raveners]
weapons:
  Prime claws and talons: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-monster 5+, anti-vehicle 5+, twin-linked]}
  Ravener heavy claws and talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-monster 5+, anti-vehicle 5+, twin-linked]}
  Venom bolt: {range: 12, A: D6+3, S: 6, AP: -1, D: 1, abilities: [assault, ignores cover, torrent]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Leader: 97de2af0dd, Alpha Invader: 7d15f41e4c, Hypersensory Array: 1a1a562dfc, (models): ef3063680c, (options): accc10302d, (attachments): d9b412abc9}
