# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vibro Cannon Platform:
    faction: Aeldari
    points: 60
    keywords: [aeldari, asuryani, frame, infantry, support weapon, vibro cannon platform, ynnari]
    toughness: 6
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Vibro cannon, Shuriken catapult, Close combat weapon]
    rules:
      Support Weapon:
        bearer: ['toughness 3: own models 2+']
      Sonic Destruction (Second cannon):
        bearer: ['+1 strength: ranged and weapon vibro cannon and if one other has fired at the target', '+1 ap: ranged and weapon vibro cannon and if one other has fired at the target', '+1 damage: ranged and weapon vibro cannon and if one other has fired at the target']
      Sonic Destruction (Third cannon):
        bearer: ['+2 strength: ranged and weapon vibro cannon and if two others have fired at the target', '+2 ap: ranged and weapon vibro cannon and if two others have fired at the target', '+2 damage: ranged and weapon vibro cannon and if two others have fired at the target']
    can_support: [Guardian Defenders]
    beside:
    - {keywords: [character]}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
  Vibro cannon: {range: 48, A: D6, BS: 3+, S: 9, AP: -1, D: 2}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {Support Weapon: 5b78163c2e, Sonic Destruction: 5ed1331485, Support Artillery: 60466d80c7, (models): 25179a6160, (options): 789dc65cc4, (attachments): e85b54316d}
