# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Masters of the Maelstrom:
    faction: Chaos Space Marines
    points: 115
    keywords: [chaos, chaos undivided, epic hero, grenades, heretic astartes, infantry, masters of the maelstrom]
    leadership: 6+
    models:
    - name: The Enforcer
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Londaxi maimer, Bionic gauntlet]
    - name: Garreon the Corpsemaster
      toughness: 4
      save: 3+
      wounds: 4
      weapons: [Absolvor bolt pistol, Reductor array]
      rules:
        Choice Samples:
          unit: [revive 1 model]
    - name: Katar Garrix
      toughness: 4
      save: 3+
      wounds: 4
      weapons: [Bolt pistol, Axe of Ending]
    - name: Garlon Souleater
      toughness: 4
      save: 3+
      wounds: 4
      weapons: [Mind Wrench, Force stave]
    - name: Captain Sargotta
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Laspistol, Power sabre]
    rules:
      Plunder: ['D3+1 mortal wounds on 2+: within 12 and if used']
    can_support: [Chosen, Legionaries, Red Corsairs Raiders, Nemesis Claw]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Axe of Ending: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-character 2+, precision]}
  Bionic gauntlet: {range: melee, A: 1, WS: 2+, S: 6, AP: -2, D: 2}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Force stave: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Laspistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Londaxi maimer: {range: 18, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
  Mind Wrench: {range: 12, A: 1, BS: 2+, S: 6, AP: -2, D: D6+1, abilities: [precision, psychic]}
  Power sabre: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
  Reductor array: {range: melee, A: 6, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Choice Samples: c6655f6e3f, Fleet Command: f54248702d, Plunder: 7dc4f94780, Masters of the Maelstrom: 9e112208b8, (models): 1612866a77, (options): c3e1da452a, (attachments): 9aa92fa980}
