# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Palatine:
    faction: Adepta Sororitas
    points: 50
    keywords: [adepta sororitas, character, grenades, imperium, infantry, palatine]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Palatine blade, Bolt Pistol]
    rules:
      Fury of the Righteous:
        leading: [lethal hits]
      Rapturous Blows: ['mortal wounds on wound 1: melee and if a miracle die is discarded']
    options:
    - replace: [Bolt Pistol]
      with:
      - [Plasma pistol]
    can_lead: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Palatine blade: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Fury of the Righteous: 9cd90a9e93, Rapturous Blows: ffbee7516d, (models): 3cdc3d518f, (options): 12762eb779}
