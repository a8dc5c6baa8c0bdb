# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Neophyte Hybrids:
    faction: Genestealer Cults
    points: 70
    keywords: [battleline, genestealer cults, great devourer, grenades, infantry, neophyte hybrids]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Neophyte Hybrid
      count: 9
      weapons: [Hybrid firearm, Close combat weapon, Autopistol]
    - name: Neophyte Leader
      weapons: [Autopistol, Hybrid firearm, Close combat weapon]
    sizes:
    - {models: [9, 1], points: 70}
    - {models: [19, 1], points: 135}
    options:
    - model: [Neophyte Leader]
      replace: [Hybrid firearm, Close combat weapon]
      with:
      - [Anointed pistol, Chainsword]
      - [Anointed pistol, Power weapon]
    - model: [Neophyte Hybrid]
      replace: [Hybrid firearm]
      with:
      - [Flamer]
      - [Grenade launcher]
      - [Webber]
      up_to: 2
      per: 10
      limits:
      - {of: [Flamer], up_to: 1, per: 10}
      - {of: [Grenade launcher], up_to: 1, per: 10}
      - {of: [Webber], up_to: 1, per: 10}
    - model: [Neophyte Hybrid]
      replace: [Hybrid firearm]
      with:
      - [Heavy stubber]
      - [Mining laser]
      - [Seismic cannon]
      up_to: 2
      per: 10
      limits:
      - {of: [Heavy stubber], up_to: 1, per: 10}
      - {of: [Mining laser], up_to: 1, per: 10}
      - {of: [Seismic cannon], up_to: 1, per: 10}
    - model: [Neophyte Hybrid]
      replace: [Hybrid firearm]
      with:
      - {weapons: [Hybrid firearm], rules: {Cult icon: {source: wargear, unit: ['revive 3 models: non-if it holds an objective', 'revive D3+3 models: if it holds an objective']}}}
      up_to: 1
weapons:
  Anointed pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Hybrid firearm: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Mining laser: {range: 24, A: 1, BS: 5+, S: 10, AP: -3, D: D6+1, abilities: [heavy]}
  Power weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: -2, D: 1}
  Seismic cannon: {range: 24, A: 2, BS: 5+, S: 6, AP: -1, D: D3, abilities: [heavy, rapid fire 2]}
  Webber: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [devastating wounds, torrent]}
pack:
  faction_keywords: [Genestealer Cults]
  wargear:
    Cult icon: {rules: {Cult icon: ['revive 3 models: non-if it holds an objective', 'revive D3+3 models: if it holds an objective']}}
  digests: {A Plan Generations in the Making: 3e9bcafd2e, Cult Icon: d8b1f1c887, (models): 1b5420c236, (options): 85c7473ffb}
