# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Acolyte Hybrids with Hand Flamers:
    faction: Genestealer Cults
    points: 75
    keywords: [acolyte hybrids, acolyte hybrids with hand flamers, battleline, genestealer cults, great devourer, grenades, infantry]
    toughness: 4
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Acolyte Hybrid
      count: 4
      weapons: [Hand flamer, Cult claws and knife]
    - name: Acolyte Leader
      weapons: [Hand flamer, Cult claws and knife]
    rules:
      Industrialised Destruction: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 140}
    options:
    - model: [Acolyte Leader]
      replace: [Cult claws and knife]
      with:
      - [Leader’s bio-weapons]
    - model: [Acolyte Hybrid]
      replace: [Hand flamer]
      with:
      - [Demolition charges]
      up_to: 2
      per: 5
    - model: [Acolyte Hybrid]
      replace: [Hand flamer]
      with:
      - {rules: {Cult icon: {source: wargear, unit: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}}
      up_to: 1
weapons:
  Cult claws and knife: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Demolition charges: {range: 8, A: D6, BS: 5+, S: 9, AP: -2, D: 2, abilities: [assault, blast, hazardous, one shot]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Leader’s bio-weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  wargear:
    Cult icon: {rules: {Cult icon: ['revive D3 models: non-if it holds an objective', 'revive 3 models: if it holds an objective']}}
  digests: {Industrialised Destruction: 7801470dca, Cult Icon: 3ce0967550, (models): ad545b20d9, (options): ad2f50fd59}
