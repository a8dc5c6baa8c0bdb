# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ûthar the Destined:
    faction: Leagues of Votann
    points: 95
    keywords: [character, epic hero, infantry, kâhl, leagues of votann, ûthar the destined]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Volkanite disintegrator, Blade of the Ancestors]
    rules:
      Ancestral Fortune (Attack): ['change one hit or wound to 6: if a point is spent']
      Ancestral Fortune (Save): ['change one save to 6: if a point is spent']
      Rampart Crest:
        source: wargear
        leading: [invulnerable 5+]
    can_lead: [Einhyr Hearthguard, Hearthkyn Warriors]
weapons:
  Blade of the Ancestors: {range: melee, A: 5, WS: 2+, S: 6, AP: -3, D: 2, abilities: [devastating wounds]}
  Volkanite disintegrator: {range: 24, A: 3, BS: 2+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Rampart Crest: {rules: {Rampart Crest: {leading: [invulnerable 5+]}}}
  digests: {Ancestral Fortune: f77867b2e2, Grim Efficiency: 55e0e10624, Rampart Crest: 4c4ba33b9c, (models): 122afa0250, (options): 89c2028ca9, (attachments): 9e495d763c}
