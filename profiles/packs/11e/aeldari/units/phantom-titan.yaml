# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Phantom Titan:
    faction: Aeldari
    points: 2100
    keywords: [aeldari, asuryani, monster, phantom titan, titanic, towering, walker, wraith construct, ynnari]
    toughness: 14
    save: 2+
    wounds: 55
    leadership: 6+
    abilities: ['invulnerable 4+: ranged']
    weapons: [Voidstorm missile launcher, Phantom pulsar, D-bombard, Phantom feet, Phantom starcannon]
    rules:
      Deadly Demise D6+6:
        bearer: [deadly demise D6+6]
      Damaged:
        bearer: [damaged 16]
    options:
    - replace: [Phantom starcannon]
      with:
      - [Pulse laser]
    - replace: [Phantom pulsar]
      with:
      - [D-bombard]
      - [2x Phantom starcannon, Wraith glaive]
      - [Phantom starcannon, Pulse laser, Wraith glaive]
      - [2x Pulse laser, Wraith glaive]
    - replace: [D-bombard]
      with:
      - [2x Phantom starcannon, Wraith glaive]
      - [Phantom starcannon, Pulse laser, Wraith glaive]
      - [2x Pulse laser, Wraith glaive]
      - [Phantom pulsar]
weapons:
  D-bombard: {range: 72, A: D6, BS: 3+, S: 20, AP: -4, D: 2D6, abilities: [blast, devastating wounds]}
  Phantom feet: {range: melee, A: 4, WS: 3+, S: 12, AP: -2, D: 4}
  Phantom pulsar: {range: 120, A: 8, BS: 3+, S: 18, AP: -4, D: 6}
  Phantom starcannon: {range: 36, A: 4, BS: 3+, S: 8, AP: -3, D: 2}
  Pulse laser: {range: 48, A: 3, BS: 3+, S: 9, AP: -2, D: D6}
  Voidstorm missile launcher: {range: 48, A: 2D6, BS: 3+, S: 8, AP: -3, D: 2}
  Wraith glaive:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 8, AP: -3, D: 4}
      strike: {range: melee, A: 6, WS: 3+, S: 18, AP: -4, D: 12}
pack:
  faction_keywords: [Asuryani]
  digests: {Titanic Advance: a36322d22a, Towering Wraith Construct: 4a8ea2a75e, Flawless Poise: 1aab0d508f, Damaged: 0044f1b137, (models): c646ccd538, (options): 55445fcd9d}
