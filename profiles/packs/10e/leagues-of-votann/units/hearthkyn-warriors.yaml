# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hearthkyn Warriors:
    faction: Leagues of Votann
    points: 100
    keywords: [battleline, grenades, hearthkyn warriors, infantry, leagues of votann]
    toughness: 5
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Hearthkyn Warrior
      count: 9
      weapons: [Autoch-pattern bolt pistol, Close combat weapon, Autoch-pattern bolter]
    - name: Theyn
      weapons: [Autoch-pattern bolter, Autoch-pattern bolt pistol, Close combat weapon]
      rules:
        Weavefield crest:
          source: wargear
          unit: [invulnerable 5+]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Panspectral Scanning: ['reroll hits of 1: ranged']
    options:
    - model: [Theyn]
      with:
      - [Theyn’s melee weapon]
    - model: [Theyn]
      replace: [Autoch-pattern bolter]
      with:
      - [Ion blaster]
      - [Theyn’s pistol]
    - model: [Hearthkyn Warrior]
      replace: [Autoch-pattern bolter]
      with:
      - [Plasma knife]
      - [Ion blaster]
      - [Magna-rail rifle]
      - [L7 missile launcher]
      - [HYLas auto rifle]
      - [HYLas rotary cannon]
      - [EtaCarn plasma beamer]
      limits:
      - {of: [Plasma knife], up_to: 2}
      - {of: [EtaCarn plasma beamer, HYLas auto rifle, HYLas rotary cannon, L7 missile launcher, Magna-rail rifle], up_to: 2}
      - {of: [EtaCarn plasma beamer], up_to: 1}
      - {of: [HYLas auto rifle], up_to: 1}
      - {of: [HYLas rotary cannon], up_to: 1}
      - {of: [L7 missile launcher], up_to: 1}
      - {of: [Magna-rail rifle], up_to: 1}
      - {of: [Plasma knife], up_to: 1, per: 5}
      - {of: [EtaCarn plasma beamer, HYLas auto rifle, HYLas rotary cannon, Magna-rail rifle], up_to: 1, per: 5}
weapons:
  Autoch-pattern bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1}
  Autoch-pattern bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  EtaCarn plasma beamer: {range: 18, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [sustained hits D3]}
  HYLas auto rifle: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 1, abilities: [assault, rapid fire 3]}
  HYLas rotary cannon: {range: 24, A: 6, BS: 5+, S: 6, AP: -1, D: 1, abilities: [heavy, sustained hits 1]}
  Ion blaster: {range: 18, A: 1, BS: 4+, S: 5, AP: -2, D: 1}
  L7 missile launcher:
    modes:
      focused: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D6}
      blast: {range: 24, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Magna-rail rifle: {range: 18, A: 1, BS: 5+, S: 12, AP: -3, D: D3+3, abilities: [devastating wounds, heavy]}
  Plasma knife: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
  Theyn’s melee weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: -2, D: 2}
  Theyn’s pistol: {range: 12, A: 1, BS: 4+, S: 8, AP: -2, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Weavefield crest: {rules: {Weavefield crest: [invulnerable 5+]}}
  digests: {Luck Has. Need Keeps. Toil Earns.: 3e9bcafd2e, Panspectral Scanning: 98d280f7ac, Weavefield crest: 3757bfca1e, (models): e8f972b82d, (options): dcadda3e04}
