# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Abaddon the Despoiler:
    faction: Chaos Space Marines
    points: 300
    keywords: [abaddon the despoiler, chaos, chaos undivided, character, epic hero, heretic astartes, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 9
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Talon of Horus, Drach’nyen]
    rules:
      Warmaster (Paragon of Hatred):
        free_choice: unit
        unit: ['reroll hits: own unit heretic astartes and non-own unit damned and if chosen']
        friendly: ['reroll hits: own unit heretic astartes and non-own unit damned and if chosen']
      Warmaster (Mark of Chaos Ascendant):
        free_choice: unit
        unit: ['invulnerable 4+: own unit heretic astartes and own unit infantry/own unit mounted and non-own unit damned and if chosen']
        friendly: ['invulnerable 4+: own unit heretic astartes and own unit infantry/own unit mounted and non-own unit damned and if chosen']
    can_lead: [Chaos Terminator Squad, Chosen]
weapons:
  Drach’nyen: {range: melee, A: 8, WS: 2+, S: 14, AP: -4, D: 3, abilities: [devastating wounds]}
  Talon of Horus:
    modes:
      ranged: {range: 24, A: 4, BS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
      melee: {range: melee, A: 14, WS: 2+, S: 7, AP: -3, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Warmaster: 38745f7445, Dark Destiny: a7469d49cc, Supreme Commander: 35f9af666c, (models): 8a38696393, (options): d407dc2b4c, (attachments): c7c2a4d2eb}
