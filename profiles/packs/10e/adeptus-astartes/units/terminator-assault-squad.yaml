# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Terminator Assault Squad:
    faction: Adeptus Astartes
    points: 180
    keywords: [adeptus astartes, imperium, infantry, terminator, terminator assault squad]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Assault Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Thunder hammer]
    - name: Assault Terminator Sergeant
      abilities: [invulnerable 4+]
      weapons: [Thunder hammer]
    rules:
      Storm Shield:
        source: wargear
        bearer: [wounds 4]
    sizes:
    - {models: [4, 1], points: 180}
    - {models: [9, 1], points: 360}
    options:
    - replace: [Thunder hammer, Storm Shield]
      with:
      - [Twin lightning claws]
weapons:
  Thunder hammer: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [wounds 4]}}}
  digests: {Teleport Homer: 7315f0c502, Terminatus Assault: 8e71e456fa, Storm Shield: 558cfdc9e7, (models): 209c699896, (options): e700dc683c}
