# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tyrant Guard:
    faction: Tyranids
    points: 80
    keywords: [great devourer, infantry, tyranids, tyrant guard]
    toughness: 8
    save: 3+
    wounds: 4
    leadership: 8+
    models: 3
    weapons: [Scything talons and rending claws]
    rules:
      Guardian Organism: ['feel no pain 5+: led and own character']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 160}
    options:
    - replace: [Scything talons and rending claws]
      with:
      - ['Bone cleaver, lash whip and rending claws']
      - [Crushing claws and rending claws]
weapons:
  Bone cleaver, lash whip and rending claws: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 2}
  Crushing claws and rending claws: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2, abilities: [twin-linked]}
  Scything talons and rending claws: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Guardian Organism: f1ffcfaf8c, (models): a1f8173755, (options): 81fb01468a}
