# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Achilles Ridgerunners:
    faction: Genestealer Cults
    points: 105
    keywords: [achilles ridgerunners, genestealer cults, great devourer, vehicle]
    toughness: 7
    save: 3+
    wounds: 8
    leadership: 7+
    models:
    - name: Achilles Ridgerunner
      weapons: [Heavy mining laser, Twin heavy stubber, Armoured hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Crossfire:
        friendly: ['+1 ap: own unit genestealer cults and if the target is marked']
      Flare launcher:
        source: wargear
        unit: [gains keyword smoke]
    sizes:
    - {models: [1], points: 105}
    - {models: [2], points: 180}
    options:
    - replace: [Flare launcher]
      with:
      - {rules: {Spotter: {source: wargear, bearer: ['skill 3+: ranged']}}}
      - {rules: {Survey Augur: {source: wargear, friendly: ['ignores cover: ranged and own genestealer cults and if the target is marked']}}}
    - replace: [Heavy mining laser]
      with:
      - {weapons: [Achilles missile launcher], points: -10}
      - {weapons: [Heavy mortar], points: -10}
weapons:
  Achilles missile launcher: {range: 36, A: 3, BS: 4+, S: 9, AP: -2, D: 3}
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Heavy mining laser: {range: 36, A: D3, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [blast]}
  Heavy mortar: {range: 48, A: D6+3, BS: 4+, S: 6, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Twin heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3, twin-linked]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  wargear:
    Flare launcher: {rules: {Flare launcher: [gains keyword smoke]}}
    Survey Augur: {rules: {Survey Augur: {friendly: ['ignores cover: ranged and own genestealer cults and if the target is marked']}}}
    Spotter: {rules: {Spotter: {bearer: ['skill 3+: ranged']}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Crossfire: 55bac05460, Flare launcher: 9217270ed4, Survey Augur: f155081c39, Spotter: 962305dd34, (models): 990c2b3612, (options): cff92b7359}
