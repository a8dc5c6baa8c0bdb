# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kravek Morne:
    faction: Chaos Space Marines
    points: 130
    keywords: [chaos, chaos undivided, character, epic hero, heretic astartes, infantry, kravek morne, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Baleflamer, Combi-bolter, Last Argument and power fist, Servo-harness]
    rules:
      Headlong Destruction:
        unit: ['+1 ap: if the target is the closest']
      Architect of Ruin: ['reroll wounds: if the target is the chosen foe']
    can_lead: [Chaos Terminator Squad, Mutilators, Obliterators]
weapons:
  Baleflamer: {range: 12, A: D6+3, S: 6, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Combi-bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Last Argument and power fist: {range: melee, A: 7, WS: 2+, S: 10, AP: -2, D: 2, abilities: [devastating wounds]}
  Servo-harness: {range: melee, A: 3, WS: 2+, S: 6, AP: -2, D: 2, abilities: [extra attacks, anti-vehicle 2+]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Headlong Destruction: 6a2e2bc9b4, Architect of Ruin: 235d1414d4, (models): 794876e8b8, (options): a24cb0f116, (attachments): 4cedf0c661}
