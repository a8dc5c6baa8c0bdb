# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Immolator:
    faction: Adepta Sororitas
    points: 100
    keywords: [adepta sororitas, dedicated transport, frame, immolator, imperium, smoke, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured tracks, Heavy bolter, Immolation flamers]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Purge and Cleanse:
        friendly: ['ignores cover: ranged and if the target is marked']
    options:
    - with:
      - [Hunter-killer missile]
    - replace: [Immolation flamers]
      with:
      - {weapons: [Twin multi-melta], points: 15}
      - [Twin heavy bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Immolation flamers: {range: 18, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 2, twin-linked]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 4, later: 15}
  digests: {Purge and Cleanse: 8f9a09b0ea, (models): d5e580cead, (options): ac36a9b7d2}
