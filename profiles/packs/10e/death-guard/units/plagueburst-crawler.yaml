# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Plagueburst Crawler:
    faction: Death Guard
    points: 210
    keywords: [chaos, daemon, death guard, nurgle, plagueburst crawler, vehicle]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Armoured tracks, Plagueburst mortar, 2x Entropy cannon, Heavy slugger]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Spore-laced Shock Waves:
        bearer: ['D3 mortal wounds on 6 afterwards: ranged and non-overwatch and weapon plagueburst mortar and non-if the target is afflicted', 'D3 mortal wounds on 5+ afterwards: ranged and non-overwatch and weapon plagueburst mortar and if the target is afflicted']
    options:
    - replace: [Entropy cannon, Entropy cannon]
      with:
      - [2x Plaguespitter]
    - replace: [Heavy slugger]
      with:
      - [Rothail volley gun]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Entropy cannon: {range: 36, A: 1, BS: 3+, S: 10, AP: -3, D: D6+1, abilities: [lethal hits]}
  Heavy slugger: {range: 36, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
  Plagueburst mortar: {range: 48, A: D6+3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [blast, indirect fire, lethal hits]}
  Plaguespitter: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent]}
  Rothail volley gun: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [lethal hits, rapid fire 3]}
pack:
  faction_keywords: [Death Guard]
  digests: {Spore-laced Shock Waves: 242cdd608e, Damaged: e89ea3e0d8, (models): 8b2c3db163, (options): 1bdc79ee49}
