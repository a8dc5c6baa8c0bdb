# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Acolyte Hybrids with Autopistols:
    faction: Genestealer Cults
    points: 65
    keywords: [acolyte hybrids, acolyte hybrids with autopistols, battleline, genestealer cults, great devourer, grenades, infantry]
    toughness: 4
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Acolyte Hybrid
      count: 4
      weapons: [Autopistol, Cult claws and knife]
    - name: Acolyte Leader
      weapons: [Cult claws and knife, Autopistol]
    sizes:
    - {models: [4, 1], points: 65}
    - {models: [9, 1], points: 120}
    options:
    - model: [Acolyte Leader]
      replace: [Cult claws and knife]
      with:
      - [Leader’s bio-weapons]
    - model: [Acolyte Hybrid]
      replace: [Autopistol, Cult claws and knife]
      with:
      - [Heavy mining tool]
      up_to: 3
      per: 5
    - model: [Acolyte Hybrid]
      replace: [Autopistol]
      with:
      - {rules: {Cult icon: {source: wargear, unit: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}}
      up_to: 1
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Cult claws and knife: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Heavy mining tool: {range: melee, A: 2, WS: 3+, S: 5, AP: -2, D: 3, abilities: [anti-vehicle 4+]}
  Leader’s bio-weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  wargear:
    Cult icon: {rules: {Cult icon: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}
  digests: {Claimed for the Cult: 9c9acc9116, Cult Icon: 3ce0967550, (models): d3f53b84ef, (options): 424f8084f6}
