# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Master of Executions:
    faction: World Eaters
    points: 60
    keywords: [chaos, character, infantry, khorne, master of executions, world eaters]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Axe of dismemberment]
    rules:
      A Worthy Skull: ['reroll hits: melee and character', 'reroll wounds: melee and character']
    can_lead: [Khorne Berzerkers]
weapons:
  Axe of dismemberment: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds, precision]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [World Eaters]
  digests: {'Forwards, for Blood!': 716773bc21, A Worthy Skull: 2072a54263, (models): c049b04fb6, (options): 74736f66be, (attachments): 0f77abcb67}
