# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shroud Runners:
    faction: Aeldari
    points: 90
    keywords: [aeldari, asuryani, fly, mounted, shroud runners, ynnari]
    toughness: 4
    save: 5+
    wounds: 3
    leadership: 7+
    models:
    - name: Shroud Runner
      count: 3
      abilities: ['invulnerable 5+: ranged']
      weapons: [Close combat weapon, Shuriken pistol, Long rifle, Scatter laser]
    rules:
      Stealth:
        bearer: [stealth]
      Target Acquisition:
        friendly: ['ignores cover: ranged and if the target is marked']
    sizes:
    - {models: [3], points: 90}
    - {models: [6], points: 165}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 3+, S: 3, AP: 0, D: 1}
  Long rifle: {range: 36, A: 1, BS: 2+, S: 4, AP: -1, D: 2, abilities: [precision]}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  digests: {Target Acquisition: 1ef4cd6897, (models): 001163e69e, (options): 3ef72d59f7}
