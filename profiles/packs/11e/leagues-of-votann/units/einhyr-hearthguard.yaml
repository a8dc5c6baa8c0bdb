# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Einhyr Hearthguard:
    faction: Leagues of Votann
    points: 130
    keywords: [einhyr hearthguard, exoarmour, infantry, leagues of votann]
    toughness: 5
    save: 2+
    wounds: 2
    leadership: 7+
    models:
    - name: Einhyr Hearthguard
      count: 4
      weapons: [EtaCarn plasma gun, Concussion gauntlet, Exoarmour grenade launcher]
    - name: Hesyr
      weapons: [Exoarmour grenade launcher, EtaCarn plasma gun, Concussion gauntlet]
      rules:
        Weavefield crest:
          source: wargear
          unit: [invulnerable 5+]
    rules:
      Decisive Destruction: ['reroll hits of 1: ranged and if the target is the closest']
    sizes:
    - {models: [4, 1], points: 130}
    - {models: [9, 1], points: 270}
    options:
    - model: [Hesyr]
      replace: [Concussion gauntlet]
      with:
      - [Graviton hammer]
    - replace: [Concussion gauntlet]
      with:
      - [Plasma blade gauntlet]
      all: true
    - replace: [EtaCarn plasma gun]
      with:
      - [Volkanite disintegrator]
      all: true
    - model: [Hesyr]
      replace: [Plasma blade gauntlet]
      with:
      - [Graviton hammer]
weapons:
  Concussion gauntlet: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 2}
  EtaCarn plasma gun: {range: 24, A: 1, BS: 3+, S: 7, AP: -3, D: 2, abilities: [rapid fire 1]}
  Exoarmour grenade launcher: {range: 24, A: D3, BS: 3+, S: 3, AP: 0, D: 1, abilities: [blast]}
  Graviton hammer: {range: melee, A: 3, WS: 4+, S: 9, AP: -1, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+]}
  Plasma blade gauntlet: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 1}
  Volkanite disintegrator: {range: 24, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Teleport crest: {}
    Weavefield crest: {rules: {Weavefield crest: [invulnerable 5+]}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Decisive Destruction: aff9746e3b, Teleport Crest: b752b05dfd, Weavefield crest: 3757bfca1e, (models): 7f088b7dc8, (options): 330870d869}
