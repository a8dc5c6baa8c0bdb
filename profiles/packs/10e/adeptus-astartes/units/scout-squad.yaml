# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Scout Squad:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, grenades, imperium, infantry, scout squad, smoke]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 6+
    models:
    - name: Scout
      count: 4
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    - name: Scout Sergeant
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    sizes:
    - {models: [4, 1], points: 70}
    - {models: [9, 1], points: 140}
    options:
    - model: [Scout]
      replace: [Boltgun]
      with:
      - [Heavy bolter]
      - [Missile launcher]
      per: 5
    - model: [Scout]
      replace: [Boltgun]
      with:
      - [Scout sniper rifle]
      per: 5
    - replace: [Boltgun]
      with:
      - [Astartes shotgun]
      - [Combat knife]
    - model: [Scout Sergeant]
      replace: [Boltgun]
      with:
      - [Astartes chainsword]
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Astartes shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Combat knife: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, heavy]}
  Missile launcher:
    modes:
      frag: {range: 48, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [heavy, blast]}
      krak: {range: 48, A: 1, BS: 4+, S: 9, AP: -2, D: D6, abilities: [heavy]}
  Scout sniper rifle: {range: 36, A: 1, BS: 3+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Guerrilla Tactics: 8c33107985, (models): 901760b778, (options): b8fa0eb707}
