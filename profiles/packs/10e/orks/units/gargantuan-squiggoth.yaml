# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gargantuan Squiggoth:
    faction: Orks
    points: 440
    keywords: [gargantuan squiggoth, monster, orks, titanic, towering, transport]
    toughness: 13
    save: 3+
    wounds: 30
    leadership: 7+
    weapons: [Huge tusks]
    rules:
      Firing Deck 20:
        bearer: [firing deck 20]
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Walking Bastion:
        bearer: ['+1 to hit: ranged and engaged and non-weapon with pistol']
      Damaged:
        bearer: [damaged 10]
    options:
    - with:
      - [Kannon]
      - [Supa-kannon]
weapons:
  Huge tusks:
    modes:
      sweep: {range: melee, A: 18, WS: 3+, S: 9, AP: -2, D: 3}
      strike: {range: melee, A: 6, WS: 3+, S: 14, AP: -3, D: 12, abilities: [lance]}
  Kannon:
    modes:
      shell: {range: 36, A: 1, BS: 5+, S: 9, AP: -2, D: D6}
      frag: {range: 36, A: D6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Supa-kannon: {range: 60, A: 2D6, BS: 5+, S: 12, AP: -2, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {Gargantuan: a36322d22a, Walking Bastion: 5875f7721c, Damaged: 68df619535, (models): 90e2f5a2ab, (options): 9cd2542f5c}
