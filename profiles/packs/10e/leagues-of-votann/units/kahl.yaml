# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kâhl:
    faction: Leagues of Votann
    points: 65
    keywords: [character, infantry, kâhl, leagues of votann]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Forgewrought plasma axe, Autoch-pattern combi-bolter]
    rules:
      Kindred Hero:
        leading: [lethal hits]
      Rampart Crest:
        source: wargear
        leading: [invulnerable 5+]
    options:
    - replace: [Autoch-pattern combi-bolter]
      with:
      - [Volkanite disintegrator]
    - replace: [Forgewrought plasma axe]
      with:
      - [Mass gauntlet]
    can_lead: [Einhyr Hearthguard, Hearthkyn Warriors]
weapons:
  Autoch-pattern combi-bolter: {range: 24, A: 4, BS: 2+, S: 4, AP: 0, D: 1}
  Forgewrought plasma axe: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 2}
  Mass gauntlet: {range: melee, A: 3, WS: 3+, S: 8, AP: -3, D: 3}
  Volkanite disintegrator: {range: 24, A: 3, BS: 2+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Rampart Crest: {rules: {Rampart Crest: {leading: [invulnerable 5+]}}}
    Teleport Crest: {}
  digests: {Kindred Hero: 9cd90a9e93, Seized Opportunity: cf13eccf63, Rampart Crest: adabfd1be9, Teleport Crest: 3677d39840, (models): d960075489, (options): b227c5f961, (attachments): 9e495d763c}
