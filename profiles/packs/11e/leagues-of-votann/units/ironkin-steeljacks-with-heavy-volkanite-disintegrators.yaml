# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ironkin Steeljacks with Heavy Volkanite Disintegrators:
    faction: Leagues of Votann
    points: 80
    keywords: [infantry, ironkin steeljacks, ironkin steeljacks with heavy volkanite disintegrators, leagues of votann]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 7+
    models:
    - name: Ironkin Steeljack
      count: 2
      weapons: [Heavy volkanite disintegrator, Plasma knife]
    - name: Steeljack Theyn
      weapons: [Heavy volkanite disintegrator, Plasma knife]
      rules:
        Preymark Crest:
          source: wargear
          unit: ['precision: critical wound and if the target is on an objective']
    rules:
      Purge Response: [overwatch hits 5+, 'overwatch hits 4+: own unit fortify takeover', 'overwatch hits 4+: if fortify takeover is on']
    sizes:
    - {models: [2, 1], points: 80}
    - {models: [5, 1], points: 170}
    options:
    - model: [Steeljack Theyn]
      replace: [Heavy volkanite disintegrator, Plasma knife]
      with:
      - [Autoch-pattern bolter, Plasma sword]
weapons:
  Autoch-pattern bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Heavy volkanite disintegrator: {range: 24, A: 6, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds]}
  Plasma knife: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 1}
  Plasma sword: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Preymark Crest: {rules: {Preymark Crest: ['precision: critical wound and if the target is on an objective']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Purge Response: 60251f59a4, Preymark Crest: 1ad4b1ab18, (models): 2656a5a20b, (options): 5fcc1473eb}
