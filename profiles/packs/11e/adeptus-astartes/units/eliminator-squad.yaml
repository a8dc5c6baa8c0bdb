# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Eliminator Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, eliminator squad, explosives, imperium, infantry, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Eliminator
      count: 2
      weapons: [Bolt Pistol, Bolt Sniper Rifle, Ceramite Fists]
    - name: Eliminator Sergeant
      weapons: [Bolt Pistol, Bolt Sniper Rifle, Ceramite Fists]
    rules:
      Stealth:
        bearer: [stealth]
      Special-issue Optics and Ammunition: ['ignores cover: ranged and if chosen']
    options:
    - model: [Eliminator Sergeant]
      replace: [Bolt Sniper Rifle]
      with:
      - [Instigator Bolt Carbine]
      - [Las Fusil]
    - model: [Eliminator]
      replace: [Bolt Sniper Rifle]
      with:
      - [Las Fusil]
      all: true
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt Sniper Rifle: {range: 36, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [heavy, precision]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Instigator Bolt Carbine: {range: 24, A: 2, BS: 2+, S: 5, AP: -2, D: 2, abilities: ['lethal hits: non-monster/vehicle', precision, rapid fire 2]}
  Las Fusil: {range: 36, A: 1, BS: 3+, S: 10, AP: -3, D: D3+3, abilities: [heavy]}
pack:
  faction_keywords: [Adeptus Astartes]
