# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ripper Swarms:
    faction: Tyranids
    points: 25
    keywords: [great devourer, harvester, ripper swarms, swarm, tyranids]
    toughness: 2
    save: 6+
    wounds: 4
    leadership: 8+
    models:
    - name: Ripper Swarm
      weapons: [Chitinous claws and teeth]
    sizes:
    - {models: [1], points: 25}
    - {models: [2], points: 40}
    - {models: [3], points: 50}
    options:
    - with:
      - [Spinemaws]
      all: true
weapons:
  Chitinous claws and teeth: {range: melee, A: 6, WS: 5+, S: 2, AP: 0, D: 1, abilities: [sustained hits 1]}
  Spinemaws: {range: 6, A: 4, BS: 5+, S: 3, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Chitinous Horrors: eed241e053, (models): fe5c88f04d, (options): c6ad4dcc52}
