# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hybrid Metamorphs:
    faction: Genestealer Cults
    points: 75
    keywords: [genestealer cults, great devourer, grenades, hybrid metamorphs, infantry]
    toughness: 4
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Hybrid Metamorph
      count: 4
      weapons: [Autopistol, Metamorph mutations]
    - name: Metamorph Leader
      weapons: [Autopistol, Leader’s bio-weapons]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 140}
    options:
    - model: [Hybrid Metamorph]
      replace: [Autopistol]
      with:
      - {rules: {Cult icon: {source: wargear, unit: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}}
      up_to: 1
    - replace: [Autopistol]
      with:
      - [Hand flamer]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Leader’s bio-weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 2}
  Metamorph mutations:
    modes:
      strike: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 2}
      sweep: {range: melee, A: 5, WS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  wargear:
    Cult icon: {rules: {Cult icon: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}
    Leader’s cult weapons: {weapons: [Leader’s bio-weapons]}
  surcharges: {from_copy: 3, later: 10}
  digests: {Brood Surge: 689d4bd428, Cult Icon: 3ce0967550, (models): 7286738b5a, (options): 01e8a0b2b8}
