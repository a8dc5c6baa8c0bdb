# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shadow Weaver Platform:
    faction: Aeldari
    points: 75
    keywords: [aeldari, asuryani, infantry, shadow weaver platform, support weapon]
    toughness: 6
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Close combat weapon, Shuriken catapult, Shadow weaver]
    rules:
      Support Weapon:
        bearer: ['toughness 3: own models 2+']
    can_support: [Guardian Defenders]
    beside:
    - {keywords: [character]}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Shadow weaver: {range: 48, A: D6+2, BS: 3+, S: 6, AP: -1, D: 1, abilities: [blast, indirect fire]}
  Shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {Support Weapon: 5b78163c2e, Monofilament Snare: 3f166d0817, Support Artillery: 60466d80c7, (models): 9181a2a33e, (options): d3a3f159bf, (attachments): e85b54316d}
