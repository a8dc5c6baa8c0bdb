# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Inquisitor Greyfax:
    faction: Agents of the Imperium
    points: 65
    keywords: [agents of the imperium, character, epic hero, grenades, greyfax, imperium, infantry, inquisitor, inquisitor greyfax, ordo hereticus, psyker]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Castigation, Condemnor stake, Master-crafted power sword]
    rules:
      Psyoculum:
        leading: ['anti-psyker 4+: ranged']
      No Mercy:
        leading: ['+1 to hit: enemy below half']
    can_lead:
    - Exaction Squad
    - {keywords: [battleline, imperium, infantry]}
    - Imperial Navy Breachers
    - Inquisitorial Agents
    - Sisters of Battle Squad
    - Subductor Squad
    - Vigilant Squad
weapons:
  Castigation: {range: 18, A: 1, BS: 3+, S: 8, AP: -2, D: 3, abilities: [anti-character 4+, devastating wounds, precision, psychic]}
  Condemnor stake: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 2+, devastating wounds, precision, rapid fire 1]}
  Master-crafted power sword: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 2}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {Authority of the Inquisition: 50df3105ce, Psyoculum: 8d05df1519, No Mercy: cbcb49f03e, (models): 22f507bf73, (options): 649e3a8076, (attachments): ad31e278bf}
