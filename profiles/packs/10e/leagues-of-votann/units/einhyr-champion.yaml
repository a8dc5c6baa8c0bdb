# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Einhyr Champion:
    faction: Leagues of Votann
    points: 70
    keywords: [character, einhyr champion, exoarmour, infantry, leagues of votann]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 7+
    weapons: [Mass hammer, Autoch-pattern combi-bolter]
    rules:
      Exemplar of the Einhyr:
        leading: [+1 to charge]
      Mass Driver Accelerators:
        unit: ['D3 mortal wounds on 2-5 or D3+3 on 6: melee and charged']
      Weavefield Crest:
        source: wargear
        bearer: [invulnerable 4+]
    options:
    - replace: [Mass hammer]
      with:
      - [Darkstar axe]
    can_lead: [Einhyr Hearthguard]
weapons:
  Autoch-pattern combi-bolter: {range: 24, A: 4, BS: 2+, S: 4, AP: 0, D: 1}
  Darkstar axe: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2}
  Mass hammer: {range: melee, A: 3, WS: 3+, S: 12, AP: -3, D: D6+1}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Weavefield Crest: {rules: {Weavefield Crest: {bearer: [invulnerable 4+]}}}
    Teleport Crest: {}
  digests: {Exemplar of the Einhyr: 97e4887708, Mass Driver Accelerators: 22aa16a6ba, Weavefield Crest: d7b3d403df, Teleport Crest: f0d05b54b6, (models): ac313a3082, (options): d4e74b917a, (attachments): 094f3e7cb1}
