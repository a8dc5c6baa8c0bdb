# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cryptothralls:
    faction: Necrons
    points: 60
    keywords: [cryptothralls, infantry, necrons]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 8+
    models:
    - name: Cryptothrall
      count: 2
      weapons: [Scouring eye, Scythed limbs]
    rules:
      Bound Creation: ['feel no pain 4+: own cryptek']
      Systematic Vigour: ['fight on death 2+: own cryptothralls']
    can_support: [Canoptek Wraiths, Immortals, Necron Warriors, Canoptek Macrocytes]
    beside:
    - {keywords: [cryptek]}
weapons:
  Scouring eye: {range: 6, A: 2, BS: 4+, S: 5, AP: -1, D: 1}
  Scythed limbs: {range: melee, A: 4, WS: 4+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Necrons]
  digests: {Bound Creation: 93227c2c96, Systematic Vigour: 7a79519681, Cryptek Retinue: d9daa5d0e9, (models): 91d018ac2c, (options): 1d88f3051c}
