# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Harpy:
    faction: Tyranids
    points: 215
    keywords: [aircraft, fly, great devourer, harpy, monster, tyranids, vanguard invader]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 8+
    weapons: [Scything wings, Stinger salvoes, Twin stranglethorn cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Spore Mine Cysts: ['6x 1 mortal wound on 3+: if used']
      Damaged:
        bearer: [damaged 4]
      Hover: [can hover]
    options:
    - replace: [Twin stranglethorn cannon]
      with:
      - [Twin heavy venom cannon]
weapons:
  Scything wings: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
  Stinger salvoes: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1}
  Twin heavy venom cannon: {range: 36, A: D3, BS: 3+, S: 9, AP: -2, D: 3, abilities: [blast, twin-linked]}
  Twin stranglethorn cannon: {range: 36, A: D6+1, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast, twin-linked]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Spore Mine Cysts: 261eaabafb, Damaged: e89ea3e0d8, (models): 147f0822ea, (options): 2a9a62514e}
