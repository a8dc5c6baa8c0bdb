# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rangers:
    faction: Aeldari
    points: 60
    keywords: [aeldari, asuryani, infantry, rangers, ynnari]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Ranger
      count: 5
      abilities: ['invulnerable 5+: ranged']
      weapons: [Close combat weapon, Shuriken pistol, Long rifle]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [5], points: 60}
    - {models: [10], points: 110}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 3+, S: 3, AP: 0, D: 1}
  Long rifle: {range: 36, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [heavy, precision]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  digests: {Path of the Outcast: f5f5b51b50, (models): 2aaffb2259, (options): d4b8e6dcfd}
