# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Witchseekers:
    faction: Adeptus Custodes
    points: 45
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, witchseekers]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Witchseeker
      count: 3
      weapons: [Witchseeker flamer, Close combat weapon]
    - name: Witchseeker Sister Superior
      weapons: [Witchseeker flamer, Close combat weapon]
    rules:
      Daughters of the Abyss: ['feel no pain 3+: psychic/mortal wounds']
    sizes:
    - {models: [3, 1], points: 45}
    - {models: [4, 1], points: 55}
    - {models: [8, 1], points: 90}
    - {models: [9, 1], points: 100}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Witchseeker flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka’tah]
  digests: {Daughters of the Abyss: 727b9f50fd, Sanctified Flames: 0de3178f5b, (models): 8691d03b23, (options): 935b5b127e}
