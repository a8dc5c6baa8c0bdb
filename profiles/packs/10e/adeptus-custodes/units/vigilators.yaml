# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vigilators:
    faction: Adeptus Custodes
    points: 45
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, vigilators]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Vigilator
      count: 3
      weapons: [Executioner greatblade]
    - name: Vigilator Sister Superior
      weapons: [Executioner greatblade]
    rules:
      Daughters of the Abyss: ['feel no pain 3+: psychic/mortal wounds']
      Deft Parry: ['-1 to be hit: melee']
    sizes:
    - {models: [3, 1], points: 45}
    - {models: [4, 1], points: 55}
    - {models: [8, 1], points: 90}
    - {models: [9, 1], points: 100}
weapons:
  Executioner greatblade: {range: melee, A: 2, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-psyker 5+, devastating wounds]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka’tah]
  digests: {Daughters of the Abyss: 727b9f50fd, Deft Parry: 8495884c34, (models): 94c1f85b9d, (options): 99df071696}
