# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Triumph of Saint Katherine:
    faction: Adepta Sororitas
    points: 235
    keywords: [adepta sororitas, character, epic hero, grenades, imperium, infantry, triumph of saint katherine]
    toughness: 3
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistols, Relic weapons]
    rules:
      Relics of the Matriarchs (The Fiery Heart):
        at_once: 2
        free_choice: unit
        unit: ['+1 to charge: own unit adepta sororitas and if chosen']
        friendly: ['+1 to charge: own unit adepta sororitas and if chosen']
      Relics of the Matriarchs (Simulacrum of the Argent Shroud):
        at_once: 2
        free_choice: unit
        unit: ['reroll wounds of 1: ranged and own unit adepta sororitas and if chosen']
        friendly: ['reroll wounds of 1: ranged and own unit adepta sororitas and if chosen']
      Relics of the Matriarchs (Icon of the Valorous Heart):
        at_once: 2
        free_choice: unit
        unit: ['feel no pain 6+: own unit adepta sororitas and if chosen']
        friendly: ['feel no pain 6+: own unit adepta sororitas and if chosen']
      Relics of the Matriarchs (Petals of the Bloody Rose):
        at_once: 2
        free_choice: unit
        unit: ['+1 ap: melee and own unit adepta sororitas and if chosen']
        friendly: ['+1 ap: melee and own unit adepta sororitas and if chosen']
      Damaged: ['half attacks: damaged 6']
    can_lead: [Battle Sisters Squad]
weapons:
  Bolt pistols: {range: 12, A: 6, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Relic weapons: {range: melee, A: 18, WS: 2+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Relics of the Matriarchs: f4df0cf42b, Solemn Procession: 0900703a7d, Damaged: ace64c9692, (models): 119232b5f1, (options): 2d8e6edb97, (attachments): cbd8b1aec6}
