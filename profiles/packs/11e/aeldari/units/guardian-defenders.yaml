# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Guardian Defenders:
    faction: Aeldari
    points: 90
    keywords: [aeldari, asuryani, battleline, grenades, guardian defenders, guardians, infantry, ynnari]
    toughness: 3
    save: 4+
    leadership: 7+
    models:
    - name: Guardian Defender
      count: 10
      wounds: 1
      weapons: [Shuriken catapult, Close combat weapon]
    - name: Heavy Weapon Platform
      wounds: 2
      weapons: [Close combat weapon, Shuriken cannon]
    options:
    - model: [Heavy Weapon Platform]
      replace: [Shuriken cannon]
      with:
      - [Scatter laser]
      - [Starcannon]
      - [Missile launcher]
      - [Bright lance]
weapons:
  Bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Close combat weapon: {range: melee, A: 1, WS: 3+, S: 3, AP: 0, D: 1}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast]}
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D6}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
pack:
  faction_keywords: [Asuryani]
  digests: {Fleet of Foot: 12c75baf9f, Crewed Platform: 12abb4c920, (models): 5fb979e18a, (options): a82b6cc8c3}
