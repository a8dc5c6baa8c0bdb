# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Von Ryan’s Leapers:
    faction: Tyranids
    points: 70
    keywords: [great devourer, infantry, tyranids, vanguard invader, von ryan's leapers]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 8+
    models:
    - name: Von Ryan’s Leaper
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Leaper’s talons]
    rules:
      Fights First:
        bearer: [fights first]
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [3], points: 70}
    - {models: [6], points: 140}
weapons:
  Leaper’s talons: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Pouncing Leap: 4c2f14580f, (models): bd4e54ccce, (options): a73600d786}
