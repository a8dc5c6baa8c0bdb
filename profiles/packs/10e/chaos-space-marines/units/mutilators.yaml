# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mutilators:
    faction: Chaos Space Marines
    points: 200
    keywords: [chaos, daemon, heretic astartes, infantry, mutilators]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Mutilator
      count: 3
      abilities: [invulnerable 5+]
      weapons: [Fleshmetal weapons]
    rules:
      Crushing Charge: [reroll charge, 'D3 mortal wounds on 4+ per model: melee and charged']
weapons:
  Fleshmetal weapons:
    modes:
      clawed sweeps: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 1}
      rending strikes: {range: melee, A: 4, WS: 3+, S: 9, AP: -3, D: 3}
      thunderous blows: {range: melee, A: 2, WS: 3+, S: 12, AP: -4, D: D6+2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Crushing Charge: 4be92da8fa, (models): b73a7bd17e, (options): 256961b1ee}
