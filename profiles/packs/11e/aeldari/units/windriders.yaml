# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Windriders:
    faction: Aeldari
    points: 80
    keywords: [aeldari, asuryani, fly, mounted, windriders, ynnari]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Windrider
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Twin shuriken catapult]
    rules:
      Swift Demise: ['reroll hits of 1: ranged', 'reroll hits: ranged and if the target is the closest']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 170}
    options:
    - replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
      - [Scatter laser]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [Asuryani]
  digests: {Swift Demise: 24897048d1, (models): 1b6242a57e, (options): 000ec58ea6}
