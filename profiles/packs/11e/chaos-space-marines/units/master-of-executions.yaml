# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Master of Executions:
    faction: Chaos Space Marines
    points: 75
    keywords: [chaos, character, grenades, heretic astartes, infantry, master of executions]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Axe of dismemberment, Bolt pistol]
    rules:
      Warp-sighted Butcher:
        leading: ['reroll hits: melee and enemy below full', 'reroll wounds: melee and enemy below full and enemy below half']
    can_support: [Chosen, Legionaries, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Axe of dismemberment: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds, precision]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Support: 5ebb228df5, Warp-sighted Butcher: 26b79247cf, Trophy Taker: 988cd36a93, (models): c049b04fb6, (options): 74736f66be, (attachments): 0f279f1559}
