# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Red Corsairs Reave-Captain:
    faction: Chaos Space Marines
    points: 75
    keywords: [chaos, character, heretic astartes, infantry, red corsairs reave captain]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Power sword]
    rules:
      Brutal Raider: ['+1 strength: melee and charged', '+1 ap: melee and charged']
      Raider’s Due:
        unit: ['reroll charge: if the target is on an objective']
    options:
    - with:
      - [Plasma pistol]
    - replace: [Power sword]
      with:
      - [Power maul]
    can_lead: [Chosen, Legionaries, Red Corsairs Raiders, Nemesis Claw]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power maul: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
  Power sword: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Brutal Raider: 62dd701299, Raider’s Due: 6eb8c7b871, (models): 39f5cf159d, (options): 7ea5eca3c8, (attachments): c100583887}
