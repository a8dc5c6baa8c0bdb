# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Termagants:
    faction: Tyranids
    points: 55
    keywords: [battleline, endless multitude, great devourer, infantry, termagants, tyranids]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 8+
    models:
    - name: Termagant
      count: 10
      weapons: [Fleshborer, Chitinous claws and teeth]
    sizes:
    - {models: [10], points: 55}
    - {models: [20], points: 110}
    options:
    - replace: [Fleshborer]
      with:
      - [Strangleweb]
      per: 10
    - replace: [Fleshborer]
      with:
      - [Spike rifle]
      per: 10
    - replace: [Fleshborer]
      with:
      - [Shardlauncher]
      per: 10
    - replace: [Fleshborer]
      with:
      - [Termagant devourer]
      - [Termagant spinefists]
      all: true
weapons:
  Chitinous claws and teeth: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Fleshborer: {range: 18, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
  Shardlauncher: {range: 18, A: D3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast, heavy]}
  Spike rifle: {range: 24, A: 1, BS: 4+, S: 4, AP: -1, D: 1, abilities: [heavy]}
  Strangleweb: {range: 18, A: D6, S: 2, AP: 0, D: 1, abilities: [assault, devastating wounds, torrent]}
  Termagant devourer: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1}
  Termagant spinefists: {range: 12, A: 2, BS: 4+, S: 3, AP: 0, D: 1, abilities: [assault, pistol, twin-linked]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Skulking Horrors: f5f5b51b50, (models): 827097fd10, (options): 4cc4baca0e}
