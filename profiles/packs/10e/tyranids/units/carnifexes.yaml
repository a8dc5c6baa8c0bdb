# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Carnifexes:
    faction: Tyranids
    points: 90
    keywords: [carnifexes, great devourer, monster, tyranids]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 8+
    models:
    - name: Carnifex
      weapons: [Carnifex scything talons, Carnifex extra scything talons, Chitinous claws and teeth]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 90}
    - {models: [2], points: 180}
    options:
    - with:
      - [Spine banks]
    - with:
      - [Bio-plasma]
    - replace: [Carnifex extra scything talons]
      with:
      - [Stranglethorn cannon]
      - [Carnifex crushing claws]
      - [Devourers with brainleech worms]
      - [Deathspitters with slimer maggots]
      - [Heavy venom cannon]
    - replace: [Carnifex scything talons, Carnifex extra scything talons]
      with:
      - [Stranglethorn cannon, Deathspitters with slimer maggots]
      - [Deathspitters with slimer maggots, Carnifex crushing claws]
      - [2x Deathspitters with slimer maggots]
      - [Devourers with brainleech worms, Stranglethorn cannon]
      - [Heavy venom cannon, Devourers with brainleech worms]
      - [Heavy venom cannon, Carnifex crushing claws]
      - [Carnifex crushing claws, Devourers with brainleech worms]
      - [2x Devourers with brainleech worms]
      - [2x Carnifex crushing claws]
      - [Devourers with brainleech worms, Deathspitters with slimer maggots]
      - [Deathspitters with slimer maggots, Heavy venom cannon]
      - [Stranglethorn cannon, Carnifex crushing claws]
    - replace: [Carnifex scything talons]
      with:
      - [Carnifex crushing claws]
      - [Deathspitters with slimer maggots]
      - [Devourers with brainleech worms]
weapons:
  Bio-plasma: {range: 12, A: D3, BS: 4+, S: 7, AP: -2, D: 1, abilities: [assault, blast]}
  Carnifex crushing claws: {range: melee, A: 4, WS: 4+, S: 12, AP: -3, D: D6+1}
  Carnifex extra scything talons: {range: melee, A: 2, WS: 4+, S: 9, AP: -2, D: 3, abilities: [extra attacks]}
  Carnifex scything talons: {range: melee, A: 6, WS: 4+, S: 9, AP: -2, D: 3}
  Chitinous claws and teeth: {range: melee, A: 4, WS: 4+, S: 6, AP: 0, D: 1}
  Deathspitters with slimer maggots: {range: 24, A: 6, BS: 4+, S: 7, AP: -2, D: 1}
  Devourers with brainleech worms: {range: 18, A: 12, BS: 4+, S: 6, AP: 0, D: 1}
  Heavy venom cannon: {range: 36, A: D3, BS: 4+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Spine banks: {range: 6, A: 5, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
  Stranglethorn cannon: {range: 36, A: D6+1, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Blistering Assault: 6de9c6ce42, (models): b999da0093, (options): 7832f5b5f1}
