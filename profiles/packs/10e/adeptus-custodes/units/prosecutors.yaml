# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Prosecutors:
    faction: Adeptus Custodes
    points: 40
    keywords: [adeptus custodes, anathema psykana, imperium, infantry, prosecutors]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 6+
    models:
    - name: Prosecutor
      count: 3
      weapons: [Boltgun, Close combat weapon]
    - name: Prosecutor Sister Superior
      weapons: [Boltgun, Close combat weapon]
    rules:
      Daughters of the Abyss: ['feel no pain 3+: psychic/mortal wounds']
      Purity of Execution: ['precision: ranged and psyker', 'devastating wounds: ranged and psyker']
    sizes:
    - {models: [3, 1], points: 40}
    - {models: [4, 1], points: 50}
    - {models: [8, 1], points: 75}
    - {models: [9, 1], points: 85}
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka’tah]
  digests: {Daughters of the Abyss: 727b9f50fd, Purity of Execution: 4dede757de, (models): 5503bd7344, (options): 20eb255770}
