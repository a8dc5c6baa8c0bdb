# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Eliminator Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, eliminator squad, grenades, imperium, infantry, phobos]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Eliminator
      count: 2
      weapons: [Bolt pistol, Bolt sniper rifle, Close combat weapon]
    - name: Eliminator Sergeant
      weapons: [Bolt pistol, Bolt sniper rifle, Close combat weapon]
    rules:
      Stealth:
        bearer: [stealth]
      Mark the Target: ['devastating wounds: ranged and stationary']
    options:
    - model: [Eliminator]
      replace: [Bolt sniper rifle]
      with:
      - [Las fusil]
      all: true
    - model: [Eliminator Sergeant]
      replace: [Bolt sniper rifle]
      with:
      - [Instigator bolt carbine]
      - [Las fusil]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt sniper rifle: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 3, abilities: [heavy, precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Instigator bolt carbine: {range: 24, A: 1, BS: 3+, S: 4, AP: -2, D: 2, abilities: [precision]}
  Las fusil: {range: 36, A: 1, BS: 3+, S: 9, AP: -3, D: D6, abilities: [heavy]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Reposition Under Covering Fire: 2be541c7c0, Mark the Target: 34777597be, (models): 4bd95f36b3, (options): 955f049263}
