# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pyrovores:
    faction: Tyranids
    points: 40
    keywords: [great devourer, harvester, infantry, pyrovores, tyranids]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 8+
    models:
    - name: Pyrovore
      weapons: [Chitin-barbed limbs, Flamespurt]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Burning Spray:
        friendly: ['ignores cover: ranged and if the target is marked']
    sizes:
    - {models: [1], points: 40}
    - {models: [2], points: 70}
    - {models: [3], points: 100}
weapons:
  Chitin-barbed limbs: {range: melee, A: 2, WS: 4+, S: 5, AP: 0, D: 1}
  Flamespurt: {range: 12, A: D6+1, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Burning Spray: f453f6e4ee, (models): 0b41ef333c, (options): 40b65c0fb6}
