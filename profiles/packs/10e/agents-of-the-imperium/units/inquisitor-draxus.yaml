# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Inquisitor Draxus:
    faction: Agents of the Imperium
    points: 75
    keywords: [agents of the imperium, character, draxus, epic hero, grenades, imperium, infantry, inquisitor, inquisitor draxus, ordo xenos, psyker]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Dirgesinger, Psychic Tempest, Power fist]
    rules:
      Xenos Hunter:
        leading: ['+1 to hit: non-imperium/chaos']
      Psychic Veil:
        unit: ['lone operative 18: if used']
    can_lead:
    - Exaction Squad
    - {keywords: [battleline, imperium, infantry]}
    - Imperial Navy Breachers
    - Inquisitorial Agents
    - Subductor Squad
    - Vigilant Squad
weapons:
  Dirgesinger: {range: 18, A: 4, BS: 3+, S: 4, AP: 0, D: 2, abilities: [anti-infantry 4+, assault, devastating wounds]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2}
  Psychic Tempest: {range: 18, A: 6, BS: 3+, S: 6, AP: 0, D: 2, abilities: [psychic, sustained hits 2]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [35]}
  digests: {Authority of the Inquisition: 50df3105ce, Xenos Hunter: 4fbe1eadb5, Psychic Veil: c6312cdc9b, (models): bf5b88cd0e, (options): 9677ea9bd2, (attachments): 143c948fbc}
