# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  D-cannon Platform:
    faction: Aeldari
    points: 110
    keywords: [aeldari, asuryani, d cannon platform, frame, infantry, support weapon, ynnari]
    toughness: 6
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Close combat weapon, D-cannon, Shuriken catapult]
    rules:
      Support Weapon:
        bearer: ['toughness 3: own models 2+']
      Structural Collapse:
        bearer: ['reroll damage of 1: weapon d-cannon', 'reroll damage: weapon d-cannon and titanic']
    can_support: [Guardian Defenders]
    beside:
    - {keywords: [character]}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  D-cannon: {range: 24, A: D3, BS: 3+, S: 16, AP: -4, D: D6+2, abilities: [blast, devastating wounds, indirect fire]}
  Shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  surcharges: {from_copy: 3, later: 20}
  digests: {Support Weapon: 5b78163c2e, Structural Collapse: 7ed8bab28a, Support Artillery: 60466d80c7, (models): 426ba98e14, (options): d90789f0dc, (attachments): e85b54316d}
