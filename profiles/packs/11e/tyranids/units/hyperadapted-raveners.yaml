# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hyperadapted Raveners:
    faction: Tyranids
    points: 165
    keywords: [burrower, great devourer, hyperadapted raveners, infantry, tyranids, vanguard invader]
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
      keywords: [character, synapse]
      weapons: [Prime claws and talons]
    rules:
      Alpha Invader: [sustained hits 1]
    can_lead: [Raveners]
weapons:
  Prime claws and talons: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-monster 5+, anti-vehicle 5+, twin-linked]}
  Ravener heavy claws and talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-monster 5+, anti-vehicle 5+, twin-linked]}
  Venom bolt: {range: 12, A: D6+3, S: 6, AP: -1, D: 1, abilities: [assault, ignores cover, torrent]}
pack:
  faction_keywords: [Tyranids]
  surcharges: {from_copy: 3, later: 10}
  digests: {Alpha Invader: 7d15f41e4c, Hypersensory Array: 4c300ae0bf, (models): ef3063680c, (options): accc10302d, (attachments): d9b412abc9}
