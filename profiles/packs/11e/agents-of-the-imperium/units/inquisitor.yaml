# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Inquisitor:
    faction: Agents of the Imperium
    points: 55
    keywords: [agents of the imperium, character, grenades, imperium, infantry, inquisitor]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Inquisitorial melee weapon, Bolt pistol]
    rules:
      Blessed Wardings:
        source: wargear
        leading: [invulnerable 6+]
    options:
    - replace: [Bolt pistol, Inquisitorial melee weapon, Blessed Wardings]
      with:
      - {weapons: [Psychic Shock Wave, Combi-weapon, Force weapon], rules: {Psychic Gifts: {source: wargear, bearer: [gains keyword psyker]}}}
    - replace: [Inquisitorial melee weapon, Blessed Wardings]
      with:
      - {weapons: [Psychic Shock Wave, Force weapon], rules: {Psychic Gifts: {source: wargear, bearer: [gains keyword psyker]}}}
    - replace: [Bolt pistol, Blessed Wardings]
      with:
      - {weapons: [Combi-weapon, Psychic Shock Wave], rules: {Psychic Gifts: {source: wargear, bearer: [gains keyword psyker]}}}
    - replace: [Blessed Wardings]
      with:
      - {weapons: [Psychic Shock Wave], rules: {Psychic Gifts: {source: wargear, bearer: [gains keyword psyker]}}}
    - replace: [Bolt pistol]
      with:
      - [Combi-weapon]
    can_lead:
    - Aquila Kill Team
    - Exaction Squad
    - Grey Knights Terminator Squad
    - Imperial Navy Breachers
    - {keywords: [battleline, imperium, infantry]}
    - Inquisitorial Agents
    - Sanctifiers
    - Sisters of Battle Squad
    - Subductor Squad
    - Vigilant Squad
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: D3, abilities: [psychic]}
  Inquisitorial melee weapon: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1}
  Psychic Shock Wave: {range: 18, A: 2D6, S: 3, AP: -2, D: 1, abilities: [devastating wounds, psychic, torrent]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Psychic gifts: {rules: {Psychic Gifts: {bearer: [gains keyword psyker]}}}
    Blessed Wardings: {rules: {Blessed Wardings: {leading: [invulnerable 6+]}}}
  surcharges: {as_ally: [10]}
  digests: {Authority of the Inquisition: 50df3105ce, Power of the Rosette: 7473b1e67e, Blessed Wardings: c1ab999e05, Psychic Gifts: c11ee1ef03, (models): 6bb77308dd, (options): 1fec03a651, (attachments): 9f19f045f6}
